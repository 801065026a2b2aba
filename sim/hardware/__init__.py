"""Models of what is on a board, as strict as the real parts. Both runtimes share them."""
