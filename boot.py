# Punto: runs first, to keep the power on and to claim the radio's memory.
from firmware import power_on

power_on.prepare()
