"""Dragon Tiger. Start reading at `table.py`, the state machine, and then `game.py`, its loop."""

# The table waits in `context.scratch` while the menu is open, so its code stays too.
STAYS_LOADED = ("table",)
