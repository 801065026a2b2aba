"""Presses, cuts and faults in any order: the bankroll is always the start plus every result."""

import random
from contextlib import ExitStack

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from bench.soak import FAULTS, Soak, step
from punto.testing.devices import BOARD_HEAP
from sim.boards import BUTTONS
from sim.simulator import Options, simulated
from tests.playing import playing
from tests.reliability.helpers import audited


class Session(RuleBasedStateMachine):
    """`Books` objects by itself, as soon as it sees a wrong event."""

    def __init__(self, runtime):
        super().__init__()
        self.stack = ExitStack()
        self.player = self.stack.enter_context(playing(runtime=runtime))
        self.books = audited(self.player)
        self.chance = random.Random(1)

    def play_a_hand(self):
        hands = self.books.hands
        for _ in range(20):
            if self.books.hands == hands:
                step(self.player, self.chance)
        assert self.books.hands > hands

    @rule()
    def hand(self):
        self.play_a_hand()

    @rule(buttons=st.lists(st.sampled_from(["top", *BUTTONS]), min_size=1, max_size=5))
    def mash(self, buttons):
        for button in buttons:
            self.player.tap(button)
        self.player.settle()

    @rule(button=st.sampled_from(BUTTONS))
    def hold(self, button):
        self.player.hold(button)
        self.player.leave_menu()

    @rule()
    def new_shoe(self):
        if self.player.screen in ("BET", "REPLAY") and not self.player.hardware.flash.cut_at:
            self.player.menu("New shoe")

    @rule()
    def cut_now(self):
        self.player.power_cut()

    @rule(operations=st.integers(1, 8))
    def cut_in_a_write(self, operations):
        flash = self.player.hardware.flash
        flash.cut_at = flash.operations + operations

    @rule(name=st.sampled_from(FAULTS))
    def fault(self, name):
        self.player.fault(name)

    @rule()
    def mend_everything(self):
        for name in [*self.player.hardware.faults, *self.player.hardware.stand_in.faults]:
            self.player.fault(name, False)

    @rule(name=st.sampled_from(["flash-full", "flash-read-only"]))
    def a_hand_that_is_saved_late(self, name):
        self.player.hardware.flash.cut_at = None
        self.player.fault(name)
        self.play_a_hand()
        self.player.fault(name, False)
        self.play_a_hand()

    @rule(ms=st.sampled_from([300, 5000, 30_000]))
    def wait(self, ms):
        self.player.wait(ms)

    @invariant()
    def the_books_balance(self):
        coups = self.player.events("coup")
        assert self.books.bankroll == 100_000 + sum(coup["net"] for coup in coups)
        assert len(self.player.hardware.sockets.connections) <= 1
        assert "NOTICE" not in self.player.screens()

    def teardown(self):
        with self.stack:
            self.player.hardware.flash.cut_at = None
            self.player.power_cut()  # What the flash holds must agree too.


def test_the_books_balance_whatever_happens(runtime):
    run_state_machine_as_test(
        lambda: Session(runtime),
        settings=settings(
            max_examples=6 if runtime == "cpython" else 3,
            stateful_step_count=20,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )


def test_the_soak_in_miniature():
    options = Options(runtime="micropython", heap=BOARD_HEAP, littlefs=True, seed=1)
    with simulated(options) as device:
        soak = Soak(device, seed=1)
        soak.run(hands=6, cuts=2)
    assert (soak.books.hands, soak.cuts) == (6, 2)
    assert soak.heap
