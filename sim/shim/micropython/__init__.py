"""The stand-ins that only real MicroPython needs."""
