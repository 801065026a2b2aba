"""`punto flash` against real MicroPython and littlefs, with a tree small enough to send often."""

import json
from pathlib import Path

import pytest
from mpremote.transport_serial import SerialTransport

from firmware import VERSION
from punto.flashing import control, remote
from punto.flashing.plan import make_plan
from punto.flashing.trees import tree_with
from tests.flashing import flash_image
from tests.flashing.small_tree import COMPILED, ENTRY, SOURCE

pytestmark = pytest.mark.usefixtures("tree")

RELEASE_1 = Path(__file__).parent / "release1"
RELEASE_2 = Path(__file__).parent / "release2"

FILL_THE_FLASH = b"""
with open('filler', 'wb') as file:
    try:
        while True:
            file.write(bytes(4088))
            file.flush()
    except OSError:
        pass
"""


def without(files, *names):
    return {path: content for path, content in files.items() if not path.startswith(names)}


def installed(desk):
    files = desk.files()
    assert files.pop("firmware/board.txt") == b"reference"
    return without(files, "config")


def test_an_update_sends_what_changed_and_removes_only_what_is_ours_and_stale(blank, tree):
    theirs = {"saves/state": b"mine", "lib/umqtt.py": b"x", "lib/main.py": b"y", "games/a/b": b"z"}
    theirs["firmware/board.txt"] = b"reference"
    theirs["config.json"] = b'{ "Board": "reference",  "panel": {"bgr": true} }'
    stale = {
        "firmware/app.py": b"hides",
        "firmware/gone/old.mpy": b"",
        "lib/boot.py": ENTRY["boot.py"],
    }
    stale |= {f"lib/{name}": b"older" for name in without(SOURCE, *ENTRY)}
    blank.put(COMPILED | theirs | stale)
    tree["firmware/log.mpy"] = b"M\x06 newer"
    assert "Sent 1 of 9 files" in blank.flash().stdout
    assert blank.files() == tree | theirs


def test_an_update_from_release_1_leaves_no_stale_file_and_no_backup(blank):
    release_1 = dict.fromkeys((RELEASE_1 / "files.txt").read_text().split()[::3], b"linked")
    release_1 |= dict.fromkeys([*without(COMPILED, *ENTRY), "firmware/lines.txt"], b"linked")
    release_1 |= {name: (RELEASE_1 / f"{name}.txt").read_bytes() for name in ENTRY}
    blank.put(release_1 | {"punto.main": release_1["main.py"]})
    with blank.remote() as board:
        board.write("punto.part", b"half of a file", staged_as="elsewhere")
    assert "Keeping" not in blank.flash().stdout
    with blank.remote() as board:
        root = board.evaluate("os.listdir('/')")
    assert root == ["boot.py", "config.json", "firmware", "main.py"]
    assert installed(blank) == COMPILED


@pytest.mark.parametrize("release", [RELEASE_1, RELEASE_2], ids=lambda folder: folder.name)
@pytest.mark.parametrize("root", ["", "lib/"])
def test_todays_firmware_replaces_every_file_of_each_release(release, root):
    names = [root + name for name in (release / "files.txt").read_text().split()]
    files = dict.fromkeys(names, b"older")
    files |= {name: (release / f"{name}.txt").read_bytes() for name in ENTRY}
    present = {name: remote.Entry(len(old), remote.digest(old)) for name, old in files.items()}
    folders = {folder.as_posix() for name in names for folder in Path(name).parents} - {".", "lib"}
    present |= dict.fromkeys(folders, remote.Entry(-1, ""))
    today = tree_with(None, compiled=False)
    for tree in (
        today,
        {name.replace(".py", ".mpy"): b"" for name in without(today, *ENTRY)} | ENTRY,
    ):
        plan = make_plan(tree, present, ())
        assert plan.back_up == {}
        assert set(plan.send) >= without(tree, *ENTRY).keys()
        wanted = {path.as_posix() for name in tree for path in (Path(name), *Path(name).parents)}
        assert set(plan.remove) == present.keys() - wanted


def test_an_update_needs_no_options_and_names_both_versions(blank, monkeypatch):
    assert "Choose --board reference or feather-s2-reverse" in blank.punto("flash").stderr
    release_2 = {name: (RELEASE_2 / f"{name}.txt").read_bytes() for name in ENTRY}
    release_2["firmware/__init__.mpy"] = (RELEASE_2 / "__init__.mpy.bin").read_bytes()
    release_2 |= {"firmware/board.txt": b"feather-s2-reverse", "config.json": b'{"board": "cyd"}'}
    blank.put(COMPILED | release_2 | {"firmware/games/baccarat/game.mpy": b""})
    monkeypatch.setattr("punto.commands.flash.VERSION", "9.1.0")
    result = blank.punto("flash")
    assert "Updating this feather-s2-reverse from Punto 1.0.0 to 9.1.0." in result.stdout
    assert (result.exit_code, "Keeping" in result.stdout) == (0, False)


def test_games_are_listed_and_removed(blank):
    kept = {"games/dice/game.py": b"12345", "games/notes/a.txt": b"", "saves/state": b"mine"}
    kept["firmware/__init__.py"] = f'VERSION = "{VERSION}"'.encode()
    kept["firmware/games/baccarat/game.py"] = b""
    poker = ["games/my_poker/game.mpy", "games/my_poker/art/a.bin", "lib/games/my_poker/game.py"]
    blank.put(kept | dict.fromkeys(poker, b"ab"))
    for name, complaint in ("sudoku", "a part of Punto"), ("../saves", "It has dice, my_poker."):
        assert complaint in blank.punto("flash", "--remove-game=dice", "--remove-game", name).stderr
    listed = blank.punto("flash", "--remove-game", "My-Poker", "--list-games").stdout.splitlines()
    assert listed[0].startswith("Removed my_poker.")
    assert [listed[1].split(), listed[-1].split()] == [
        ["baccarat", "built", "in"],
        ["dice", "5", "bytes"],
    ]
    assert without(blank.files(), "boot.py") == kept
    assert blank.punto("flash", "--list-games", "--erase").exit_code == 2


def test_an_entry_file_that_its_owner_edited_is_backed_up():
    edited = (RELEASE_1 / "main.py.txt").read_bytes() + b"print('mine')\n"
    present = {"main.py": remote.Entry(len(edited), remote.digest(edited))}
    assert make_plan(COMPILED, present, ["main.py"]).back_up == {"main.py": "main.py.bak"}


def test_look_ups_take_far_fewer_reads_than_if_files_were_written_in_place(plug_in, tree, tmp_path):
    tree |= {f"firmware/ui/part{number}.mpy": bytes(200) for number in range(10)}
    assert plug_in(data=tmp_path).flash().exit_code == 0
    staged, in_place = tmp_path / "flash.img", tmp_path / "other.img"
    flash_image.write(in_place, tree | {"config.json": b'{"board": "reference"}'})
    reads = flash_image.reads_to_look_up
    assert reads(staged, tree) < 0.75 * reads(in_place, tree)


def test_other_peoples_programs_are_stopped_and_backed_up(blank):
    theirs = {"main.py": b"import time\nwhile True: time.sleep(1)", "boot.py": b"print('hello')"}
    blank.put(theirs | {"main.py.bak": b"older", "firmware/app.py": b"somebody's"})
    assert "main.py as main.py.bak2" in blank.flash().stdout
    assert installed(blank) == COMPILED | {
        "boot.py.bak": theirs["boot.py"],
        "main.py.bak": b"older",
        "main.py.bak2": theirs["main.py"],
        "firmware.bak/app.py": b"somebody's",
    }


def test_a_boot_py_that_never_ends_does_not_lock_it_out(blank, monkeypatch):
    monkeypatch.setattr(control, "_ANSWER_S", 2)
    blank.put({"boot.py": b"while True: pass"})
    assert blank.flash().exit_code == 0


def test_networks_are_added_intact_and_other_settings_stay(blank):
    old = {"wifi": {"ssid": "Home", "password": "first"}, "verify": False, "note": "mine"}
    blank.put({"config.json": json.dumps(old).encode("utf-16")})
    ssid, password = " Café 'Z' 🎲", " p\"a\\ss'wörd $(x) \x03 "
    results = [
        blank.flash("--ssid", ssid, input="wrong\n"),
        blank.flash("--ssid", ssid, env={"PUNTO_WIFI_PASSWORD": password}),
    ]
    networks = [{"ssid": ssid, "password": password}, old["wifi"]]
    with blank.remote() as board:
        as_parsed = board.evaluate("__import__('json').load(open('config.json'))")
    assert as_parsed == old | {"board": "reference", "wifi": networks}
    assert not any(word in each.output for each in results for word in ("wörd", "wrong", "first"))


def test_source_is_copied_where_the_mpy_versions_differ(blank, tree):
    blank.put(COMPILED)
    tree["firmware/__init__.mpy"] = b"M\x07"
    assert "Copying source" in blank.flash().stdout
    assert installed(blank) == SOURCE


@pytest.mark.parametrize(
    "cut_at",
    [
        "'/config.json', '",
        "'/firmware/app.mpy', '",
        "'/firmware/assets/all.bin', '",
        "'/punto.main', '/main.py'",
    ],
    ids=["config", "module", "end-of-a-long-file", "last-step"],
)
def test_a_run_cut_short_boots_no_mixture_and_is_mended(blank, monkeypatch, cut_at):
    blank.put(dict.fromkeys(COMPILED, b"older") | ENTRY)
    send, refused = SerialTransport.exec_raw_no_follow, []

    def send_until_unplugged(transport, code):
        if refused or cut_at in code:
            refused.append(code)
            transport.serial.write(b"\x05A\x01half of a comm")
            raise OSError("unplugged")
        send(transport, code)

    with monkeypatch.context() as patch:
        patch.setattr(SerialTransport, "exec_raw_no_follow", send_until_unplugged)
        assert "run the same command again" in blank.flash().stderr
    assert "main.py" not in blank.files()
    assert blank.flash().exit_code == 0
    assert installed(blank) == COMPILED


def test_a_file_damaged_on_the_way_never_replaces_a_good_one(blank, tree, monkeypatch):
    blank.put(COMPILED | {"config.json": b'{"board": "reference"}'})
    tree["firmware/app.mpy"] = b"M\x06 newer"
    with monkeypatch.context() as patch:
        patch.setattr(remote.base64, "b64encode", lambda chunk: b"bm9pc2U=")
        assert "firmware/app.mpy was damaged" in blank.flash().stderr
    assert blank.files()["firmware/app.mpy"] == COMPILED["firmware/app.mpy"]


def test_refusals_leave_the_board_as_it_was(blank, tree):
    before = blank.files()
    wrong_chip = blank.punto("flash", "--board", "m5stack-core")
    assert "chip is ESP32S2. Choose --board reference or feather-s2-reverse" in wrong_chip.stderr
    tree["firmware/assets/huge.bin"] = bytes(2_100_000)
    assert "no room on the board" in blank.flash().stderr
    broken = {"config.json": b'{"wifi": {"password": "hunter2",}'}
    blank.put(broken)
    result = blank.flash()
    assert (result.exit_code, "not valid JSON" in result.stderr) == (1, True)
    assert "hunter2" not in result.output
    assert blank.files() == before | broken


def test_a_completely_full_flash_is_refused_and_not_changed(plug_in, tree, tmp_path):
    (tmp_path / "flash.img").write_bytes(b"\xff" * 4096 * 40)
    small = plug_in(data=tmp_path)
    small.put(COMPILED)
    with small.remote() as board:
        board.evaluate(f"exec({FILL_THE_FLASH!r})")
        assert board.evaluate("os.statvfs('/')[3]") > 4_000_000_000
    before = bytes(small.board.hardware.flash.blocks)
    tree["firmware/assets/all.bin"] = bytes(8000)
    assert "0 KB is free. Nothing was changed" in small.flash().stderr
    assert bytes(small.board.hardware.flash.blocks) == before


def test_flash_that_fills_up_in_mid_copy_is_explained(blank):
    blank.board.hardware.set_fault("flash-full", True)
    assert "no room on the board" in blank.flash().stderr


@pytest.mark.parametrize("started_in", ["boot.py", "main.py"])
def test_a_watchdog_that_another_program_started_does_not_cut_the_copy(blank, tree, started_in):
    program = {"boot.py": b"", "main.py": b"import time\nwhile True: dog.feed(); time.sleep(0.1)"}
    start = b"import machine\ndog = machine.WDT(timeout=1500)\n"
    blank.put(program | {started_in: start + program[started_in]})
    tree["firmware/assets/large.bin"] = bytes(40_000)  # Its erases alone outlast that timeout.
    assert blank.flash().exit_code == 0


def test_a_ctrl_c_lost_as_the_port_resets_the_board_is_sent_again(plug_in, monkeypatch):
    desk = plug_in(resets_on_open=True)
    monkeypatch.setattr(control, "_ANSWER_S", 1.5)
    desk.put({"main.py": b"import time\nwhile True: time.sleep(1)"})
    assert desk.flash().exit_code == 0
