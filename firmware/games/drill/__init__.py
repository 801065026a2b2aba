"""A drill for baccarat dealers. Start reading at `drill.py`, the state machine."""
