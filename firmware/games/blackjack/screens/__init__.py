"""What the table looks like in each of its phases, and its dialogs. All of these stay loaded."""
