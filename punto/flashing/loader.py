"""The chip's serial loader, reached through esptool. It answers whatever the flash holds."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click
from esptool import FatalError, cmds
from esptool.loader import ESPLoader
from esptool.logger import log
from esptool.util import flash_size_bytes, strip_chip_name

from punto.flashing.image import Writes
from punto.flashing.ports import Plug

_BAUD_RATE = 460_800  # What MicroPython's own instructions use.
_CONNECT_ATTEMPTS = 4  # esptool knows four ways to reset a chip, and tries one each time.
# esptool raises StopIteration after a reply that never came.
_LINE_ERRORS = (FatalError, OSError, StopIteration)


class NoLoaderError(Exception):
    """The chip's serial loader does not answer."""


class Loader:
    def __init__(self, esp: ESPLoader) -> None:
        self._esp = esp
        self.chip: str = strip_chip_name(esp.CHIP_NAME)
        size = cmds.detect_flash_size(esp)
        if size is None:
            raise FatalError("the flash chip does not answer")
        self.flash_size: int = flash_size_bytes(size)

    def read(self, start: int, length: int) -> bytes:
        return bytes(self._esp.read_flash(start, length))

    def write(self, writes: Writes, erase_all_first: bool = False) -> None:
        """Before it erases, esptool checks that the chip can run it. It verifies each write."""
        cmds.write_flash(self._esp, writes, erase_all=erase_all_first, no_progress=True)


@contextmanager
def connected(plug: Plug) -> Iterator[Loader]:
    """Resets the chip into its loader, and on leaving resets it to start whatever it then holds."""
    log.set_verbosity("silent")
    with _find_chip(plug) as esp:
        try:
            esp = cmds.run_stub(esp)
            esp.change_baud(_BAUD_RATE)
            cmds.attach_flash(esp)
            yield Loader(esp)
        except _LINE_ERRORS as error:
            reason = str(error).partition("\n")[0].partition(" Use ")[0].rstrip(".")
            raise click.ClickException(
                f"esptool stopped: {reason or 'the chip no longer answers'}. Check the cable, and "
                "run the same command again."
            ) from None
        finally:
            with suppress(*_LINE_ERRORS):  # The port may go away with the reset.
                cmds.reset_chip(esp)


def _find_chip(plug: Plug) -> ESPLoader:
    """A chip's own USB port goes away as its loader starts, so a second try can be needed."""
    for _ in range(2):
        with suppress(*_LINE_ERRORS):
            return cmds.detect_chip(plug.port(), connect_attempts=_CONNECT_ATTEMPTS)
    raise NoLoaderError
