"""mpremote without the pauses that it makes for a real serial line. Run it in mpremote's place."""

import sys
import time
from contextlib import suppress
from functools import partialmethod
from types import SimpleNamespace

from mpremote import main, transport_serial
from mpremote.transport_serial import SerialTransport
from serial.urlhandler import protocol_socket

# mpremote looks for each answer every 10 ms, and the virtual board answers much sooner.
QUICK_TIME = SimpleNamespace(monotonic=time.monotonic, sleep=lambda s: time.sleep(s / 10))


class ReadAheadPort(protocol_socket.Serial):
    """mpremote reads byte by byte, and for each pyserial would call the system three times."""

    _ahead = b""

    @property
    def in_waiting(self):
        return len(self._ahead) or super().in_waiting

    def read(self, size=1):
        if not self._ahead and super().in_waiting:
            with suppress(OSError):  # pyserial's own `read` then meets the error, and reports it.
                self._ahead = self._socket.recv(4096)
        data, self._ahead = self._ahead[:size], self._ahead[size:]
        return data if len(data) == size else data + super().read(size - len(data))

    def reset_input_buffer(self):
        self._ahead = b""
        super().reset_input_buffer()


if __name__ == "__main__":
    protocol_socket.Serial = ReadAheadPort
    transport_serial.time = QUICK_TIME
    # It would also send a file 256 bytes to a command, and wait for a receipt within each.
    SerialTransport.fs_writefile = partialmethod(SerialTransport.fs_writefile, chunk_size=8192)
    SerialTransport.use_raw_paste = property(lambda _: False, lambda *_: None)
    sys.exit(main.main())
