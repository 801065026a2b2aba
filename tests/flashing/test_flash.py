"""`punto flash` against real MicroPython and littlefs, with a tree small enough to send often."""

import json

import pytest
from mpremote.transport_serial import SerialTransport

from punto.flashing import remote, trees
from sim import build

ENTRY = {name: (build.entry_folder() / name).read_bytes() for name in build.ENTRY_FILES}
MODULES = ("__init__", "app", "log", "ui/font", "ui/screen")
SOURCE = {f"firmware/{name}.py": b"# " + name.encode() for name in MODULES} | ENTRY
COMPILED = {f"firmware/{name}.mpy": b"M\x06" + name.encode() for name in MODULES} | ENTRY
COMPILED["firmware/assets/all.bin"] = bytes(range(256)) * 30


@pytest.fixture(autouse=True)
def tree(monkeypatch):
    compiled_tree = dict(COMPILED)
    monkeypatch.setattr(
        trees, "tree_with", lambda game, compiled: compiled_tree if compiled else SOURCE
    )
    return compiled_tree


def without(files, *names):
    return {path: content for path, content in files.items() if not path.startswith(names)}


def test_an_update_sends_what_changed_and_removes_only_what_is_ours_and_stale(blank, tree):
    theirs = {"saves/state": b"mine", "lib/umqtt.py": b"x", "lib/main.py": b"y", "games/a/b": b"z"}
    theirs["config.json"] = b'{ "Board": "reference",  "panel": {"bgr": true} }'
    stale = {
        "firmware/app.py": b"hides",
        "firmware/gone/old.mpy": b"",
        "lib/boot.py": ENTRY["boot.py"],
    }
    stale |= {f"lib/{name}": b"older" for name in without(SOURCE, *ENTRY)}
    blank.put(COMPILED | theirs | stale)
    tree["firmware/log.mpy"] = b"M\x06 newer"
    assert "Sent 1 of 8 files" in blank.flash().stdout
    assert blank.files() == tree | theirs


def test_other_peoples_programs_are_stopped_and_backed_up(blank):
    theirs = {"main.py": b"import time\nwhile True: time.sleep(1)", "boot.py": b"print('hello')"}
    blank.put(theirs | {"main.py.bak": b"older", "firmware/app.py": b"somebody's"})
    assert "main.py as main.py.bak2" in blank.flash().stdout
    assert without(blank.files(), "config") == COMPILED | {
        "boot.py.bak": theirs["boot.py"],
        "main.py.bak": b"older",
        "main.py.bak2": theirs["main.py"],
        "firmware.bak/app.py": b"somebody's",
    }


def test_a_boot_py_that_never_ends_does_not_lock_it_out(blank):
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
    assert without(blank.files(), "config") == SOURCE


@pytest.mark.parametrize("calls", [9, 11, 14])
def test_a_run_cut_short_boots_no_mixture_and_is_mended(blank, monkeypatch, calls):
    blank.put(dict.fromkeys(COMPILED, b"older") | ENTRY)
    send, made = SerialTransport.exec_raw_no_follow, []

    def send_until_unplugged(transport, code):
        made.append(code)
        if len(made) > calls:
            transport.serial.write(b"\x05A\x01half of a comm")
            raise OSError("unplugged")
        send(transport, code)

    with monkeypatch.context() as patch:
        patch.setattr(SerialTransport, "exec_raw_no_follow", send_until_unplugged)
        assert "run the same command again" in blank.flash().stderr
    assert "main.py" not in blank.files()
    assert blank.flash().exit_code == 0
    assert without(blank.files(), "config") == COMPILED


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


def test_flash_that_fills_up_in_mid_copy_is_explained(blank):
    blank.board.hardware.set_fault("flash-full", True)
    assert "no room on the board" in blank.flash().stderr


def test_a_ctrl_c_lost_to_a_reset_is_sent_again(blank, monkeypatch):
    blank.put({"main.py": b"import time\nwhile True: time.sleep(1)"})
    open_port, lost = remote.ports.open_port, []

    def open_and_reset(port):
        transport = open_port(port)
        write = transport.serial.write
        transport.serial.write = lambda data: write(data) if len(lost) > 1 else lost.append(data)
        return transport

    monkeypatch.setattr(remote.ports, "open_port", open_and_reset)
    monkeypatch.setattr(remote, "_ANSWER_S", 1.5)
    assert blank.flash().exit_code == 0
    assert lost[0] == b"\r\x03"
