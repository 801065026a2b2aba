"""Linking must change what the firmware costs, and nothing else."""

import ast
import json
import subprocess

import pytest

from firmware.storage import record
from sim import build
from sim.errors import SimulatorError
from sim.linker import Plan, link
from sim.runtimes import micropython_executable

SOURCES = {
    "firmware": "",
    "firmware.units": "SIZE = 6 * 7\nLABEL = 'wide'\n",
    "firmware.maths": (
        "from firmware.units import SIZE\n"
        "class Counter:\n"
        "    def __init__(self, first):\n"
        "        self._running_total = first\n"
        "    def add_some(self, amount=SIZE):\n"
        "        self._running_total += amount\n"
        "        return self._running_total\n"
        "\n\n"
        "def fail_loudly():\n"
        "    raise ValueError\n"
    ),
    "firmware.top": (
        "from firmware import maths, units\n"
        "def run():\n"
        "    from firmware import rare\n"
        "    counter = maths.Counter(1)\n"
        "    label = f'{units.LABEL!r:>8}'\n"
        "    print(counter.add_some(), counter.add_some(amount=2), label, rare.word())\n"
        "    maths.fail_loudly()\n"
    ),
    "firmware.rare": "def word():\n    return 'caf\\xe9 {}'\n",
}
PLAN = Plan(["firmware.top"], [], ["firmware.units"], ["firmware.top"], ["firmware.top"], ["run"])


def run_on_micropython(sources, folder):
    files = {f"{name.replace('.', '/')}.py": text.encode() for name, text in sources.items()}
    files["firmware/__init__.py"] = files.pop("firmware.py")
    build.write_tree(files, folder)
    command = [micropython_executable(), "-c", "from firmware.top import run; run()"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_linked_code_does_what_its_source_does(tmp_path):
    linked = link(SOURCES, PLAN)
    for name, sources in ("source", SOURCES), ("linked", linked.sources):
        result = run_on_micropython(sources, tmp_path / name)
        assert result.stdout.splitlines()[0] == "43 45   'wide' café {}"
    assert "firmware.maths" not in linked.sources
    assert "_running_total" not in linked.sources["firmware.top"]


def test_a_line_of_a_joined_module_leads_back_to_its_source():
    linked = link(SOURCES, PLAN)
    lines = linked.sources["firmware.top"].split("\n")
    assert linked.origin("firmware.top", lines.index("    raise ValueError") + 1) == (
        "firmware.maths",
        11,
    )


def test_a_public_module_keeps_its_constants_for_other_peoples_games():
    assert "SIZE = 42" in link(SOURCES, PLAN).sources["firmware.units"]


def test_a_clash_of_names_is_refused_with_both_owners():
    clashing = SOURCES | {"firmware.top": SOURCES["firmware.top"] + "def fail_loudly(): pass\n"}
    with pytest.raises(SimulatorError, match=r"firmware\.maths and firmware\.top .* 'fail_loudly'"):
        link(clashing, PLAN)


def test_every_raise_in_the_firmware_can_be_traced_to_its_own_line():
    files = build.firmware_files()
    linked = build.linked(files)
    for module, text in linked.sources.items():
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Raise):
                origin, line = linked.origin(module, node.lineno)
                assert (
                    "raise"
                    in files[origin.replace(".", "/") + ".py"].read_text().split("\n")[line - 1]
                )


@pytest.mark.parametrize(
    ("game", "options"),
    [("baccarat", {}), ("sudoku", {})]
    + [("blackjack", {"preset": name}) for name in ("casino", "classic", "arcade")],
)
def test_source_and_linked_firmware_save_the_same_fields(play, tmp_path, game, options):
    def shape(value):
        return (
            {key: shape(part) for key, part in value.items()} if isinstance(value, dict) else None
        )

    shapes = []
    for runtime in "cpython", "micropython":
        player = play(runtime=runtime, game=game, game_options=options, data=tmp_path / runtime)
        player.press("center", "top", "top", "top", "top")
        lines = record.parse((tmp_path / runtime / "flash/saves/state").read_bytes())
        shapes.append({name: shape(json.loads(line[len(name) :])) for name, line in lines.items()})
    assert shapes[0] == shapes[1] and f"game.{game}" in shapes[0]
