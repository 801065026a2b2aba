"""A device's baccarat hands and running totals, from its journal and its save."""

import csv
import io
import json
from collections.abc import Iterator
from typing import Any, NamedTuple

import click

from firmware.cards.card import code
from firmware.games.baccarat import history
from firmware.games.baccarat.history import Hand
from firmware.money import CREDIT, STARTING_BANKROLL
from firmware.storage import journal, record
from firmware.storage.saves import CANDIDATES, SAVES
from punto.device.files import Files

_JOURNALS = (f"{SAVES}/baccarat.log.old", f"{SAVES}/baccarat.log")
_COLUMNS = "hand shoe player banker player_total banker_total winner bets staked net bankroll"


class History(NamedTuple):
    hands: list[Hand]  # The latest, oldest first.
    totals: dict[str, int]  # Over every hand ever played.
    bankroll: int


def read(files: Files) -> History:
    sections = _latest_save(files)
    totals = sections.get("game.baccarat", {}).get("totals", {})
    lines = _whole_lines([files.read(path) or b"" for path in _JOURNALS])
    settled = totals.get("hands", 0)
    hands = [Hand(line) for line in history.latest(filter(bytes.isascii, lines), settled, settled)]
    # Nothing but a bet's name may reach a spreadsheet or a terminal from a damaged line.
    hands = [hand for hand in hands if all(bet.isidentifier() for bet in hand.bets)]
    return History(hands, totals, sections.get("bankroll", STARTING_BANKROLL))


def as_csv(hands: list[Hand]) -> str:
    """Money is in credits, as plain decimals."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(_COLUMNS.split())
    for hand in hands:
        coup = hand.coup
        bets = " ".join(f"{bet}:{_decimal(stake)}" for bet, stake in hand.bets.items())
        money = map(_decimal, (sum(hand.bets.values()), hand.net, hand.bankroll))
        dealt = _codes(coup.player), _codes(coup.banker), coup.player_total, coup.banker_total
        table.writerow([hand.number, hand.shoe, *dealt, coup.winner, bets, *money])
    return text.getvalue()


def _latest_save(files: Files) -> dict[str, Any]:
    """The one that the firmware would start from."""
    damage = ""
    for path in CANDIDATES:
        if (raw := files.read(path, record.SIZE_LIMIT + 1)) is None:
            continue
        try:
            lines = record.parse(raw)
            return {name: json.loads(line[len(name) :]) for name, line in lines.items()}
        except record.NewerError as error:
            raise click.ClickException(f"cannot read {path}: {error}") from None
        except ValueError as error:
            damage = damage or f"cannot read {path}: {error}, and there is no good save before it"
    if damage:
        raise click.ClickException(damage)
    return {}


def _whole_lines(journals: list[bytes]) -> Iterator[bytes]:
    """A line with no end is torn, unless its sums show that an editor only dropped the end."""
    before = b""
    for raw in journals:
        for line in raw.splitlines(keepends=True):
            has_end = line.endswith((b"\n", b"\r")) and not line.endswith(journal.TORN)
            content = history.plain(line.removesuffix(journal.TORN))
            if content and (has_end or _adds_up(before, content)):
                yield content
                before = content


def _adds_up(before: bytes, line: bytes) -> bool:
    try:
        hand = Hand(line)
        bankroll_before = Hand(before).bankroll if before else STARTING_BANKROLL
    except ValueError:
        return False
    return hand.bankroll == bankroll_before + hand.net


def _codes(hand: list[int]) -> str:
    return " ".join(map(code, hand))


def _decimal(hundredths: int) -> str:
    credits, cents = divmod(abs(hundredths), CREDIT)
    sign = "-" if hundredths < 0 else ""
    return f"{sign}{credits}.{cents:02d}"
