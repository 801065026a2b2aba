"""A device's baccarat hands and running totals, from its journal and its save."""

import csv
import io
from collections.abc import Iterator
from typing import Any, NamedTuple

import click

from firmware.cards.card import code
from firmware.games.baccarat import history
from firmware.games.baccarat.history import Hand
from firmware.money import CREDIT, STARTING_BANKROLL, signed
from firmware.storage import journal
from firmware.storage.saves import CURRENT
from sim.backup.format import OLDER_JOURNALS, RECORD, damage, sections_of

_COLUMNS = "hand shoe player banker player_total banker_total winner bets staked net bankroll"


class History(NamedTuple):
    hands: list[Hand]  # The latest, oldest first.
    totals: dict[str, int]  # Over every hand ever played. "expected" is for the "rated hands".
    bankroll: int


def read(files: dict[str, bytes]) -> History:
    """`files` are what a backup of the device would hold."""
    sections = saved_sections(files)
    state = sections.get("game.baccarat", {})
    totals = state.get("totals", {})
    if stakes := state.get("stakes"):
        totals["expected"] = history.expected(stakes)
    lines = _whole_lines(journal_files(files, "baccarat"))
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


def what_was_expected(totals: dict[str, int]) -> str:
    """A sentence with the result that the house edge gives on average for the same stakes."""
    expected, rated = signed(totals["expected"]), totals["rated hands"]
    if rated == totals["hands"]:
        return f"Expected by the house edge: {expected}"
    net = signed(totals["rated net"])
    return f"Expected by the house edge in the last {rated:,}: {expected}, against a net of {net}"


def what_is_gone(hands: list[Hand], totals: dict[str, int]) -> str:
    """A sentence about the hands that were played but are not listed, or "" if there are none."""
    played = totals.get("hands", 0)
    gone = played - len(hands)
    if not gone:
        return ""
    if hands and hands[0].number != gone + 1:
        return f"The device no longer has {gone:,} of its {played:,} hands. The totals count them."
    if gone == 1:
        return "Hand 1 is no longer on the device. The totals count it."
    return f"Hands 1 to {gone:,} are no longer on the device. The totals count them."


def journal_files(files: dict[str, bytes], game: str) -> list[bytes]:
    """Oldest first."""
    older = sorted(name for name in files if name.startswith(f"{OLDER_JOURNALS}{game}."))
    return [files.get(name, b"") for name in (*older, f"{game}.log.old", f"{game}.log")]


def saved_sections(files: dict[str, bytes]) -> dict[str, Any]:
    if (raw := files.get(RECORD)) is None:
        return {}
    try:
        return sections_of(raw)
    except ValueError as error:
        more = ", and there is no good save before it" if damage(raw) else ""
        raise click.ClickException(f"cannot read {CURRENT}: {error}{more}") from None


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
