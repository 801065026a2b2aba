"""The `punto` command, and the desk tools behind it."""
