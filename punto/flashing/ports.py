"""Finds a board's serial port, and opens it or says why not."""

import errno
import os
import time

import click
import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

# Vendor and product. None stands for every product.
_USB_IDS = {
    (0x10C4, 0xEA60),  # Silicon Labs CP2102 and CP2104
    (0x1A86, 0x7523),  # WCH CH340
    (0x1A86, 0x55D3),  # WCH CH343
    (0x1A86, 0x55D4),  # WCH CH9102
    (0x0403, 0x6001),  # FTDI FT232R
    (0x0403, 0x6015),  # FTDI FT231X
    (0x303A, None),  # Espressif's native USB
    (0x239A, None),  # Adafruit
}
_READ_TIMEOUT_S = 3
_GONE_WITHIN_S = 1  # How long a port can still be listed after the reset that takes it away.
_BACK_WITHIN_S = 15
_POLL_S = 0.25


class Plug:
    """The USB socket that a board is plugged into.

    A chip's own USB port goes away at every reset, and may come back under another name. Following
    the socket finds it again, and cannot lead to some other board.
    """

    def __init__(self, port: str) -> None:
        self.name = port
        sockets = _usb_sockets()
        self._socket = sockets.get(os.path.realpath(port)) or sockets.get(port)

    def port(self) -> str:
        """The port's name once the board is back from a reset."""
        if self._socket:
            time.sleep(_GONE_WITHIN_S)
            for _ in range(round(_BACK_WITHIN_S / _POLL_S)):
                names = [name for name, socket in _usb_sockets().items() if socket == self._socket]
                if names:
                    self.name = self.name if self.name in names else names[0]
                    break
                time.sleep(_POLL_S)
        return self.name


def _usb_sockets() -> dict[str, str]:
    """By port. A location is like "1-4.2:1.0", where the part after the colon can change."""
    located = (port for port in list_ports.comports() if port.location)
    return {port.device: str(port.location).partition(":")[0] for port in located}


def resolve(port: str | None) -> str:
    return port if port and port.lower() != "auto" else _find()


def _find() -> str:
    """The port of the one board that is plugged in."""
    ports = sorted(list_ports.comports(), key=lambda port: port.device)
    boards = [port for port in ports if {(port.vid, port.pid), (port.vid, None)} & _USB_IDS]
    if len(boards) == 1:
        return boards[0].device
    listing = "".join(
        f"\n  {port.device}  {port.description}" for port in boards or ports if port.vid
    )
    if boards:
        raise click.ClickException(f"several boards are plugged in; choose with --port:{listing}")
    raise click.ClickException(
        "no board found. Plug it in with a cable that carries data, and install its USB driver "
        "if it needs one. If Punto has turned it off, press one of its buttons."
        + (f" Or name one of these with --port:{listing}" if listing else "")
    )


def open_port(port: str) -> SerialTransport:
    try:
        try:
            return SerialTransport(port, timeout=_READ_TIMEOUT_S)
        except TransportError:  # mpremote drops the cause, so ask pyserial for it.
            serial.serial_for_url(port, exclusive=True).close()
            return SerialTransport(port, timeout=_READ_TIMEOUT_S)
    except (OSError, ValueError, TypeError, TransportError) as error:
        raise _explain(port, error) from None


def busy(port: str) -> click.ClickException:
    return click.ClickException(
        f"{port} is busy. Close the program that has it open, such as Thonny, mpremote or a "
        "serial monitor."
    )


def _explain(port: str, error: Exception) -> click.ClickException:
    number = getattr(error, "errno", None)
    if "://" in port:
        if isinstance(error.__context__, ConnectionRefusedError):
            return click.ClickException(f"nothing listens at {port}: start `punto board` first")
        return click.BadParameter(
            f"cannot open {port}; a virtual board is at socket://127.0.0.1:N", param_hint="--port"
        )
    # Windows gives no number, and denies access to a port that is in use.
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return busy(port)
    if number in (errno.EACCES, errno.EPERM):
        return click.ClickException(
            f"no permission to open {port}. Join the group that owns it, as in "
            "`sudo usermod -aG dialout $USER` (uucp on Arch), then log out and in again."
        )
    if number in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError" in str(error):
        return click.ClickException(
            f"there is no board at {port}. Plug it in, and press one of its buttons in case it is "
            "asleep. Or leave --port out to have it found."
        )
    return click.ClickException(f"{port} does not open as a serial port: {error}")
