# Punto: runs first. Some boards switch themselves off unless a pin is raised at once.
from firmware import power_on

power_on.keep_power()
