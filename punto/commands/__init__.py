"""One module a subcommand. Each defines `command`."""
