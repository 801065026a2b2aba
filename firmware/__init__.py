"""Everything that runs on the board."""

VERSION = "1.0.0"
