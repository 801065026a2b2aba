"""Reading what users bring to several commands: files and card codes."""
