"""Reads a device's save and journals, and replaces them all at once."""

from contextlib import suppress

from firmware.storage.saves import OUTGOING, SAVES
from punto.backups.flash import Flash
from sim.backup import format as backup

# A restore fills this folder, and then two renames put it in the place of `saves`.
INCOMING = SAVES + ".incoming"


def read(flash: Flash) -> dict[str, bytes]:
    """What a backup of this device holds."""
    folder = SAVES if flash.exists(SAVES) else OUTGOING  # A restore may have been cut short.
    return backup.gather(flash.files_in(folder), lambda name: flash.read(f"{folder}/{name}"))


def replace(flash: Flash, files: dict[str, bytes]) -> None:
    """All or nothing. The device's spare shoes go too, as the new record has not counted them."""
    _tidy(flash)
    try:
        for name, content in files.items():
            flash.write(f"{INCOMING}/{name}", content)
        if flash.exists(SAVES):
            flash.move(SAVES, OUTGOING)
        flash.move(INCOMING, SAVES)
    finally:
        # If the cable is out, the next restore tidies up. The first error is the one to report.
        with suppress(Exception):
            _tidy(flash)


def _tidy(flash: Flash) -> None:
    """Undo a restore that did not reach its last rename, or finish one that did."""
    if flash.exists(OUTGOING) and not flash.exists(SAVES):
        flash.move(OUTGOING, SAVES)
    flash.remove_folder(INCOMING)
    for name in flash.files_in(OUTGOING):
        if not _is_replaced(name):
            kept_as = f"{SAVES}/{name}"
            while flash.exists(kept_as):
                kept_as += ".earlier"
            flash.move(f"{OUTGOING}/{name}", kept_as)
    flash.remove_folder(OUTGOING)


def _is_replaced(name: str) -> bool:
    """Any other file stays on the device, such as a record that was set aside as damaged."""
    is_record = name.partition(".")[0] == backup.RECORD
    return is_record or name.startswith("shoes-") or backup.is_journal(name)
