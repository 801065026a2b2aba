"""A start with no game loaded, to fetch shoes on a board that has no memory for both."""
