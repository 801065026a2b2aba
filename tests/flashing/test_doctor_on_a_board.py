"""`punto doctor --port` against the virtual board."""

import json
import re
import shutil

import pytest

from punto.flashing.remote import Remote
from tests.flashing.desk import run_punto

SECRET = "hunter2hunter2"
NETWORK = {"wifi": {"ssid": "Home", "password": SECRET}}


def findings(result):
    """Each step's mark and words, by its name."""
    steps = re.findall(r"^(ok  |FAIL)  (.{12})  (.*(?:\n {20}.*)*)", result.stdout, re.MULTILINE)
    return {name.strip(): f"{mark.strip()} {words}" for mark, name, words in steps}


@pytest.fixture
def secure(plug_in, flashed_data, tmp_path):
    """A flashed board with a plain ESP32's heap, and a card service that speaks HTTPS."""
    return plug_in(data=shutil.copytree(flashed_data, tmp_path / "board"), https=True, heap=112_000)


def test_a_healthy_board_passes_every_step_and_its_flash_is_not_written(secure, monkeypatch):
    hardware = secure.board.hardware
    from_a_phone = json.dumps({"format": 1, "networks": [NETWORK["wifi"]]}).encode()
    secure.put({"networks.json": from_a_phone, "more/roots.pem": hardware.stand_in.root_pem})
    secure.play_a_hand()
    run, writes, pictures = Remote.run, set(), []

    def run_and_look(remote, code, *seconds):
        output = run(remote, code, *seconds)
        writes.add(hardware.flash.operations)
        if "full_screen" in code:
            run(remote, "import time; time.sleep_ms(1)")  # The panel's model catches up meanwhile.
            pictures.append(secure.player.picture())
        return output

    monkeypatch.setattr(Remote, "run", run_and_look)
    result = secure.punto("doctor")

    assert result.exit_code == 0, result.output
    wanted = {
        "Chip": "ok ESP32S2 ",
        "MicroPython": r"ok 1\.\d+\.\d+",
        "PSRAM": "ok none in use",
        "Punto": r"ok [\d.]+, as reference",
        "Config": "ok no problems",
        "Heap": r"ok [\d,]+ bytes free, and [\d,]+ with baccarat loaded",
        "Flash read": r"ok \d+ microseconds",
        "Full screen": r"ok \d+ ms",
        "Wi-Fi": "ok joined Home",
        "Clock": r"ok 20[2-9]\d-\d\d-\d\d \d\d:\d\d UTC",
        "Certificate": "ok in date",
        "Fetch": "ok a whole shoe from https://",
    }
    found = findings(result)
    assert list(found) == list(wanted)
    assert [name for name in wanted if not re.match(wanted[name], found[name])] == []
    before, after = re.findall(r"[\d,]{3,}", found["Heap"])[:2]
    assert int(before.replace(",", "")) > int(after.replace(",", "")) + 30_000
    assert SECRET not in result.output
    assert len(writes) == 1
    assert len(pictures[0].getcolors(1 << 16)) > 2


def test_it_fetches_as_the_game_does_with_the_same_requests_and_no_more_heap(secure):
    hardware, needs = secure.board.hardware, []
    memory, requests = hardware.memory, hardware.stand_in.requests
    note_need = memory.note_need

    def note_need_before_tls(board_bytes):
        if memory.has_radio_started and not hardware.internet.handshakes:
            needs.append(board_bytes)
        note_need(board_bytes)

    def work_done():
        work = [re.sub(r"/\w{12}/|/new/|\?deck_count=8", "", path) for path in requests]
        done = work, len(hardware.internet.handshakes), max(needs)
        for record in requests, hardware.internet.handshakes, needs:
            record.clear()
        return done

    memory.note_need = note_need_before_tls
    secure.player.settle()  # Its first stage fails, as it does not trust the stand-in's root.
    work_done()
    secure.put({"config.json": json.dumps(NETWORK | {"verify": False}).encode()})
    assert secure.board.run(30_000, lambda: secure.player.sees("online"))
    *by_game, games_heap = work_done()
    found = findings(secure.punto("doctor"))
    *by_doctor, doctors_heap = work_done()
    assert found["Fetch"].startswith("ok a whole shoe")
    assert by_doctor == by_game
    assert games_heap - 3000 < doctors_heap <= games_heap

    hardware.set_fault("tls-memory", True)
    assert findings(secure.punto("doctor"))["Fetch"].startswith("FAIL No memory for TLS")


def test_a_step_that_fails_is_named_with_what_to_do(secure):
    """The board has only its shipped roots, so the stand-in's certificate is a stranger's."""
    secure.put({"config.json": json.dumps(NETWORK | {"pins": {"dc": 27}}).encode()})
    result = secure.punto("doctor")
    found = findings(result)
    assert re.match(r"FAIL .*GPIO27 is taken.*\s+Mend it", found["Config"])
    assert re.match(r"FAIL .*unknown root.*\s+See Root certificates", found["Certificate"])
    assert "Fetch" not in found
    assert (result.exit_code, "failed: Config, Certificate." in result.stderr) == (1, True)


def test_a_damaged_file_and_a_radio_that_fails_are_reported_without_the_password(flashed):
    flashed.board.stops_on_crash = False
    flashed.board.hardware.set_fault("wifi-memory", True)
    damage = {"firmware/games/baccarat/game.mpy": b"junk"}
    flashed.put(damage | {"config.json": json.dumps(NETWORK).encode()})
    result = flashed.punto("doctor")
    found = findings(result)
    assert re.match(r"FAIL ValueError: incompatible .mpy file\s+File ", found["Heap"])
    assert found["Full screen"].startswith("ok")
    assert found["Wi-Fi"].startswith("FAIL Wi-Fi cannot start")
    assert SECRET not in result.output


def test_a_board_without_punto_is_told_to_flash(blank):
    found = findings(blank.punto("doctor"))
    assert list(found) == ["Chip", "MicroPython", "PSRAM", "Punto"]
    assert re.match(r"FAIL it is not installed.*\s+Run `punto flash`", found["Punto"])


def test_a_services_options_do_not_go_with_a_port():
    result = run_punto("doctor", "--port", "auto", "--api", "http://127.0.0.1:1")
    assert (result.exit_code, "give only --port" in result.stderr) == (2, True)
