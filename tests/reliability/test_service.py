"""Whatever the card service does, hands go on, no wrong shoe is dealt, and Status says why."""

import itertools
import random
import re
from collections import Counter

import pytest

from firmware.cards.card import LETTERS
from firmware.cards.shoe import shuffled
from punto.testing.saves import read_save, write_save
from sim.card_server import FAULTS, HOST_NAME
from sim.card_server.faults import HARMLESS
from tests.reliability.helpers import (
    audited,
    is_fetching,
    is_troubled,
    rest,
    run_until,
    status,
    troubles,
)

CAUSES = {
    "error-500": "HTTP 500",
    "error-403": "HTTP 403",
    "error-429": "HTTP 429",
    "error-502": "HTTP 502",
    "error-522": "HTTP 522",
    "html-404": "HTTP 404",
    "portal": "Wi-Fi login page",
    "refused": "refused",
    "silent": "timed out",
    "closed": "never sent",
    "cut-early": "cut short",
    "late": "timed out",
    "drip": "timed out",
    "cut-short": "cut short",
    "lost": "never sent",
    "huge": "too large",
    "broken-json": "broken",
    "missing-fields": "broken",
    "redirect": "redirects",
    "redirect-absolute": "redirects",
    "redirect-loop": "redirects",
    "redirect-silent": "redirects",
    "no-success": "said no",
    "too-few": "only 415 of 416",
    "too-many": "too many",
    "unknown-card": "unknown card",
    "impossible-card": "too many",
    "drawn-down": "somebody else drew",
    "bad-id": "invalid deck id",
    "dns": "DNS",
}
REQUEST = re.compile(
    r"/api/deck/(new/shuffle/\?deck_count=8|[a-z0-9]{12}/(shuffle/|draw/\?count=416))"
)


def spare(data):
    """The service's deck id, and the cards of any shoe that is in stock."""
    _, deck_id, _, taken = read_save(data)["reserve.8"]
    lines = (data / "flash/saves/shoes-8").read_text().splitlines()[1 + taken :]
    return deck_id, "".join(line.split()[1] for line in lines)


def test_every_fault_of_the_stand_in_is_tried():
    over_tls = {name for name in FAULTS if name.startswith("tls-")}
    assert set(FAULTS) == set(CAUSES) - {"dns"} | HARMLESS | over_tls


@pytest.mark.usefixtures("psram")
def test_each_fault_is_named_stocks_no_shoe_and_ends_when_it_does(punto, runtime, tmp_path):
    player = punto(runtime=runtime, data=tmp_path)
    rest(player)
    deck_id, _ = spare(tmp_path)
    for fault, cause in CAUSES.items():
        player.hardware.set_fault(fault, True)
        player.menu("New shoe")  # That takes the spare one, so the next must be fetched.
        run_until(player, lambda: is_troubled(player), 125_000)
        assert cause in troubles(player)[-1], fault
        player.expect(troubles(player)[-1].split(":")[0])
        assert spare(tmp_path) == (deck_id, ""), fault
        assert not player.hardware.sockets.connections, fault
        player.fault(fault, False)
        run_until(player, lambda: not is_troubled(player), 10_000)
        assert Counter(spare(tmp_path)[1]) == Counter(LETTERS * 8), fault
    assert all(map(REQUEST.fullmatch, player.hardware.stand_in.requests))


@pytest.mark.usefixtures("psram")
@pytest.mark.parametrize("fault", ["too-few", "silent", "drip", "dns"])
def test_a_first_shoe_is_shuffled_here_within_15_seconds_and_replaced_later(punto, runtime, fault):
    """One fault for each way of keeping the player waiting, and one that is known at once."""
    player = punto(runtime=runtime, faults=[fault], settle=False)
    run_until(player, lambda: player.screen == "BET", 15_000)
    player.expect("offline")
    run_until(player, lambda: is_troubled(player), 125_000)
    player.fault(fault, False)
    run_until(player, lambda: player.sees("online"), 10_000)


@pytest.mark.usefixtures("psram")
def test_odd_but_good_replies_and_passing_faults_give_a_shoe(punto, runtime, tmp_path):
    player = punto(runtime=runtime, data=tmp_path)
    rest(player)
    for fault in sorted(HARMLESS):
        deck_id, known = spare(tmp_path)[0], len(troubles(player))
        player.hardware.set_fault(fault, True)
        player.menu("New shoe")
        run_until(player, lambda: not is_fetching(player) and not is_troubled(player), 120_000)
        assert len(troubles(player)) - known == (fault == "error-500-once"), fault
        used_id, cards = spare(tmp_path)
        assert Counter(cards) == Counter(LETTERS * 8), fault
        assert (used_id != deck_id) == fault.startswith("expired"), fault
        player.hardware.set_fault(fault, False)


@pytest.mark.usefixtures("psram")
def test_a_hand_takes_no_longer_while_a_request_hangs(punto, runtime):
    player = punto(runtime=runtime, cards="9S 2H KD 3C 9S 2H KD 3C")
    clock = player.hardware.clock
    player.fault("silent")
    player.press("center")
    assert is_fetching(player)
    started = clock.now
    player.hand()
    while_hanging = clock.now - started
    assert player.hardware.sockets.connections
    player.fault("silent", False)
    rest(player)
    player.press("bottom", "center")
    started = clock.now
    player.hand()
    assert while_hanging <= clock.now - started + 45  # One flash erase.


@pytest.mark.usefixtures("psram")
def test_an_outage_is_played_through_and_retries_back_off(punto, runtime):
    player = punto(runtime=runtime, faults=["error-500"])
    books, times = audited(player), player.hardware.sockets.request_times
    player.wait(2_000_000)
    pauses = [round((later - earlier) / 1000) for earlier, later in itertools.pairwise(times)]
    assert pauses == [5, 10, 20, 40, 80, 160, 320, 600, 600]
    assert not player.hardware.sockets.connections
    player.press("center")
    assert player.hand()["source"] == "local"
    shown = status(player)
    assert "Service error: it answered HTTP 500." in shown and "offline" in shown
    player.fault("error-500", False)
    rest(player)
    assert player.hand()["source"] == "local"  # A shoe in play is never swapped.
    player.menu("New shoe")
    assert player.screens().count("WAIT") == 1
    player.press("center")
    assert (player.hand()["source"], books.hands) == ("api", 3)


@pytest.mark.parametrize("wifi_comes_at", [0, 10_500, 12_000])
def test_a_new_shoe_waits_15_seconds_at_most_even_with_a_late_handshake(punto, wifi_comes_at):
    player = punto(https=True, faults=["silent", "wifi-off"], settle=False)
    hardware = player.hardware
    hardware.clock.after(wifi_comes_at, lambda: hardware.set_fault("wifi-off", False))
    player.settle()
    assert player.screens() == ["WAIT", "BET"] and hardware.internet.handshakes
    assert hardware.clock.now <= 15_000


def test_center_skips_the_wait(punto, runtime):
    player = punto(runtime=runtime, faults=["silent"], settle=False)
    run_until(player, lambda: player.screen == "WAIT", 2000)
    player.press("center")
    player.expect("offline", "Bet on Player or Banker")
    assert player.hardware.clock.now < 2000


def test_a_saved_deck_id_is_checked_before_it_goes_into_a_url(punto, runtime, tmp_path):
    player = punto(runtime=runtime, data=tmp_path, settle=False)
    requests = player.hardware.stand_in.requests
    for deck_id in "new", "../a b?c#&\r\n", "ABCDEFGHIJKL", "é" * 12, "a" * 13, 123456789012, None:
        player.device.cut_power()
        write_save(tmp_path, supply__8=[f"http://{HOST_NAME}", deck_id, ""])
        requests.clear()
        player.settle()
        player.expect("online")
        assert requests[0] == "/api/deck/new/shuffle/?deck_count=8"
        assert all(map(REQUEST.fullmatch, requests))


def test_status_shows_a_saved_deck_id_that_is_not_text(punto, tmp_path):
    write_save(tmp_path, supply__8=[f"http://{HOST_NAME}", 12345, ""])
    assert "Deck id: 12345" in status(punto(data=tmp_path, faults=["wifi-unset"]))


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum(count**2 for count in counts.values()) / expected - counts.total()


def test_a_local_shuffle_is_uniform():
    chance = random.Random(1)
    decks = [shuffled(1, chance.randbytes) for _ in range(5200)]
    places = Counter(place for deck in decks for place in enumerate(deck))
    neighbours = Counter(pair for deck in decks for pair in itertools.pairwise(deck))
    # Each has a mean near 2,650 and a standard deviation near 73.
    assert 2400 < chi_squared(places, 52 * 52) < 2900
    assert 2400 < chi_squared(neighbours, 52 * 51) < 2900
    assert Counter(shuffled(8, chance.randbytes)) == Counter(LETTERS * 8)


def test_a_local_shuffle_rejects_the_numbers_that_would_bias_it():
    def with_first(number):
        chance, first = random.Random(1), [number.to_bytes(2, "big")]
        return shuffled(8, lambda size: first.pop() if first else chance.randbytes(size))

    fair_limit = 65536 // 416 * 416
    rejected = shuffled(8, random.Random(1).randbytes)
    assert with_first(fair_limit) == with_first(65535) == rejected != with_first(fair_limit - 1)
