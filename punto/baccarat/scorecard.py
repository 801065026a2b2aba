"""The shoes that a device's Scorecard has kept, and the one that it is scoring."""

import csv
import io
from collections.abc import Iterator

from firmware.games.baccarat import roads
from firmware.games.baccarat.history import plain
from firmware.games.scorecard.sheet import Sheet, from_journal
from punto.baccarat.history import journal_files, saved_sections

_COLUMNS = "shoe", "hand", "winner", "player_pair", "banker_pair"


def read(files: dict[str, bytes]) -> list[Sheet]:
    """Oldest first. `files` are what a backup of the device would hold. The last may be empty."""
    sheets = from_journal(_lines(journal_files(files, "scorecard")))
    # The save overrides the journal, since its shoe may have been kept and then taken back.
    if saved := saved_sections(files).get("game.scorecard"):
        sheets[saved["shoe"]] = Sheet(saved["shoe"], saved["results"])
    return [sheets[number] for number in sorted(sheets)]


def as_csv(sheets: list[Sheet]) -> str:
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(_COLUMNS)
    for sheet in sheets:
        for hand, mark in enumerate(sheet.results, 1):
            winner, player_pair, banker_pair = roads.read(mark)
            table.writerow([sheet.number, hand, winner, int(player_pair), int(banker_pair)])
    return text.getvalue()


def what_is_gone(sheets: list[Sheet]) -> str:
    """A sentence about the shoes that were kept but are not listed, or "" if there are none."""
    latest = sheets[-1].number if sheets else 0
    gone = latest - len(sheets)
    if gone <= 0:
        return ""
    return f"The device no longer has {gone:,} of shoes 1 to {latest:,}."


def _lines(journals: list[bytes]) -> Iterator[bytes]:
    """A file's last line counts even with no line end, which an editor may have dropped.

    If a power cut tore it, its shoe is still in the save, or is whole on a later line.
    """
    for raw in journals:
        yield from map(plain, raw.splitlines())
