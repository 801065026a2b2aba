"""The script language."""

import io

import pytest
from PIL import Image

from sim.frontends import script
from tests.baccarat.hands import seated

EVERY_COMMAND = """
# Two chips on Player, one on Tie.
press center
down center
up center
hold center  # Tie
tap top
wait 0
expect 30 on 2 bets
power-cut
press top until replay
expect "player wins"
hold top
choose Status
wifi off
wait 30000
expect Wi-Fi not found
wifi on
wait 120000
expect Wi-Fi: Simulator
fault slow
fault slow off
stats
shot pictures/status.png
"""
CLEAN = "# Café\npress center\npress top until DEAL\nexpect 10 on Player\n"


def run(player, source):
    script.run(player, io.BytesIO(source))


def test_every_command(punto_play):
    result = punto_play(EVERY_COMMAND, "--cards", "4S,2H,5D,3C")
    assert (result.exit_code, result.stderr) == (0, "")
    assert len(result.events["boot"]) == 2
    assert result.events["coup"][0]["bets"] == {"player": 2000, "tie": 1000}
    assert result.events["stats"][0]["time_ms"] > 150_000
    assert Image.open("pictures/status.png").size == (160, 128)


def test_key_types_on_the_serial_console(punto, runtime):
    player = punto(runtime=runtime, game="sudoku")
    before = player.picture()
    run(player, b"key s")
    assert player.picture() != before


def test_no_press_is_lost_while_a_fetched_shoe_is_written_to_flash(punto, tmp_path):
    player = punto(data=seated(tmp_path))
    run(player, b"press center\n" * 12)
    assert len(player.hardware.stand_in.requests) == 2
    assert "120" in player.text


def test_until_does_not_take_a_redraw_of_the_first_screen_for_arriving(punto):
    player = punto(cards="4S 2H 5D 3C 4S 2H 5D 3C")
    run(player, b"press center\npress top until REPLAY")
    player.hardware.clock.after(20, lambda: player.device.console.emit("screen", name="REPLAY"))
    run(player, b"press top until REPLAY")
    assert len(player.events("coup")) == 2


def test_a_power_cut_can_come_in_the_middle_of_a_save(punto):
    player = punto()
    run(player, b"wait 5000\npress center\npower-cut after 1\npress top")
    assert (len(player.events("boot")), player.screen) == (2, "BET")


@pytest.mark.parametrize(
    "source",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("\n", "\r").encode("cp1252"),
        ("\t" + CLEAN.upper().replace(" ", " \u00a0").replace("\n", " \n\n  ")).strip().encode(),
        CLEAN.replace("10 on Player", "\u201c10 on Player\u201d").encode(),
        CLEAN.replace("10 on Player", "\u201c10 on Player\u201d").encode("cp1252"),
    ],
    ids=["bom", "notepad", "big-endian", "no-bom", "old-mac", "untidy", "curled", "windows"],
)
def test_a_script_reads_the_same_however_it_was_saved(punto, source):
    player = punto()
    run(player, source)
    assert player.screen == "DEAL"


def test_a_wrong_line_is_named_with_what_to_write(punto):
    player = punto()
    for source, words in {
        b"\n\njump": "line 3: unknown command 'jump'; the commands are press",
        b"press left": "press top|center|bottom",
        b"press top until": "press BUTTON until SCREEN",
        b"wait -1": "wait MS",
        b"wait 99999999999": "at most",
        b"expect": "expect TEXT",
        b"stats now": "`stats`",
        b"fault gremlins": "no fault named",
        b"expect " + b"x" * 100_000: "4096 characters at most",
        b"\xff\xfe\x00\xd8a\x00": "damaged UTF-16",
        b"\x89PNG\r\n": "unknown command",
    }.items():
        with pytest.raises(script.ScriptError) as error:
            run(player, source)
        assert words in str(error.value)


def test_a_wrong_line_exits_2_after_the_lines_before_it(punto_play):
    result = punto_play("stats\njump\nstats")
    assert (result.exit_code, len(result.events["stats"])) == (2, 1)
    assert "line 2" in result.stderr
