# Punto: runs before main.py, and makes the board as quick as it can be.
from firmware.modules import Borrowed, load

with Borrowed():
    load("firmware.drivers.chip").speed_up()
