# Punto: runs after boot.py, and never returns unless Ctrl-C asks for the REPL.
from firmware.modules import Borrowed, load_for_good

load_for_good("firmware.shell.shell")  # And with it, all that stays in memory.
with Borrowed():
    from firmware import app

    shell = app.build()
del app, load_for_good
shell.run()
