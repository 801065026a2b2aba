"""Prepares the firmware's modules for mpy-cross, so that readable source costs the board nothing.

MicroPython charges heap for every module, every name and every constant. So modules that are
always loaded together are joined, constants are written in, and names that nothing else can see are
shortened. Behaviour is that of the source, and no statement moves within its file.
"""

from sim.linker.joining import Linked, Plan, link

__all__ = ["Linked", "Plan", "link"]
