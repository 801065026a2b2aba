"""One module a board: its pins and its panel, and nothing else."""
