"""The table's screens, which stay loaded, and its dialogs, which are loaded while they show."""
