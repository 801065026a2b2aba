"""Shuffles, deals, bets and keeps the books, in loops that numba compiles to machine code.

It knows no rule of baccarat: those come in tables. All the compiled code must stay in this file,
because numba renews its cache of a function only when that function's own file changes.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from punto.simulation.layouts import (
    DALEMBERT,
    LABOUCHERE,
    LADDER,
    SITS_OUT,
    Dealing,
    Numbers,
    Placing,
    Record,
    Records,
    Terms,
)

# The entries of the array through which another thread watches and stops `play_sessions`.
HANDS_DONE, IS_STOPPED = range(2)

_STRIDE = np.uint64(0x9E3779B97F4A7C15)
_LARGEST_COUP = 6
_LONGEST_BURN = 11

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


@_compiled
def play_sessions(
    seed: np.uint64,
    first_session: int,
    dealing: Dealing,
    placing: Placing,
    systems: Records,
    terms: Terms,
    checkpoints: Numbers,
    hands: Records,
    lines: Numbers,
    books: Records,
    tracks: Numbers,
    watch: Numbers,
) -> int:
    """Fill in `books[session, system]`, and return how many of the sessions were finished.

    `tracks[session, system]` gets the net at each checkpoint that is reached, for as many sessions
    as it has room for. `hands` and `lines` are working space.
    """
    cards = np.empty(len(dealing.cards), np.uint8)
    stakes, nets = np.empty(len(hands), np.int64), np.empty(len(hands), np.int64)
    for session in range(len(books)):
        session_seed = random_bits(seed, first_session + session)
        shoe = dealt = state = np.int64(0)
        playing = len(systems)
        while playing:
            if watch[IS_STOPPED] and (dealt or first_session + session):  # Play one shoe at least.
                return session
            wanted = min(terms.hands - int(dealt), len(hands))
            depth = min(len(cards), _LONGEST_BURN + _LARGEST_COUP * wanted)
            shuffle(dealing.cards, cards, random_bits(session_seed, shoe), depth)
            shoe_hands = hands[: _deal(cards, dealing, placing.tags, hands[:wanted])]
            state = place_bets(placing, state, shoe_hands)
            for at in range(len(systems)):
                book = books[session, at]
                if not book.is_over:
                    play_hands(systems[at], terms, shoe_hands, lines[at], book, stakes, nets)
                    playing -= book.is_over
                    if session < len(tracks):
                        _note(checkpoints, dealt, book.hands, nets, tracks[session, at])
            shoe += 1
            dealt += len(shoe_hands)
            watch[HANDS_DONE] += len(shoe_hands)
        watch[HANDS_DONE] += terms.hands - dealt
    return len(books)


@_compiled
def random_bits(seed: np.uint64, nth: int | np.int64) -> np.uint64:
    """The `nth` number of SplitMix64 (Steele, Lea and Flood, 2014) after a seed, counted from 0.

    It needs none of the numbers before it. So every shoe can have a seed of its own, and is the
    same whichever core deals it and whichever systems are playing.
    """
    bits = seed + np.uint64(nth + 1) * _STRIDE
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@_compiled
def shuffle(
    fresh: NDArray[np.uint8], cards: NDArray[np.uint8], seed: np.uint64, depth: int
) -> None:
    """Fisher and Yates's shuffle, of the top `depth` places. Going deeper would not change them."""
    for place in range(len(cards)):
        cards[place] = fresh[place]
    for place in range(depth):
        # Scale 48 random bits to the number of cards that are still to be placed.
        bits = np.int64(random_bits(seed, place) >> np.uint64(16))
        other = place + (bits * (len(cards) - place) >> 48)
        cards[place], cards[other] = cards[other], cards[place]


@_compiled
def _deal(cards: NDArray[np.uint8], dealing: Dealing, tags: Numbers, hands: Records) -> int:
    """Deal until the cut, or until `hands` is full. Returns how many were dealt."""
    points, openings, is_counting = dealing.points, dealing.openings, tags.any()
    burnt = dealing.burns[cards[0]]
    at, count = 1 + burnt, tags[points[cards[0]]]  # Of the burn, only the first card is seen.
    for number in range(len(hands)):
        # The first four cards go to Player and Banker in turn.
        one, two, three, four = cards[at], cards[at + 1], cards[at + 2], cards[at + 3]
        player, banker = points[one] + points[three], points[two] + points[four]
        kind = dealing.kinds[player, banker, points[cards[at + 4]], points[cards[at + 5]]]
        hand, left, size = hands[number], len(cards) - at, dealing.sizes[kind]
        for spot in range(2):
            hand.pays[spot] = dealing.pays[kind, openings[one, three], openings[two, four], spot]
        hand.count, hand.unseen = count, left + burnt
        if left <= dealing.behind_cut:
            return number + 1
        if is_counting:
            for place in range(at, at + size):
                count += tags[points[cards[place]]]
        at += size
    return len(hands)


@_compiled
def place_bets(placing: Placing, state: np.int64, hands: Records) -> np.int64:
    """Set each hand's spot and payout, and return the bet's state after the last."""
    for hand in hands:
        spot = placing.spots[state]
        if 52 * hand.count < placing.true_count * hand.unseen:
            spot = SITS_OUT
        hand.spot = spot
        hand.payout = 0 if spot == SITS_OUT else hand.pays[spot]
        state = placing.next_states[state, (hand.pays[0] >= 0) + (hand.pays[0] > 0)]
    return state


@_compiled
def play_hands(
    system: Record,
    terms: Terms,
    hands: Records,
    line: Numbers,
    book: Record,
    stakes: Numbers,
    nets: Numbers,
) -> None:
    """Play on in a session. `stakes` and `nets` get each hand's stake, and the net after it.

    A hand's outcome does not depend on the stake, so all the stakes are worked out first.
    """
    if system.rule == LADDER:
        _ladder(system, hands, book, stakes)
    elif system.rule == LABOUCHERE:
        _labouchere(system, terms.limit, hands, line, book, stakes)
    elif system.rule == DALEMBERT:
        _dalembert(terms.unit, terms.limit, hands, book, stakes)
    else:
        _oscar(terms.unit, terms.limit, hands, book, stakes)
    _settle(terms, hands, book, stakes, nets)


@_compiled
def _ladder(system: Record, hands: Records, book: Record, stakes: Numbers) -> None:
    place, last = book.place, system.length - 1
    for at, hand in enumerate(hands):
        stakes[at] = system.steps[min(place, last)]
        move = system.on_win * (hand.payout > 0) + system.on_loss * (hand.payout < 0)
        place = max(0, place + move)
        if system.starts_again and place > last:
            place = 0
    book.place = place


@_compiled
def _dalembert(unit: int, limit: int, hands: Records, book: Record, stakes: Numbers) -> None:
    stake = book.stake or unit
    for at, hand in enumerate(hands):
        stakes[at] = stake
        stake = min(max(stake - unit * np.sign(hand.payout), unit), limit)
    book.stake = stake


@_compiled
def _oscar(unit: int, limit: int, hands: Records, book: Record, stakes: Numbers) -> None:
    stake, series = book.stake or unit, book.series
    for at, hand in enumerate(hands):
        stakes[at] = stake
        series += stake * np.sign(hand.payout)
        if series == unit:
            series = 0
        if hand.payout > 0:
            stake = min(stake + unit, unit - series, limit)
    book.stake, book.series = stake, series


@_compiled
def _labouchere(
    system: Record, limit: int, hands: Records, line: Numbers, book: Record, stakes: Numbers
) -> None:
    """The list runs from `first` up to `end` in `line`, a ring whose size is a power of two."""
    first, end, mask = book.place, book.line_end, len(line) - 1
    for at, hand in enumerate(hands):
        if first >= end:
            first, end = 0, system.length
            for step in range(end):
                line[step] = system.steps[step]
        stake = line[first & mask] + (line[(end - 1) & mask] if end - first > 1 else 0)
        stakes[at] = line[end & mask] = min(stake, limit)  # It joins the list only after a loss.
        first += hand.payout > 0
        end -= np.sign(hand.payout)
    book.place, book.line_end = first, end


@_compiled
def _settle(terms: Terms, hands: Records, book: Record, stakes: Numbers, nets: Numbers) -> None:
    for at, hand in enumerate(hands):
        stake = stakes[at] = 0 if hand.spot == SITS_OUT else stakes[at]
        if stake > terms.bankroll + book.net:
            book.is_over = book.is_ruined = True
            return
        gain = stake * hand.payout // 100
        net = book.net = nets[at] = book.net + gain
        book.hands += 1
        book.hands_staked += stake > 0
        book.staked += stake
        book.staked_on_banker += stake * hand.spot
        book.largest_stake = max(book.largest_stake, stake)
        book.squared_stakes += float(stake) ** 2
        book.squared_gains += float(gain) ** 2
        book.peak = max(book.peak, net)
        book.drawdown = max(book.drawdown, book.peak - net)
        book.is_ruined = net == -terms.bankroll
        if book.is_ruined or book.hands == terms.hands or not -terms.stop_loss < net < terms.goal:
            book.is_over = True
            return


@_compiled
def _note(
    checkpoints: Numbers, before: np.int64, after: int, nets: Numbers, track: Numbers
) -> None:
    """`nets` are those after the hands from `before + 1` to `after`."""
    for at, checkpoint in enumerate(checkpoints):
        if before < checkpoint <= after:
            track[at] = nets[checkpoint - before - 1]
