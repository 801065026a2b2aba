# Punto: runs after boot.py, and never returns unless Ctrl-C asks for the REPL.
from firmware.modules import Borrowed
from firmware.shell.shell import Shell  # Loads all that stays in memory.

with Borrowed():
    from firmware import app

    shell: Shell = app.build()
shell.run()
