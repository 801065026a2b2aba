"""Puts Punto on a board, through mpremote, and first MicroPython if need be, through esptool."""
