"""Keeps play through a restart while the flash is refusing saves."""

from firmware.storage.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.host import Host


def prepare_restart(saves: Saves, host: "Host") -> bool:
    """Returns whether a restart would now lose nothing."""
    saves.commit()
    return not saves.is_changed or host.locker().leave(list(saves.lines.values()))


def resume(saves: Saves, host: "Host") -> None:
    """Take back whatever was left before the restart. The next commit tries to save it again."""
    if unsaved := host.locker().take():
        saves.lines = {line.split(b" ", 1)[0].decode(): line for line in unsaved}
        saves.is_changed = True
