# Punto: runs before main.py, and makes the board as quick as it can be.
from firmware.modules import Borrowed

with Borrowed():
    from firmware.drivers import chip

    chip.run_at_full_speed()
    chip.read_flash_in_larger_pieces()
del chip
