"""Plays systems through results that a user has recorded, as one session."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from firmware.games.baccarat.rules import BANKER, PLAYER, STANDARD, TIE, points
from firmware.games.baccarat.stakes import bet_name
from punto.baccarat.results.words import Shoe
from punto.simulation.layouts import BOOK, HAND, SITS_OUT, Records
from punto.simulation.plan import Plan, PlanError
from punto.simulation.table import NO_PAIR, PAIR, PERFECT_PAIR, Table, tableau
from punto.simulation.tally import Tally

_WINNERS = {"B": BANKER, "P": PLAYER, "T": TIE}
# How a hand may have opened, by whether it was a pair. None means that the file does not say.
_MAY_OPEN = {False: [NO_PAIR], True: [PAIR, PERFECT_PAIR], None: [NO_PAIR, PAIR, PERFECT_PAIR]}

_Known = tuple[str, bool | None, bool | None]  # A winner's letter, and the two hands' pairs.


class Hand(NamedTuple):
    shoe: int  # Counted from 1.
    number: int  # In its shoe.
    winner: str
    bet: str | None  # None if the bet sat this hand out.


class Ledger(NamedTuple):
    """An entry for each hand that one system played."""

    stakes: list[int]
    nets: list[int]  # After the hand.


class Replay(NamedTuple):
    hands: list[Hand]  # As many as the longest-lasting system played.
    ledgers: list[Ledger]
    tallies: list[Tally]


def replay(plan: Plan, shoes: Sequence[Shoe]) -> Replay:
    """Raises PlanError if the shoes do not say enough to settle the bet."""
    hands = _as_dealt(plan, shoes)[: plan.hands]
    from punto.simulation import engine  # A refusal need not wait for numba to load.

    engine.place_bets(plan.bet.placing(), np.int64(0), hands)
    ledgers, tallies = [], []
    for system, line in zip(plan.system_records(), plan.empty_lines(), strict=True):
        books, (stakes, nets) = np.zeros(1, BOOK), np.zeros((2, len(hands)), np.int64)
        engine.play_hands(system, plan.terms(), hands, line, books[0], stakes, nets)
        tallies.append(tally := Tally.of(plan, books))
        ledgers.append(Ledger(stakes[: tally.hands].tolist(), nets[: tally.hands].tolist()))

    spots = hands["spot"][: max(tally.hands for tally in tallies)].tolist()
    bets = (None if spot == SITS_OUT else plan.bet.spots[spot] for spot in spots)
    places = (
        (shoe_number, number, _WINNERS[letter])
        for shoe_number, shoe in enumerate(shoes, 1)
        for number, letter in enumerate(shoe.results, 1)
    )
    played = [Hand(*place, bet) for place, bet in zip(places, bets, strict=False)]
    return Replay(played, ledgers, tallies)


def _as_dealt(plan: Plan, shoes: Sequence[Shoe]) -> Records:
    hands = np.zeros(sum(len(shoe.results) for shoe in shoes), HAND)
    for spot, bet in enumerate(plan.bet.spots):
        hands["pays"][:, spot] = list(_payouts(plan.table, bet, shoes))
    if plan.bet.is_counted():
        counts = [count for shoe in shoes for count in _counts(plan, shoe)]
        hands["count"], hands["unseen"] = np.transpose(counts)
    return hands


def _payouts(table: Table, bet: str, shoes: Sequence[Shoe]) -> Iterator[int]:
    settled = _settled_without_cards(table, bet)
    pairs_would_do = all(known in settled for known in product(_WINNERS, *[(False, True)] * 2))
    for shoe in shoes:
        if shoe.coups:
            yield from (table.payout(bet, coup) for coup in shoe.coups)
            continue
        unknown = (None,) * len(shoe.results)
        pairs = shoe.player_pairs or unknown, shoe.banker_pairs or unknown
        hands = list(zip(shoe.results, *pairs, strict=True))
        if not (pairs_would_do and all(known in settled for known in hands)):
            is_by_rules = bet == BANKER and table.rules != STANDARD
            what = bet_name(bet) + (f" with --rules {table.rules}" if is_by_rules else "")
            raise _lacking(what, "pairs or cards" if pairs_would_do else "cards", shoe)
        yield from (settled[known] for known in hands)


def _settled_without_cards(table: Table, bet: str) -> dict[_Known, int]:
    """The bet's payout in each case where all the coups that fit what is known pay the same."""
    payouts, settled = table.payouts(bet), {}
    for letter, player, banker in product(_WINNERS, _MAY_OPEN, _MAY_OPEN):
        kinds = [
            at for at, coup in enumerate(tableau().examples) if coup.winner == _WINNERS[letter]
        ]
        possible = payouts[np.ix_(kinds, _MAY_OPEN[player], _MAY_OPEN[banker])]
        if possible.min() == possible.max():
            settled[letter, player, banker] = int(possible.min())
    return settled


def _counts(plan: Plan, shoe: Shoe) -> Iterator[tuple[int, int]]:
    """The running count and the cards unseen before each hand. A file has no burn card."""
    count, unseen = 0, 52 * plan.table.decks
    if (dealt := sum(coup.size() for coup in shoe.coups)) > unseen:
        raise PlanError(
            f"--replay has a shoe of {dealt:,} cards, too many for --decks {plan.table.decks}"
        )
    for coup in shoe.coups:
        yield count, unseen
        count += sum(plan.bet.tags[points(card)] for card in coup.player + coup.banker)
        unseen -= coup.size()


def _lacking(what: str, needs: str, shoe: Shoe) -> PlanError:
    reason = f": {shoe.remark}" if shoe.remark else ""
    return PlanError(f"{what} needs each hand's {needs}, which the --replay results lack{reason}")
