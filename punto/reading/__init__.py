"""Reading what users bring to several commands: files, card codes and root certificates."""
