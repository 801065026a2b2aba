"""The MicroPython side of the page: what the firmware finds there in place of a board."""
