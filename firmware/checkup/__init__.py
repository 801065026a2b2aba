"""What `punto doctor --port` runs on a board. The game never loads it, and it writes no file."""
