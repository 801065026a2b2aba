"""Wi-Fi set-up from a phone. It runs in place of the games, and `mode.py` is where it starts."""
