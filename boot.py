# Punto: runs first, to keep the power on and to claim the radio's memory.
import gc

from firmware.modules import Borrowed

gc.threshold(2048)  # Frequent collections keep what lasts packed together, and the gaps whole.
with Borrowed():
    from firmware import power_on

    power_on.prepare()
del power_on
