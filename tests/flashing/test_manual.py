"""What the manual, package.json and diagram.json say is what the code does."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from art import package
from firmware.boards import catalog
from punto.device import config_file, wiring
from punto.flashing import download
from punto.testing.devices import BOARD_HEAP
from sim import build
from tests.flashing import flash_image
from tests.flashing.desk import run_punto

WIRED_BY_HAND = "reference", "devkitc-ili9341", "devkitc-st7735", "c3-st7735"
ROOT = build.PACKAGES
FLASHING = (ROOT / "docs/flashing.md").read_text(encoding="utf-8")
CONFIG = (ROOT / "docs/config.md").read_text(encoding="utf-8")


def block(text, after, language="sh"):
    return re.search(rf"{after}\n.*?```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.mark.starts_first
def test_each_plain_mpremote_route_ends_in_a_hand(plug_in, tmp_path):
    checkout = build.firmware_files() | {"package.json": package.FILE}
    build.write_tree({name: path.read_bytes() for name, path in checkout.items()}, tmp_path)
    (tmp_path / "config.json").write_text(block(FLASHING, "## With plain mpremote", "json"))
    shutil.copytree(ROOT / "examples/hilo", tmp_path / "examples/hilo")
    # Source needs more than a plain ESP32's heap. In this much, it too fetches through the stage.
    heaps = {"Compiled": BOARD_HEAP, "Source": 200_000, "mip": 200_000}
    # `mpremote cp` skips a file that is there already, and these would be most of its work.
    large = {name: path for name, path in checkout.items() if path.stat().st_size > 50_000}
    for route in "Compiled", "Source":
        (tmp_path / route).mkdir()
        flash_image.write(tmp_path / route / "flash.img", build.contents(large, compiled=False))
    desks = {
        route: plug_in(board="devkitc-st7735", heap=heap, data=tmp_path / route)
        for route, heap in heaps.items()
    }

    def follow(route):
        desk = desks[route]
        for line in block(FLASHING, f"### {route}").splitlines():
            program, words = line.split(maxsplit=1)
            if program == "mpremote":
                desk.mpremote(words, cwd=tmp_path)
            else:
                subprocess.run([sys.executable, "-m", *shlex.split(line)], cwd=tmp_path, check=True)
        return desk.play_a_hand_from_the_stage()["board"]

    with ThreadPoolExecutor(len(desks)) as pool:  # mpremote spends most of its time asleep.
        outcomes = dict(zip(desks, pool.map(follow, desks), strict=True))
    assert outcomes == dict.fromkeys(desks, "devkitc-st7735")
    player = desks["Compiled"].player
    player.menu("Games", "Hilo")
    assert player.events("boot")[-1]["game"] == "hilo"


def test_package_json_lists_every_file():
    assert package.FILE.read_text() == package.package(), "run `python -m art.package`"
    sources = [source for _, source in json.loads(package.package())["urls"]]
    assert {"main.py", "firmware/assets/roots.pem", "firmware/app.py"} < set(sources)


def test_the_wiring_tables_are_the_profiles():
    documented = {}
    for table in re.findall(r"^\| Pin .*?\n\n", FLASHING, re.DOTALL | re.MULTILINE):
        lines = table.strip().splitlines()
        heading, _, *rows = ([cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines)
        for column, name in enumerate(heading[1:], 1):
            documented[name] = {row[0]: row[column] for row in rows if row[column]}
    assert documented == {name: wiring.wires(name) for name in WIRED_BY_HAND}


def test_the_manual_names_every_board_and_its_build():
    rows = re.findall(r"^\| `([\w-]+)` \|.*\| (ESP32_\S+) \|$", FLASHING, re.MULTILINE)
    builds = {name: download.file_name(name).rsplit("-", 2)[0] for name in catalog.NAMES}
    assert dict(rows) == builds


def test_punto_boards_lists_every_wire():
    sections = run_punto("boards").stdout.split("\n\n")
    for name, section in zip(catalog.NAMES, sections[:-1], strict=True):
        assert section.startswith(name + ":")
        listed = {pin: int(number) for pin, number in re.findall(r"(\w+) GPIO(\d+)", section)}
        pins = catalog.profile(name)["pins"]
        assert listed == {pin: number for pin, number in pins.items() if number is not None}
    assert (
        "top GPIO0 to GND, center GPIO1 to 3V3" in run_punto("boards", "feather-s3-reverse").stdout
    )


def test_the_wokwi_diagram_is_wired_as_the_profile():
    diagram = json.loads((ROOT / "diagram.json").read_text())
    profile = catalog.profile("devkitc-ili9341")
    ends = {"sck": "SCK", "mosi": "MOSI", "cs": "CS", "dc": "D/C", "rst": "RST"}
    wanted = {"panel:VCC": "3V3", "panel:LED": "3V3", "panel:GND": "GND"}
    wanted |= {"$serialMonitor:RX": "TX", "$serialMonitor:TX": "RX"}
    for name, pin in profile["pins"].items():
        if name in ends:
            wanted[f"panel:{ends[name]}"] = str(pin)
        elif pin is not None:
            rail = {"low": "GND", "high": "3V3"}[profile["buttons"][name]]
            wanted |= {f"{name}:1.l": str(pin), f"{name}:2.l": rail}
    wires = [(far, re.sub(r"^esp:|\.\d$", "", near)) for near, far, *_ in diagram["connections"]]
    assert sorted(wires) == sorted(wanted.items())
    parts = {part["id"]: part["type"] for part in diagram["parts"]}
    assert parts == {
        "esp": "board-esp32-devkit-c-v4",
        "panel": "wokwi-" + profile["panel"]["driver"],
    } | dict.fromkeys(("top", "center", "bottom"), "wokwi-pushbutton")


def test_every_config_key_is_documented_and_every_documented_key_exists():
    assert [key for key in config_file.known_keys() if f"`{key}`" not in CONFIG] == []
    named = re.findall(r"`((?:pins|panel|buttons|wifi)\.[a-z_]+)`", CONFIG + FLASHING)
    assert set(named) <= set(config_file.known_keys())


def test_the_config_pages_examples_work(tmp_path):
    assert config_file.problems(json.loads(block(CONFIG, "# The config", "json"))) == []
    states = []
    for line in block(CONFIG, "## Commands").splitlines():
        result = run_punto(*shlex.split(line)[1:], "--data", tmp_path, input="typed\n")
        assert (result.exit_code, result.stderr) == (0, "")
        states += [json.loads(file.read_text()) for file in tmp_path.glob("flash/config.json")]
    network = {"wifi": {"ssid": "My network", "password": "typed"}}
    assert states[-2:] == [network | {"pins": {"top": 39, "center": 38}}, network]


def test_a_build_replaces_an_earlier_one_and_nothing_else(tmp_path):
    mine = tmp_path / "project/main.py"
    build.write_tree({"main.py": b"mine"}, mine.parent)
    assert "not from an earlier build" in run_punto("build", mine.parent).stderr
    assert mine.read_bytes() == b"mine"
    earlier = {"firmware/money.mpy": b"", "firmware/gone.mpy": b"", "config.json": b"{}"}
    build.write_tree(earlier | {"games/hilo/gone.mpy": b""}, tmp_path)
    assert run_punto("build", tmp_path, "--game", ROOT / "examples/hilo").exit_code == 0
    assert [name for name in earlier if not (tmp_path / name).exists()] == ["firmware/gone.mpy"]
    assert not (tmp_path / "games/hilo/gone.mpy").exists()
    assert not list((tmp_path / "firmware").rglob("*.py"))
