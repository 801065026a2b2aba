"""Stops whatever a board is running, and brings it to MicroPython's raw REPL."""

import io
import time
from contextlib import redirect_stdout, suppress

import click
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from punto.flashing import ports

TRIES = 6
_TRIES_BEFORE_ADVICE = 2  # A reset often swallows the first try, and that needs no advice.
_MOST_HANG_UPS = 3
_ANSWER_S = 3
_BOOT_S = 2

# A watchdog outlives Ctrl-C and a soft reset, and nothing tells whether one is running. An ESP32's
# cannot be stopped, but it takes a new timeout. The hard reset that ends every visit clears it.
_PUT_OFF_WATCHDOG = b"""
try:
    import machine, os
    if os.uname().sysname == 'esp32':
        machine.WDT(timeout=3600000).feed()
except Exception:
    pass
"""
_CTRL_D = b"\x04"  # Runs what was typed. The board ends its output and its errors with one each.


class NoAnswerError(click.ClickException):
    """The board may be empty, or asleep, or busy with a program that ignores Ctrl-C."""


def take(port: str, tries: int = TRIES) -> SerialTransport:
    """Opening a port can reset the board, which then misses the Ctrl-C, so ask more than once."""
    transport = ports.open_port(port)
    hang_ups = 0
    for failures in range(tries):
        if failures == _TRIES_BEFORE_ADVICE and not hang_ups:
            click.echo("No answer yet. Press a button on the board: it may be asleep.", err=True)
        try:
            stop_program(transport)
            return transport
        except TransportError:
            continue
        except OSError:  # Native USB goes away during a reset.
            close(transport)
            hang_ups += 1
            if hang_ups == _MOST_HANG_UPS:
                raise ports.busy(port) from None
            time.sleep(_BOOT_S)
            transport = ports.open_port(port)
    close(transport)
    raise NoAnswerError(
        f"MicroPython does not answer on {port}. Press one of the board's buttons to wake it, or "
        "its reset button, and try again. If it has never had MicroPython, `punto flash` "
        "installs that."
    )


def close(transport: SerialTransport) -> None:
    with suppress(OSError):  # The port may have gone with the reset.
        try:
            transport.close()
        finally:
            transport.serial.close()


def stop_program(transport: SerialTransport) -> None:
    _enter_raw_repl(transport, soft_reset=False)
    try:
        _enter_raw_repl(transport, soft_reset=True)  # This frees the heap, and stops timers.
    except TransportError:  # A soft reset runs boot.py, and this board's never returns.
        _enter_raw_repl(transport, soft_reset=False)


def _enter_raw_repl(transport: SerialTransport, soft_reset: bool) -> None:
    with redirect_stdout(io.StringIO()):  # mpremote prints whatever it heard.
        transport.enter_raw_repl(soft_reset, timeout_overall=_ANSWER_S)
    # This is typed, not sent through mpremote's handshake, which a spare prompt from an
    # interrupted boot.py or a timer that prints would upset.
    transport.serial.write(_PUT_OFF_WATCHDOG + _CTRL_D)
    transport.read_until(1, _CTRL_D * 2, timeout_overall=_ANSWER_S)
