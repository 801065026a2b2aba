"""A second simulator, a hand at a time, on the firmware's functions. Only the shuffle is shared."""

from itertools import count, islice

import numpy as np

from firmware.games.baccarat import rules
from firmware.games.baccarat.bets import payout
from punto.simulation.engine import random_bits, shuffle

COUNTS = {  # The tags are for A, 2 to 9, and tens.
    "dragon7_count": ([0, 0, 0, -1, -1, -1, -1, 2, 2, 0], 4),
    "panda8_count": ([1, 1, -2, -2, -2, -1, -1, -2, 4, 1], 11),
}


def shoes_of(plan, session):
    seed = np.random.SeedSequence(plan.seed).generate_state(1, np.uint64)[0]
    session_seed = np.uint64(random_bits(seed, session))
    fresh = np.tile(np.arange(52, dtype=np.uint8), plan.table.decks)
    for number in count():
        cards = fresh.copy()
        shuffle(fresh, cards, np.uint64(random_bits(session_seed, number)), len(cards))
        yield cards.tolist()


def coups_of(plan, session):
    """Each coup, with the cards of its shoe that were seen before it."""
    for cards in shoes_of(plan, session):
        seen, left = cards[:1], cards[1 + rules.burn_count(cards[0]) :][::-1]
        is_last = False
        while not is_last:
            is_last = len(left) <= rules.CARDS_BEHIND_CUT
            coup = rules.deal(left.pop)
            yield coup, seen
            seen = seen + coup.player + coup.banker


def spot_for(plan, winners, seen):
    name = plan.bet.name
    if name in COUNTS:
        tags, true_count = COUNTS[name]
        running = sum(tags[rules.points(card) - 1] for card in seen)
        is_worth_it = 52 * running >= true_count * (52 * plan.table.decks - len(seen))
        return name.removesuffix("_count") if is_worth_it else None
    if name in ("follow", "oppose"):
        is_player = winners and (winners[-1] == "player") == (name == "follow")
        return ("player" if is_player else "banker") if winners else None
    if name.isupper():
        return {"P": "player", "B": "banker"}[name[len(winners) % len(name)]]
    return name


def stakes_of(name, unit, limit):
    """Yields each stake, and is sent whether it won. Ties are not sent."""
    stake, place, series, line = unit, 0, 0, []
    fibonacci = [1, 1]
    while True:
        if name == "labouchere":
            line = line or [unit, 2 * unit, 3 * unit, 4 * unit]
            stake = line[0] + line[-1] if len(line) > 1 else line[0]
        stake = min(stake, limit)
        won = yield stake
        if name == "martingale":
            stake = unit if won else 2 * stake
        elif name == "paroli":
            place = (place + 1) % 3 if won else 0
            stake = 2 * stake if place else unit
        elif name == "fibonacci":
            place = max(place - 2, 0) if won else place + 1
            fibonacci.append(fibonacci[-2] + fibonacci[-1])
            stake = fibonacci[place] * unit
        elif name == "dalembert":
            stake = max(stake - unit, unit) if won else stake + unit
        elif name == "labouchere":
            line = line[1:-1] if won else [*line, stake]
        elif name == "1-3-2-6":
            place = (place + 1) % 4 if won else 0
            stake = (1, 3, 2, 6)[place] * unit
        elif name == "oscar":
            series += stake if won else -stake
            if series >= unit:
                stake, series = unit, 0
            elif won:
                stake = min(stake + unit, unit - series)


def play(plan, system, session):
    """Each hand's stake, the net at the start and after each hand, and whether it was ruined."""
    staking = stakes_of(system.name, plan.unit, plan.limit)
    stake, stakes, nets, winners = next(staking), [], [0], []
    for coup, seen in islice(coups_of(plan, session), plan.hands):
        spot = spot_for(plan, winners, seen)
        if spot and stake > plan.bankroll + nets[-1]:
            return stakes, nets, True
        pays = payout(spot, coup, plan.table.rules, plan.table.tie_pays) if spot else 0
        stakes.append(stake if spot else 0)
        nets.append(nets[-1] + stake * pays // 100)
        if pays:
            stake = staking.send(pays > 0)
        if coup.winner != "tie":
            winners.append(coup.winner)
        if nets[-1] <= -(plan.stop_loss or plan.bankroll) or (plan.goal and nets[-1] >= plan.goal):
            break
    return stakes, nets, nets[-1] == -plan.bankroll
