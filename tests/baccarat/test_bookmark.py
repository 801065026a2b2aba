"""A restart, for shoes or after a deep sleep, changes nothing on the table."""

import json
import random
from types import SimpleNamespace

from firmware.cards.card import LETTERS
from firmware.cards.shoe import Shoe
from firmware.games.baccarat import settlement
from firmware.games.baccarat.table import DECIDED, DEFAULT_SETTINGS, Table
from firmware.inputs import BOTTOM, CENTER, HOLD_CENTER, TIMEOUT, TOP


def after_a_restart(table):
    saved, bookmark = json.loads(json.dumps([table.to_save(), table.to_bookmark()]))
    restored = Table(table.wallet, table.settings, table.shoe, saved)
    restored.resume(bookmark)
    return restored


def everything_on(table):
    return vars(table) | {"coup": (table.coup.player, table.coup.banker)}


def test_every_field_of_the_table_comes_back_in_every_state():
    chance = random.Random(1)
    shoe = Shoe("".join(chance.sample(LETTERS * 8, 416)), 1)
    table = Table(
        SimpleNamespace(bankroll=10_000_000), DEFAULT_SETTINGS | {"pace": "squeeze"}, shoe, {}
    )
    while table.totals.get("hands", 0) < 30:
        if table.step(chance.choice([TOP, TOP, CENTER, BOTTOM, HOLD_CENTER, TIMEOUT])) == DECIDED:
            settlement.settle(table)
        assert everything_on(after_a_restart(table)) == everything_on(table)
