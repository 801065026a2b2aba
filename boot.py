# Punto: runs first, to keep the power on and to claim the radio's memory.
from firmware.modules import Borrowed

with Borrowed():
    from firmware import power_on

    power_on.prepare()
del power_on
