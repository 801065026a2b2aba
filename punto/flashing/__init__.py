"""Puts Punto on a board, through mpremote."""
