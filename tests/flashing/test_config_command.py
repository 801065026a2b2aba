import json
import os
import re
import subprocess
import sys

import pytest

from punto import options
from tests.flashing.desk import run_punto


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(options, "default_data", lambda: tmp_path)
    (tmp_path / "flash").mkdir()
    return tmp_path / "flash/config.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_set_changes_one_key_however_the_file_was_saved(file, encoding):
    file.write_text('{\r\n"Panel": {"BGR": false, "invert": true},\r\n"note": "é"}\r\n', encoding)
    result = run_punto("config", "set", "Panel.bgr", "YES")
    assert json.loads(file.read_bytes()) == {"panel": {"bgr": True, "invert": True}, "note": "é"}
    assert 'unknown key "note"' in result.stderr
    shown = run_punto("config", "show").stdout
    assert re.search(r"panel.bgr +true\n", shown)
    assert re.search(r"panel.width +160 +\(default\)\n", shown)
    assert run_punto("config", "unset", "note").stderr == ""


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("bgr true", "did you mean panel.bgr?"),
        ("pins.top 38 panel.polarity 1", "there is no key 'panel.polarity'"),
        ("log on bgr true", "did you mean panel.bgr?"),
        ("wifi.ssid Home wifi.pasword hunter2", "did you mean wifi.password?"),
        ("wifi.ssid Home hunter2", "word 3 is not a key"),
        ("log on panel.bgr=true", "put a space"),
        ("panel.bgr=true", "put a space"),
        ("panel.bgr", "needs a value"),
        ("panel.rotation 45", "must be one of 0, 90, 180, 270"),
        ("pins.dc 46", "GPIO46 is input only"),
        ("pins.top 39", "are both GPIO39"),
        ("board uno", "`punto boards` lists them"),
        ("wifi.password hunter2", "needs an ssid"),
        ("wifi.3.ssid Far", "the next network is wifi.1"),
        ("wifi.ssid Home wifi.password my hunter2 words", "in quotes"),
        ("wifi.ssid Home wifi.password " + "hunter2" * 10, "longer than 64 bytes"),
        ("log on --data . --port auto", "not both"),
    ],
)
def test_a_wrong_call_is_explained_and_changes_nothing(file, words, message):
    result = run_punto("config", "set", *words.split())
    assert (result.exit_code, file.exists()) == (2, False)
    assert message in result.stderr
    assert "hunter2" not in result.output


@pytest.mark.parametrize("content", [b'{"wifi": hunter2', b"[]", b"\xff\xff\xff", b" " * 5000])
def test_a_broken_file_is_never_overwritten(file, content):
    file.write_bytes(content)
    for words in ["show"], ["set", "log", "true"], ["unset", "log"]:
        result = run_punto("config", *words)
        assert (result.exit_code, "Nothing was changed" in result.stderr) == (1, True)
        assert "hunter2" not in result.output
    assert file.read_bytes() == content


def test_networks_are_kept_by_number_and_no_password_is_shown(file):
    file.write_text('{"password": "hunter2"}')
    results = [
        run_punto("config", "set", "wifi.ssid", "007", "wifi.password", "-hunter2"),
        run_punto("config", "set", "wifi.2.ssid", "Café"),
        run_punto("config", "show"),
    ]
    networks = [{"ssid": "007", "password": "-hunter2"}, {"ssid": "Café"}]
    assert json.loads(file.read_bytes())["wifi"] == networks
    assert re.search(r"wifi.1.password +\(hidden\)\nwifi.2.ssid +Café\n", results[-1].stdout)
    assert not any("hunter2" in result.output for result in results)
    run_punto("config", "unset", "wifi.1")
    assert json.loads(file.read_bytes())["wifi"] == networks[1:]


def test_a_password_typed_at_a_terminal_is_not_echoed(file, monkeypatch):
    monkeypatch.delenv("PUNTO_WIFI_PASSWORD", raising=False)
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "punto", "config", "set", "--data", file.parent.parent]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    words = ["wifi.ssid", "Home", "wifi.password"]
    with subprocess.Popen(command + words, start_new_session=True, **streams):
        os.close(terminal)
        shown = b""
        while not shown.endswith(b": "):
            shown += os.read(keyboard, 1000)
        os.write(keyboard, b"hunter2\n")
        while b"Set wifi" not in shown:
            shown += os.read(keyboard, 1000)
    os.close(keyboard)
    assert b"hunter2" not in shown
    assert json.loads(file.read_bytes())["wifi"]["password"] == "hunter2"


def test_the_simulator_plays_with_what_was_set(punto, tmp_path):
    run_punto("config", "set", "--data", tmp_path, "pins.top", "39", "pins.center", "38")
    player = punto(data=tmp_path)
    player.press("top")
    player.press_until("center", "REPLAY")
    assert player.events("coup")[0]["bets"] == {"player": 1000}
