"""One folder a game. Each has a `game.py` with `async def play(context)`."""
