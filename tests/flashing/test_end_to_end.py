import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from unittest import mock

from firmware import VERSION
from punto.flashing import download, install
from punto.flashing.install import verify
from punto.flashing.remote import digest
from punto.flashing.trees import tree_with
from punto.testing.devices import BOARD_HEAP
from sim.build import ENTRY_FILES
from sim.virtual_board.stand_in_image import stand_in_image
from tests.flashing import flash_image
from tests.flashing.desk import run_punto

RELEASE_2 = Path(__file__).parent / "release2"
RELEASE_2_FLASH = Path(__file__).parents[1] / "release2/device/flash"
PUNTO = [sys.executable, "-m", "punto"]
GAME = b"""
from firmware.ui.screen import Screen

async def play(context):
    while True:
        await context.ask(Screen(context.layout, "COIN", ("Toss", "", "")))
"""


def start_board(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*PUNTO, "board", "--port", "0", "--headless", *arguments]
    board = subprocess.Popen(command, text=True, **pipes)
    while not (url := re.search(r"socket://127\.0\.0\.1:\d+", board.stderr.readline())):
        assert board.poll() is None
    return board, url[0]


def test_an_empty_board_is_flashed_and_plays_the_script_that_waited_for_it(mirror, tmp_path):
    mirror.files[download.file_name("m5stack-core")] = stand_in_image("esp32")
    board, url = start_board("--board", "m5stack-core", "--empty", "--heap", str(BOARD_HEAP))
    with board:
        try:
            board.stdin.write("expect Credits 1,000\npress center\npress top until REPLAY\n")
            board.stdin.flush()
            flash = [*PUNTO, "flash", "--port", url, "--board", "m5stack-core", "--ssid", "Café"]
            own = {"PUNTO_WIFI_PASSWORD": "open sesame", "XDG_CACHE_HOME": str(tmp_path)}
            done = subprocess.run(
                [*flash, "--yes"], env=os.environ | own, capture_output=True, text=True
            )
            assert done.returncode == 0, done.stderr
            log, complaints = board.communicate(timeout=120)
        finally:
            board.kill()
    assert board.returncode == 0, complaints
    events = {event["event"]: event for event in map(json.loads, log.splitlines())}
    assert (events["boot"]["board"], events["boot"]["game"]) == ("m5stack-core", "baccarat")
    assert (events["coup"]["bets"], events["coup"]["source"]) == ({"player": 1000}, "api")
    assert "Stocking up on shoes" in log
    for bar in "Downloading", "Writing", "Copying":
        assert re.search(rf"{bar} .* ([\d.]+)/\1 kB", done.stderr)
    assert "sesame" not in done.stdout + done.stderr + log + complaints


def test_a_blank_board_ends_with_its_input():
    board, _ = start_board()
    assert (board.communicate(timeout=30)[0], board.returncode) == ("", 0)


def test_a_port_that_is_taken_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run_punto("board", "--headless", "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "address already in use" in result.stderr


def test_flashing_again_keeps_the_saves_and_an_outside_game(flashed, tmp_path):
    coup = flashed.play_a_hand()
    (tmp_path / "coin").mkdir()
    (tmp_path / "coin/game.py").write_bytes(GAME)
    assert "Sent 1 of" in flashed.flash("--game", tmp_path / "coin").stdout
    again = flashed.punto("flash").stdout
    assert f"This reference has Punto {VERSION} already" in again
    assert "Sent 0 of" in again
    player = flashed.player
    player.settle()
    assert player.events("boot")[-1]["bankroll"] == coup["bankroll"]
    player.menu("Games", "Coin")
    assert player.screen == "COIN"


def test_an_update_from_release_2_keeps_every_save_and_no_stale_module(plug_in, tmp_path):
    """The files that it shares with today's firmware are today's, so that few have to be sent."""
    today = tree_with(None, compiled=True)
    names = (RELEASE_2 / "files.txt").read_text().split()
    old = dict.fromkeys(names, b"older") | today | {"firmware/app.mpy": b"older"}
    old |= {name: (RELEASE_2 / f"{name}.txt").read_bytes() for name in ENTRY_FILES}
    old["firmware/__init__.mpy"] = (RELEASE_2 / "__init__.mpy.bin").read_bytes()
    owners = {
        path.relative_to(RELEASE_2_FLASH).as_posix(): path.read_bytes()
        for path in RELEASE_2_FLASH.rglob("*")
        if path.is_file()
    }
    owners |= {"config.json": b'{"board": "cyd"}', "firmware/board.txt": b"cyd"}
    flash_image.write(tmp_path / "flash.img", old | owners)
    desk = plug_in(board="cyd", heap=BOARD_HEAP, data=tmp_path)
    desk.board.stops_on_crash = False  # The files that stand for the old firmware cannot run.
    at_restart = []

    def verify_and_list(remote, tree):
        verify(remote, tree)
        at_restart.append(remote.listing(*remote.evaluate("os.listdir('/')")))

    with mock.patch.object(install, "verify", verify_and_list):
        assert f"Updating this cyd from Punto 1.0.0 to {VERSION}." in desk.punto("flash").stdout
    files = {path: entry.digest for path, entry in at_restart[0].items() if entry.size >= 0}
    assert files == {path: digest(content) for path, content in (today | owners).items()}

    desk.board.stops_on_crash = True
    player = desk.player
    player.settle()
    assert player.events("boot")[-1]["bankroll"] == 90_000
    player.menu("Games", "Baccarat")
    assert player.hand()["player"] == ["7S", "9D"]  # This hand was open when it was saved.


def test_a_game_that_crashes_is_named_and_the_board_can_be_flashed_again(flashed_data, tmp_path):
    data = shutil.copytree(flashed_data, tmp_path / "board")
    (tmp_path / "coin").mkdir()
    (tmp_path / "coin/game.py").write_text("async def play(context):\n    [][0]\n")
    board, url = start_board("--data", data)

    def flash():
        assert run_punto("flash", "--port", url, "--game", tmp_path / "coin").exit_code == 0

    def play_until(screen, commands=""):
        board.stdin.write(commands)
        board.stdin.flush()
        assert any(json.loads(line).get("name") == screen for line in board.stdout)

    with board:
        try:
            flash()
            play_until("ERROR", "hold top\nchoose Games\nchoose Coin\n")
            play_until("ERROR", "press top\n")  # It reboots into the same game.
            (tmp_path / "coin/game.py").write_bytes(GAME)
            flash()
            play_until("COIN")
            complaints = board.communicate(timeout=30)[1]
        finally:
            board.kill()
    assert "IndexError: list index out of range (coin/game.py, line 2)\n" in complaints
    assert 'File "games/coin/game.py", line 2, in play' in complaints
    assert board.returncode == 0


def test_history_and_config_reach_a_board_and_leave_it_playing(flashed):
    coup = flashed.play_a_hand()
    row = flashed.punto("history", "--csv").stdout.splitlines()[1].split(",")
    assert row[:4] == ["1", "1", " ".join(coup["player"]), " ".join(coup["banker"])]
    flashed.player.settle()
    upright = flashed.player.picture()
    settings = "panel.rotation", 90, "api", "http://cards.invalid", "log", "false"
    assert flashed.punto("config", "set", *settings).exit_code == 0
    assert re.search(r"panel.rotation +90\n", flashed.punto("config", "show").stdout)
    flashed.player.settle()
    below_header = (0, 20, 160, 128)
    turned_back = flashed.player.picture().rotate(180)
    assert turned_back.crop(below_header) == upright.crop(below_header)
    assert flashed.play_a_hand()["source"] == "api"  # The virtual board decides `api` and `log`.
