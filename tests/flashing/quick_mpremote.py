"""mpremote without the pauses that it makes for a real serial line. Run it in mpremote's place."""

import sys
import time
from functools import partialmethod
from types import SimpleNamespace

from mpremote import main, transport_serial
from mpremote.transport_serial import SerialTransport

# mpremote looks for each answer every 10 ms, and the virtual board answers much sooner.
QUICK_TIME = SimpleNamespace(monotonic=time.monotonic, sleep=lambda s: time.sleep(s / 10))

if __name__ == "__main__":
    transport_serial.time = QUICK_TIME
    # It would also send a file 256 bytes to a command, and wait for a receipt within each.
    SerialTransport.fs_writefile = partialmethod(SerialTransport.fs_writefile, chunk_size=8192)
    SerialTransport.use_raw_paste = property(lambda _: False, lambda *_: None)
    sys.exit(main.main())
