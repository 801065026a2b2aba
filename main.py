# Punto: plays until Ctrl-C asks for the REPL.
import asyncio

from firmware import app

# boot.py and main.py share their globals. A simulator leaves its own host there, and a board none.
punto = app.run(globals().get("host"))
try:
    asyncio.run(punto)
finally:
    punto.close()  # Ctrl-C stops the event loop only. This lets Punto silence the buzzer too.
