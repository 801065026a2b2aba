"""The stand-ins that only CPython needs: MicroPython's own modules, as far as Punto uses them."""
