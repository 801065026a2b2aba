# Punto: runs after boot.py, and never returns unless Ctrl-C asks for the REPL.
from firmware import app

app.run()
