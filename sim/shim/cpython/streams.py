"""How MicroPython asks a stream whether it is ready: `stream.ioctl(POLL, POLLIN)`."""

POLL = 3
POLLIN = 1
POLLOUT = 4
