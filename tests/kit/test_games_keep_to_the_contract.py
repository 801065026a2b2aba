"""Punto's own games and examples use only what docs/game-reference.md promises to any game."""

import ast
import re

import pytest

from tests.kit.contract import OBJECTS, ROOT, documented

PROMISED, INTERNAL = documented()
MODULES = {module for module, _ in PROMISED}
MEMBERS = {name: member for (_, name), member in PROMISED.items() if "." in name}
HIDDEN_MEMBERS = {name.partition(".")[2] for _, name in INTERNAL if "." in name}

# There are no types to go by here, so objects are known by their annotations and by their names.
USUAL_NAMES = {name: name for name in OBJECTS.values()} | {"still": "screen", "frame": "screen"}
FOLDERS = [
    *(path.parent for path in sorted(ROOT.glob("firmware/games/*/game.py"))),
    *(path.parent for path in sorted(ROOT.glob("examples/*/game.py"))),
    ROOT / "punto" / "starter",
]
BUILT_ON_BACCARAT = ("scorecard", "drill")


def breaches(folder):
    """Each use of the firmware that the reference does not promise."""
    paths = [path for path in folder.rglob("*.py") if path.parent.name != "tests"]
    trees = {str(path.relative_to(folder)): ast.parse(path.read_text("utf-8")) for path in paths}
    own_names = set(dir(dict)) | {name for tree in trees.values() for name in names_defined(tree)}
    own_packages = (f"firmware.games.{folder.name}",)
    if folder.name in BUILT_ON_BACCARAT:
        own_packages += ("firmware.games.baccarat.",)
        for path in ROOT.glob("firmware/games/baccarat/**/*.py"):
            own_names |= set(names_defined(ast.parse(path.read_text("utf-8"))))
    found = set()
    for file, tree in trees.items():
        imported = imports(tree, own_packages)
        found |= {
            f"{file}: {module}.{name}"
            for module, name in imported.values()
            if (module, name) not in PROMISED and f"{module}.{name}" not in MODULES
        }
        objects = USUAL_NAMES | annotated_objects(tree)
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute):
                is_promised, _ = look_up(node, imported, objects)
                could_be_hidden = node.attr in HIDDEN_MEMBERS - own_names
                if is_promised is False or (is_promised is None and could_be_hidden):
                    found.add(f"{file}: {ast.unparse(node)}")
            elif isinstance(node, ast.Call):
                _, member = look_up(node.func, imported, objects)
                if member and not takes(member.arguments, node):
                    found.add(f"{file}: the arguments of {ast.unparse(node.func)}")
    return sorted(found)


def imports(tree, own_packages):
    """The module and the name of all that a file takes from the rest of the firmware."""
    found = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom | ast.Import) and not getattr(node, "level", 0):
            for alias in node.names:
                path = ".".join(filter(None, [getattr(node, "module", ""), alias.name]))
                if path.startswith("firmware") and not path.startswith(own_packages):
                    module, _, name = path.rpartition(".")
                    found[alias.asname or alias.name] = module, name
    return found


def look_up(node, imported, objects):
    """Whether the reference promises this, or None if it is the game's own; and what it says."""
    if isinstance(node, ast.Name):
        return None, PROMISED.get(imported.get(node.id))
    if not isinstance(node, ast.Attribute):
        return None, None
    owner = ast.unparse(node.value)
    if (module := ".".join(imported.get(owner, ()))) in MODULES:
        member = PROMISED.get((module, node.attr))
    elif kind := objects.get(owner.rpartition(".")[2].lstrip("_")):
        member = MEMBERS.get(f"{kind}.{node.attr}")
    else:
        return None, None
    return member is not None, member


def takes(arguments, call):
    names = [argument.partition("=")[0] for argument in arguments or ()]
    if any(name.startswith("*") for name in names):
        return True
    is_callable = arguments is not None
    keywords = {keyword.arg for keyword in call.keywords}
    return is_callable and len(call.args) <= len(names) and keywords <= set(names)


def annotated_objects(tree):
    found = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.arg) and node.annotation:
            kind = re.sub(r"'| \| None", "", ast.unparse(node.annotation))
            if kind in OBJECTS:
                found[node.arg] = OBJECTS[kind]
    return found


def names_defined(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield node.name
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_game_uses_only_the_documented_contract(folder):
    assert breaches(folder) == []


def test_each_way_round_the_contract_is_noticed(tmp_path):
    (tmp_path / "game.py").write_text("""
import firmware.log
from firmware import FOLDER
from firmware.ui import cards, theme
from firmware.ui.screen import Screen, paint_box

def draw(context, page: "Screen", other):
    context.device.saves.commit()
    page.sprite(0, 0, theme.RED, cards.paint_back, other.atlas)
    Screen(context.layout, "WHOLE", whole_panel=True)
""")
    assert [breach.removeprefix("game.py: ") for breach in breaches(tmp_path)] == [
        "cards.paint_back",
        "context.device",
        "firmware.FOLDER",
        "firmware.log",
        "firmware.ui.screen.paint_box",
        "other.atlas",
        "page.sprite",
        "the arguments of Screen",
    ]
