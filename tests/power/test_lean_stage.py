"""A board that has no memory for TLS beside a game still gets every shoe from the service."""

import json
import shutil
from pathlib import Path

import pytest

from firmware.storage import record
from firmware.storage.record import checksum
from punto.testing import PANEL_BOARDS
from sim import heap, runtimes
from sim.hardware.memory import FIRST_HEAP_BYTES
from tests.reliability.helpers import is_troubled, run_until, status, troubles, write_config

TIGHT = {"faults": ["tight-memory"], "https": True}
SAMPLE = Path(__file__).parents[1] / "data" / "shoes-v1"
HILO = Path(__file__).parents[2] / "examples" / "hilo"


def is_stocking(player):
    return player.screen == "WAIT" and player.sees("Stocking up")


def stages(player):
    return sum("Stocking up on shoes" in event["text"] for event in player.events("screen"))


def saved(data, section):
    line = record.parse((data / "flash/saves/state").read_bytes())[section]
    return json.loads(line.split(b" ", 1)[1])


def write_section(saves, section, value):
    lines = record.parse((saves / "state").read_bytes())
    lines[section] = f"{section} {json.dumps(value)}".encode()
    heading = f"punto-save 1 {checksum(lines.values()):08x}".encode()
    (saves / "state").write_bytes(b"\n".join([heading, *lines.values()]))


def finish_shoe(player):
    """Deal one hand, and give up the rest of its shoe. Returns that hand."""
    player.press("center")
    coup = player.hand()
    player.press("bottom")
    player.menu("New shoe")
    return coup


def test_every_shoe_comes_from_the_service_under_one_deck_id(punto, runtime, tmp_path):
    player = punto(runtime=runtime, data=tmp_path, **TIGHT)
    assert (player.screen, stages(player)) == ("BET", 1)
    assert [text.split(":")[0] for text in troubles(player)] == ["No memory for TLS"]
    radio_ms = player.stats()["radio_ms"]
    coups = [finish_shoe(player) for _ in range(4)]
    player.power_cut()
    assert "Wi-Fi: off until needed" in status(player)
    assert (stages(player), player.stats()["radio_ms"]) == (1, radio_ms)

    coups += [finish_shoe(player) for _ in range(2)]
    assert (stages(player), len(troubles(player))) == (2, 1)
    assert [(coup["source"], coup["shoe"]) for coup in coups] == [("api", n) for n in range(1, 7)]
    assert len({coup["deck_id"] for coup in coups}) == 1
    assert len({str(coup["player"] + coup["banker"]) for coup in coups}) == 6


@pytest.mark.parametrize(
    ("options", "section"),
    [
        ({"game": "blackjack"}, "game.blackjack.casino"),
        ({"game": "blackjack", "preset": "classic"}, "game.blackjack.classic"),
        ({"game": HILO}, "game.hilo.shoe"),
    ],
)
def test_other_games_get_their_shoes_the_same_way(punto, tmp_path, options, section):
    player = punto(data=tmp_path, **options, **TIGHT)
    cards, _, api, _, _ = saved(tmp_path, section)[:5]
    assert api.startswith("https") and stages(player) == 1
    shoes = (tmp_path / f"flash/saves/shoes-{len(cards) // 52}").read_text().splitlines()[1:]
    assert shoes[0].endswith(cards) and len(shoes) * len(cards) > 1000


@pytest.mark.parametrize(("board", "https"), [("reference", True), ("cyd", False)])
def test_the_stage_runs_in_an_esp32s_first_heap(punto, tmp_path, monkeypatch, board, https):
    """Over plain HTTP the simulator adds no heap for TLS, so nothing can borrow from that."""
    write_config(tmp_path, {"wifi": {"ssid": "Home", "password": "made up"}})
    options = {
        "runtime": "micropython",
        "heap": 200_000,
        "littlefs": True,
        "faults": ["tight-wifi"],
    }
    player = punto(board=board, https=https, data=tmp_path, settle=False, **options)
    play_command, caps = runtimes.play_command, []

    def capped(runtime, cap, *link):
        if player.hardware.rtc_memory.startswith(b"lean"):
            cap = heap.to_desktop(FIRST_HEAP_BYTES) + (heap.TLS_BYTES if https else 0)
            caps.append(cap)
        return play_command(runtime, cap, *link)

    monkeypatch.setattr(runtimes, "play_command", capped)
    run_until(player, lambda: is_stocking(player), 15_000)
    assert player.hardware.panel.brightness() == 1
    player.settle()
    draws = [request for request in player.hardware.stand_in.requests if "draw" in request]
    assert (len(caps), len(draws), len(troubles(player))) == (1, 5, 1)
    player.expect("online")


def test_the_wait_screen_and_a_skip(punto):
    for board in PANEL_BOARDS:
        player = punto(board=board, settle=False, **TIGHT)
        run_until(
            player, lambda player=player: len(player.hardware.internet.handshakes) == 5, 30_000
        )
        assert is_stocking(player)
        player.looks_like("stocking")

    player.tap("top")
    assert is_stocking(player)
    player.hold("center")
    assert (player.screen, stages(player)) == ("BET", 1)
    assert len(player.hardware.internet.handshakes) < 10
    player.expect("online")  # What had come by then is kept.


def test_a_stage_that_fails_is_not_tried_again_until_the_next_shuffle(punto):
    player = punto(settle=False, **TIGHT)
    run_until(player, lambda: is_stocking(player), 15_000)
    player.fault("error-500")
    player.expect("offline", "Service error")
    player.wait(600_000)
    player.press("center")
    assert (player.hand()["source"], stages(player)) == ("local", 1)

    player.fault("error-500", False)
    player.press("top", until="DEAL")  # The shoe goes on, and no hand is interrupted.
    assert stages(player) == 1
    player.press("top", until="REPLAY")
    player.press("bottom")
    player.menu("New shoe")
    assert stages(player) == 2 and player.sees("online") and not player.sees("Service error")


@pytest.mark.parametrize("fault", ["tight-wifi", "thread-memory"])
def test_other_wants_of_memory_get_the_same_cure(punto, fault):
    player = punto(faults=[fault], settle=False)

    def free_memory_for_the_stage(_event):
        if is_stocking(player):
            player.hardware.faults.discard("thread-memory")

    player.device.console.on_event.append(free_memory_for_the_stage)
    player.settle()
    assert player.sees("online") and len(troubles(player)) == 1


def test_a_late_failure_is_cured_at_once_if_no_hand_has_been_dealt(punto):
    player = punto(faults=["tight-memory", "wifi-off"], https=True)
    assert player.sees("offline") and not stages(player)
    player.wifi(True)
    player.wait(30_000)
    assert player.sees("online") and stages(player) == 1


def test_a_failure_in_mid_shoe_waits_for_the_shuffle(punto):
    player = punto(game="blackjack", preset="classic", https=True)
    player.fault("tight-memory")
    while not stages(player):
        rounds = len(player.events("round"))
        assert rounds < 30
        player.press("bottom" if player.screen in ("PLAY", "INSURANCE") else "top")
    assert (
        player.events("boot")[-1]["bankroll"] == player.events("round")[-1]["bankroll"]
        and rounds > 5
    )
    assert player.sees("online") and not is_troubled(player)


def test_nothing_restarts_while_nothing_can_be_saved(punto):
    player = punto(faults=["tight-memory", "flash-full"], https=True)
    assert (stages(player), len(player.events("boot"))) == (0, 1)
    player.expect("offline")


def test_a_board_that_loses_power_in_every_stage_still_gets_to_play(punto):
    player = punto(settle=False, **TIGHT)
    while player.device.run(15_000, lambda: is_stocking(player)):
        player.device.cut_power()
        assert stages(player) <= 3
    assert (player.screen, stages(player)) == ("BET", 3)


def test_no_power_cut_deals_a_shoe_twice_or_shuffles_one_here(punto, tmp_path):
    """The cut falls ever later, from a shuffle, through the stage, to the taking of a shoe."""
    player = punto(data=tmp_path, faults=["tight-wifi"])
    flash, saves = player.hardware.flash, tmp_path / "flash/saves"
    used = []
    for _ in range(4):
        used.append(saved(tmp_path, "game.baccarat.shoe")[0])
        finish_shoe(player)
    last, *rest = saved(tmp_path, "game.baccarat.shoe")
    player.device.cut_power()
    write_section(saves, "game.baccarat.shoe", [last, *rest[:3], len(last)])
    shutil.copytree(saves, tmp_path / "before")

    for operations in range(1, 22, 2):
        player.device.cut_power()
        shutil.rmtree(saves)
        shutil.copytree(tmp_path / "before", saves)
        flash.cut_at = flash.operations + operations
        player.settle()
        in_play, _, api, _, _ = saved(tmp_path, "game.baccarat.shoe")
        assert api and not flash.cut_at
        _, _, batch, taken = saved(tmp_path, "reserve.8")
        heading, *lines = (saves / "shoes-8").read_text().splitlines()
        to_come = [line.split()[1] for line in lines[taken:] if heading.endswith(batch)]
        shoes = [*used, last, in_play, *to_come]
        assert len(set(shoes)) == len(shoes)


def test_the_sample_of_format_1_opens_and_a_damaged_one_is_fetched_again(punto, runtime, tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "flash/saves")
    player = punto(runtime=runtime, data=tmp_path)
    finish_shoe(player)
    lines = (SAMPLE / "shoes-8").read_text().splitlines()
    assert saved(tmp_path, "game.baccarat.shoe")[0] == lines[2].split()[1]
    assert not stages(player)

    lines[3] = lines[3].replace("A", "B")
    (tmp_path / "flash/saves/shoes-8").write_text("\n".join(lines))
    finish_shoe(player)
    assert stages(player) == 1 and player.sees("online")
