"""Dragon Tiger. Start reading at `table.py`, the state machine, and then `game.py`, its loop."""
