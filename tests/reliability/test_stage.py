"""Without PSRAM, the game and the radio take turns: every shoe comes from the fetching stage."""

import shutil
from pathlib import Path

import pytest

from bench.stage import SHOES_IN_A_STAGE, stage_held_to
from punto.testing import PANEL_BOARDS
from punto.testing.saves import read_save, write_sections
from sim.hardware.memory import FIRST_HEAP_BYTES
from tests.baccarat.hands import TIE, seated
from tests.reliability.helpers import run_until, status, troubles, write_config

TIGHT = {"faults": ["tight-memory"], "https": True}
DATA = Path(__file__).parents[1] / "data"
HILO = Path(__file__).parents[2] / "examples" / "hilo"


def is_stocking(player):
    return player.screen == "WAIT" and player.sees("Stocking up")


def stages(player):
    return sum("Stocking up on shoes" in event["text"] for event in player.events("screen"))


def finish_shoe(player):
    """Deal one hand, and give up the rest of its shoe. Returns that hand."""
    player.press("center")
    coup = player.hand()
    player.press("bottom")
    player.menu("New shoe")
    return coup


def test_every_shoe_comes_from_the_service_under_one_deck_id(punto, runtime, tmp_path):
    player = punto(runtime=runtime, data=tmp_path, **TIGHT)
    hardware = player.hardware
    assert (player.screen, stages(player), len(hardware.internet.handshakes)) == ("BET", 1, 1)
    radio_ms = player.stats()["radio_ms"]
    coups = [finish_shoe(player) for _ in range(4)]
    player.power_cut()
    assert "Wi-Fi: off until needed" in status(player)
    assert (stages(player), player.stats()["radio_ms"]) == (1, radio_ms)

    coups += [finish_shoe(player) for _ in range(2)]
    assert (stages(player), len(hardware.internet.handshakes), troubles(player)) == (2, 2, [])
    assert not hardware.memory.has_radio_started, "a stage ends in a hard reset"
    assert [(coup["source"], coup["shoe"]) for coup in coups] == [("api", n) for n in range(1, 7)]
    assert len({coup["deck_id"] for coup in coups}) == 1
    assert len({str(coup["player"] + coup["banker"]) for coup in coups}) == 6


@pytest.mark.parametrize(
    ("options", "section"),
    [
        ({"game": "baccarat"}, "game.baccarat.shoe"),
        ({"game": "blackjack"}, "game.blackjack.casino"),
        ({"game": "blackjack", "preset": "classic"}, "game.blackjack.classic"),
        ({"game": HILO}, "game.hilo.shoe"),
    ],
)
def test_every_game_is_playable_within_15_seconds(punto, tmp_path, options, section):
    player = punto(data=tmp_path, **options, **TIGHT)
    assert player.hardware.clock.now <= 15_000
    assert (stages(player), len(player.hardware.internet.handshakes)) == (1, 1)
    cards, _, api, _, _ = read_save(tmp_path)[section]
    assert api.startswith("https")
    shoes = (tmp_path / f"flash/saves/shoes-{len(cards) // 52}").read_text().splitlines()[1:]
    assert shoes[0].endswith(cards) and len(shoes) * len(cards) > 1000


@pytest.mark.parametrize("fault", ["one-request", "hangs-up"])
def test_a_connection_that_the_server_closes_is_made_again(punto, runtime, fault):
    player = punto(runtime=runtime, https=True, faults=["tight-memory", fault])
    assert len(player.hardware.internet.handshakes) > 1
    assert (stages(player), troubles(player)) == (1, [])
    player.expect("online")


@pytest.mark.parametrize("board", ["reference", "cyd"])
def test_the_stage_fits_an_esp32s_first_heap_with_some_to_spare(punto, tmp_path, board):
    write_config(tmp_path, {"wifi": {"ssid": "Home", "password": "made up"}})
    options = {"runtime": "micropython", "littlefs": True, "https": True, "settle": False}
    player = punto(board=board, data=tmp_path, **options)
    with stage_held_to(player.device, FIRST_HEAP_BYTES * 90 // 100):
        run_until(player, lambda: is_stocking(player), 15_000)
        assert player.hardware.panel.brightness() == 1
        player.settle()
    draws = [request for request in player.hardware.stand_in.requests if "draw" in request]
    assert (len(draws), troubles(player)) == (SHOES_IN_A_STAGE, [])
    player.expect("online")


def test_the_simulator_is_as_strict_as_the_chip(punto, tmp_path):
    """A game starts the radio for itself, and finds what that costs."""
    (tmp_path / "greedy").mkdir()
    (tmp_path / "greedy/game.py").write_text(
        "import machine, network\n"
        "from firmware.ui.screen import Screen\n"
        "async def play(context):\n"
        "    while event := await context.ask(Screen(context.layout, 'GREEDY')):\n"
        "        if event == 'top':\n"
        "            network.WLAN(network.STA_IF).active(True)\n"
        "        else:\n"
        "            (machine.soft_reset if event == 'center' else machine.reset)()\n"
    )
    player = punto(tmp_path / "greedy", runtime="micropython")

    def heap_after(*buttons):
        player.press(*buttons)
        stats = player.stats()
        return stats["heap_used"] + stats["heap_free"]

    assert heap_after() == pytest.approx(160_000, abs=1500)
    assert heap_after("top") == pytest.approx(112_000, abs=2000)
    assert not player.hardware.memory.has_room_for_tls(), "a game has doubled the heap"
    assert heap_after("center") == pytest.approx(112_000, abs=2000)
    assert heap_after("bottom") == pytest.approx(160_000, abs=1500)


def test_the_wait_screen_and_a_skip(punto):
    for board in PANEL_BOARDS:
        player = punto(board=board, settle=False, faults=["tight-memory", "slow"])
        requests = player.hardware.stand_in.requests
        run_until(player, lambda requests=requests: len(requests) == 4, 30_000)
        assert is_stocking(player)
        player.looks_like("stocking")

    player.tap("top")
    assert is_stocking(player)
    player.hold("center")
    assert (player.screen, stages(player), len(requests)) == ("BET", 1, 4)
    player.expect("online")  # What had come by then is kept.


def test_the_player_comes_back_to_the_same_bet(punto, runtime):
    player = punto(runtime=runtime, **TIGHT)
    player.script((DATA / "inputs/script-stage-drops-bet.txt").read_text())
    assert stages(player) == 2
    assert player.hand()["bets"] == {"banker": 1000}


def test_a_double_on_a_shoes_last_hand_is_dealt_after_the_stage(punto, runtime, tmp_path):
    data = seated(tmp_path, TIE, bets={"big": 500}, results="BP", left=14)
    player = punto(runtime=runtime, data=data, **TIGHT)
    player.press("center")
    player.hand()
    player.hold("center")
    assert player.screens()[-3:] == ["SHUFFLE", "BET", "DEAL"] and stages(player) == 1
    coup = player.hand()
    assert (coup["bets"], coup["source"]) == ({"player": 2000, "big": 500}, "api")


def test_blackjack_comes_back_to_the_same_bet(punto, tmp_path):
    table = {"phase": "CLEARING", "stake": 7500}
    sections = {
        "game.blackjack": {"casino": table},
        "game.blackjack.casino": ["A" * 312, 1, "", ""],
    }
    sections["game.blackjack.casino"].append(300)
    write_sections(tmp_path, sections)
    player = punto("blackjack", data=tmp_path, **TIGHT)
    assert stages(player) == 1
    player.press("top", until="PLAY")
    assert read_save(tmp_path)["game.blackjack"]["casino"]["stakes"] == [7500]


@pytest.mark.parametrize(
    ("fault", "headline"),
    [("error-500", "Service error"), ("wifi-off", "Wi-Fi"), ("silent", "Service")],
)
def test_a_stage_that_fails_is_not_tried_again_for_ten_minutes(punto, fault, headline):
    player = punto(faults=["tight-memory", fault], settle=False)
    run_until(player, lambda: player.screen == "BET", 110_000)
    player.expect("offline", headline)
    assert [finish_shoe(player)["source"] for _ in range(2)] == ["local"] * 2
    player.fault(fault, False)
    player.wait(600_000)
    assert stages(player) == 1

    assert finish_shoe(player)["source"] == "local"  # Nothing restarts in the middle of a shoe.
    assert stages(player) == 2 and player.sees("online") and not player.sees(headline)


def test_with_no_internet_only_power_on_waits_for_a_stage(punto):
    player = punto(faults=["tight-memory", "no-internet"])
    assert player.hardware.clock.now < 20_000
    player.menu("Games", "Blackjack")
    player.menu("Games", "Baccarat")
    assert stages(player) == 1
    player.power_cut()
    assert stages(player) == 2


@pytest.mark.parametrize("fault", ["wifi-unset", "flash-full"])
def test_there_is_no_stage_without_a_network_or_a_save(punto, fault):
    player = punto(faults=["tight-memory", fault], https=True)
    assert (stages(player), len(player.events("boot"))) == (0, 1)
    player.expect("offline")


def test_a_board_that_loses_power_in_every_stage_still_gets_to_play(punto):
    player = punto(settle=False, **TIGHT)
    while player.device.run(15_000, lambda: is_stocking(player)):
        player.device.cut_power()
        assert stages(player) == 1
    assert (player.screen, stages(player)) == ("BET", 1)


def test_no_power_cut_deals_a_shoe_twice(punto, tmp_path):
    """The cut falls ever later, from a shuffle, through the stage, to the taking of a shoe."""
    player = punto(data=tmp_path, faults=["tight-memory"])
    flash, saves = player.hardware.flash, tmp_path / "flash/saves"
    used = []
    for _ in range(4):
        used.append(read_save(tmp_path)["game.baccarat.shoe"][0])
        finish_shoe(player)
    player.device.cut_power()
    sections = read_save(tmp_path)
    last, *rest = sections["game.baccarat.shoe"]
    write_sections(tmp_path, sections | {"game.baccarat.shoe": [last, *rest[:3], len(last)]})
    shutil.copytree(saves, tmp_path / "before")

    sources = set()
    for operations in range(1, 24, 2):
        player.device.cut_power()
        shutil.rmtree(saves)
        shutil.copytree(tmp_path / "before", saves)
        flash.cut_at = flash.operations + operations
        player.settle()
        flash.cut_at = None  # The last cuts come too late for this start.
        sections = read_save(tmp_path)
        in_play, _, api, _, _ = sections["game.baccarat.shoe"]
        _, _, batch, taken = sections["reserve.8"]
        heading, *lines = (saves / "shoes-8").read_text().splitlines()
        to_come = [line.split()[1] for line in lines[taken:] if heading.endswith(batch)]
        shoes = [*used, last, in_play, *to_come]
        assert len(set(shoes)) == len(shoes)
        sources.add(bool(api))
    assert sources == {True, False}, "a cut before the stage's first shoe counts as its failure"


def test_the_sample_of_format_1_opens_and_a_damaged_one_is_fetched_again(punto, runtime, tmp_path):
    shutil.copytree(DATA / "shoes-v1", tmp_path / "flash/saves")
    lines = (DATA / "shoes-v1/shoes-8").read_text().splitlines()
    player = punto(runtime=runtime, data=tmp_path, faults=["tight-memory"])
    finish_shoe(player)
    assert read_save(tmp_path)["game.baccarat.shoe"][0] == lines[2].split()[1]
    assert not stages(player)

    lines[3] = lines[3].replace("A", "B")
    (tmp_path / "flash/saves/shoes-8").write_text("\n".join(lines))
    finish_shoe(player)
    assert stages(player) == 1 and player.sees("online")
