"""Whatever worked with release 1 still works. Only a step in CHANGELOG.md may edit this folder.

Each script in `scripts/` starts with its command line. Beside it is what release 1 logged for it,
less all that is not public: wording, pixels, times, counts, and cards that depend on timing.
`device/` is a data folder that release 1 saved, and `outside/` a game that was written for it.
"""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

HERE = Path(__file__).parent
SCRIPTS = sorted((HERE / "scripts").glob("*.txt"))
RUNTIME_OPTIONS = {
    "cpython": ["--runtime", "cpython"],
    "micropython": ["--runtime", "micropython", "--heap", "112000"],
}
RECORDED_KINDS = {"boot", "coup", "round", "fresh_start", "crash"}
DOCUMENTED_FIELDS = {
    "boot": "board bankroll game",
    "screen": "name text",
    "coup": "player banker winner bets net bankroll source deck_id shoe",
    "round": "hands dealer net bankroll",
    "fresh_start": "bankroll",
    "trouble": "text",
    "stats": "spi_bytes http_requests flash_writes time_ms open_sockets heap_used",
}
FIELDS_OF_SCREENS = {"MENU": "items cursor taps holds", "GRID": "cursor taps holds", "OFF": ""}


def punto_play(options, script, folder):
    return subprocess.run(
        [sys.executable, "-m", "punto", "play", "--headless", *options],
        input=script,
        cwd=folder,
        capture_output=True,
        text=True,
    )


def of_kind(log, *kinds):
    return [event for event in log if event["event"] in kinds]


def as_if_never_stocked(log):
    """Without PSRAM a shoe takes a restart, and the game then begins again just as it did."""
    kept = []
    for event, following in zip(log, [*log[1:], None], strict=True):
        if event["event"] != "stocked":
            kept.append(event)
        elif kept[-1]["event"] == "entered":
            assert kept.pop() == following
    return kept


def check_events(log, recorded):
    """The same events come in the same order. A later release may add fields, and new kinds."""
    kinds = *RECORDED_KINDS, "stocked", *(event["event"] for event in recorded)
    logged = as_if_never_stocked(of_kind(log, *kinds))
    assert [event["event"] for event in logged] == [event["event"] for event in recorded]
    for event, expected in zip(logged, recorded, strict=True):
        assert {field: event[field] for field in expected} == expected


def check_screens(log, recorded):
    """The same screens come in the same order. A later release may show others between them."""
    shown = [event["name"] for event in of_kind(log, "screen")]
    position = 0
    for number, name in enumerate(recorded):
        assert name in shown[position:], f"no {name} after {' '.join(recorded[:number])}"
        position = shown.index(name, position) + 1


def check_fields(log):
    for event in log:
        fields = DOCUMENTED_FIELDS.get(event["event"], "").split()
        if event["event"] == "screen":
            fields += FIELDS_OF_SCREENS.get(event["name"], "taps holds").split()
        assert set(fields) <= set(event), event


@pytest.mark.parametrize("runtime", RUNTIME_OPTIONS)
@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_a_script_plays_as_it_did(path, runtime, tmp_path):
    shutil.copytree(HERE, tmp_path, dirs_exist_ok=True)
    script = path.read_text()
    options = shlex.split(script.splitlines()[0].removeprefix("# punto play"))
    played = punto_play(options + RUNTIME_OPTIONS[runtime], script, tmp_path)
    assert played.returncode == 0, played.stderr

    log = [json.loads(line) for line in played.stdout.splitlines()]
    recorded = json.loads(path.with_suffix(".json").read_text())
    check_events(log, recorded["events"])
    check_screens(log, recorded["screens"].split())
    check_fields(log)
    commands = script.splitlines()
    assert len(of_kind(log, "stats")) == commands.count("stats")
    if "shot replay.png" in commands:
        assert Image.open(tmp_path / "replay.png").size == (160, 128)
    if "--fault" in options:
        assert of_kind(log, "trouble")
    if "--data" in options:
        check_saved_device(tmp_path / "device")


def check_saved_device(device):
    """Nothing was set aside, and the journal has two saved hands before the three new ones."""
    assert not list(device.glob("flash/saves/damaged-*"))
    command = [sys.executable, "-m", "punto", "history", "--data", device, "--csv"]
    history = subprocess.check_output(command, text=True).splitlines()
    recorded = (HERE / "history.csv").read_text().splitlines()
    assert len(history) == len(recorded)
    for row, recorded_row in zip(history, recorded, strict=True):
        assert row.startswith(recorded_row)  # A later release may add columns.


@pytest.mark.parametrize(("script", "status"), [("expect No such words", 1), ("press side", 2)])
def test_a_script_that_fails_has_its_exit_status(script, status, tmp_path):
    played = punto_play(["--game", "sudoku", "--seed", "1"], script, tmp_path)
    assert played.returncode == status
    assert "line 1" in played.stderr
