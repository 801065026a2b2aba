"""A device's baccarat hands and running totals, from its journal and its save."""

import csv
import io
import json
from typing import Any, NamedTuple

import click

from firmware.cards.card import code
from firmware.games.baccarat import history
from firmware.games.baccarat.history import Hand
from firmware.money import CREDIT, STARTING_BANKROLL
from firmware.storage import record, recovery
from firmware.storage.saves import SAVES
from punto.device.files import Files
from sim.text import decode

_JOURNALS = (f"{SAVES}/baccarat.log.old", f"{SAVES}/baccarat.log")
_COLUMNS = "hand shoe player banker player_total banker_total winner bets staked net bankroll"


class History(NamedTuple):
    hands: list[Hand]  # The latest, oldest first.
    totals: dict[str, int]  # Over every hand ever played.
    bankroll: int


def read(files: Files) -> History:
    sections = _latest_save(files)
    totals = sections.get("game.baccarat", {}).get("totals", {})
    lines = [line for path in _JOURNALS for line in _lines(files.read(path) or b"")]
    settled = totals.get("hands", 0)
    hands = [Hand(line) for line in history.latest(filter(bytes.isascii, lines), settled, settled)]
    # Nothing but a bet's name may reach a spreadsheet or a terminal from a damaged line.
    hands = [hand for hand in hands if all(bet.isidentifier() for bet in hand.bets)]
    return History(hands, totals, sections.get("bankroll", STARTING_BANKROLL))


def cards(hand: list[int]) -> str:
    return " ".join(map(code, hand))


def as_csv(hands: list[Hand]) -> str:
    """Money is in credits, as plain decimals."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(_COLUMNS.split())
    for hand in hands:
        coup = hand.coup
        bets = " ".join(f"{bet}:{_decimal(stake)}" for bet, stake in hand.bets.items())
        money = map(_decimal, (sum(hand.bets.values()), hand.net, hand.bankroll))
        dealt = cards(coup.player), cards(coup.banker), coup.player_total, coup.banker_total
        table.writerow([hand.number, hand.shoe, *dealt, coup.winner, bets, *money])
    return text.getvalue()


def _latest_save(files: Files) -> dict[str, Any]:
    """The one that the firmware would start from."""
    damage = ""
    for path in recovery.CANDIDATES:
        if (raw := files.read(path, record.SIZE_LIMIT + 1)) is None:
            continue
        try:
            lines = record.parse(b"\n".join(_lines(raw)))
            return {name: json.loads(line[len(name) :]) for name, line in lines.items()}
        except record.NewerError as error:
            raise click.ClickException(f"cannot read {path}: {error}") from None
        except ValueError as error:
            damage = damage or f"cannot read {path}: {error}, and there is no good save before it"
    if damage:
        raise click.ClickException(damage)
    return {}


def _lines(raw: bytes) -> list[bytes]:
    return [line.strip() for line in decode(raw).encode().splitlines()]


def _decimal(hundredths: int) -> str:
    credits, cents = divmod(abs(hundredths), CREDIT)
    return f"{'-' * (hundredths < 0)}{credits}.{cents:02d}"
