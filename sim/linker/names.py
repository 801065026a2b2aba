"""Gives internal names ones that cost nothing.

MicroPython interns every name that it loads, for good, in pools that double in size. A name that
the interpreter already has is free, so functions and attributes that only the firmware sees are
compiled under those. Tracebacks are read by their line numbers.
"""

import ast
import builtins
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, count
from pathlib import Path

# Two paragraphs of MicroPython's own names: those that every port has, and those that only some do.
NAMES_FILE = Path(__file__).with_name("rom_names.txt")

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_FIELDS = {ast.Name: "id", ast.arg: "arg", ast.Attribute: "attr", ast.alias: "name"}
# The interpreter looks for these on an object by itself, so none of ours may gain one by chance.
_PROTOCOLS = {
    "args",
    "errno",
    "flush",
    "ioctl",
    "read",
    "readinto",
    "send",
    "state",
    "throw",
    "value",
    "write",
}


def game_of(module: str) -> str:
    """Or "", for a module that is no game's."""
    return module.split(".")[2] if module.startswith("firmware.games.") else ""


def new_module_names(trees: Mapping[str, ast.Module], movable: set[str]) -> dict[str, str]:
    """Right inside `firmware`, as each package on a module's way is a module too."""
    new = (f"firmware.{word}" for word in _supply(sorted(_free(trees), key=len)) if word.islower())
    return dict(zip(sorted(movable), new, strict=False))


def rename_all(
    trees: Mapping[str, ast.Module], public: Iterable[str], entry_names: Collection[str]
) -> None:
    """`public` modules keep what they define, and so do the shim's. Games share the same names."""
    ours = {name: tree for name, tree in trees.items() if name.startswith("firmware")}
    free = _free(trees)
    keywords = {
        node.arg
        for tree in trees.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.keyword)
    }
    # A name in a string may be looked up by that spelling.
    kept = {
        *NAMES_FILE.read_text().split(),
        *dir(builtins),
        *entry_names,
        *strings_in(trees.values()),
    }
    kept |= {word for word in keywords if word} | {
        part for name in trees for part in name.split(".")
    }
    kept |= {word for name in trees.keys() - ours.keys() for word in _words(trees[name])}
    kept |= {
        node.asname
        for tree in trees.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.alias) and node.asname
    }
    # A game may save its objects by their `__dict__`, and a save must not depend on the build.
    kept |= {word for name, tree in ours.items() if game_of(name) for word in _fields(tree)}
    for name in public:
        kept |= {word for word in _defined(trees[name]) if word[0] != "_"}

    games: dict[str, list[ast.Module]] = {}
    for name, tree in ours.items():
        games.setdefault(game_of(name), []).append(tree)
    shared = dict(zip(_sorted(games.pop("", []), kept), _supply(free), strict=False))
    for group in games.values():
        own = [word for word in _sorted(group, kept) if word not in shared]
        supply = (word for word in _supply(free) if word not in shared.values())
        _rename(group, dict(zip(own, supply, strict=False)))
    _rename(ours.values(), shared)
    for name in trees.keys() - set(public):
        _rename_parameters(trees[name], keywords, free)


def _free(trees: Mapping[str, ast.Module]) -> list[str]:
    used = _PROTOCOLS | {word for tree in trees.values() for word in _words(tree)}
    return [word for word in NAMES_FILE.read_text().split("\n\n")[0].split() if word not in used]


def _supply(free: list[str]) -> Iterator[str]:
    return chain(free, (f"_{number}" for number in count()))


def _sorted(trees: Iterable[ast.Module], kept: set[str]) -> list[str]:
    return sorted(
        {word for tree in trees for word in _defined(tree) if not word.startswith("__")} - kept
    )


def _field(node: ast.AST) -> str | None:
    return "name" if isinstance(node, (*_FUNCTIONS, ast.ClassDef)) else _FIELDS.get(type(node))


def _words(tree: ast.AST) -> Iterator[str]:
    return (getattr(node, field) for node in ast.walk(tree) if (field := _field(node)))


def strings_in(trees: Iterable[ast.Module]) -> Iterator[str]:
    for node in chain.from_iterable(map(ast.walk, trees)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def _defined(tree: ast.Module) -> Iterator[str]:
    """Its functions, classes and attributes, and its own and its classes' variables."""
    scopes = [node for node in ast.walk(tree) if isinstance(node, ast.Module | ast.ClassDef)]
    for statement in chain.from_iterable(scope.body for scope in scopes):
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            yield from (
                n.id
                for n in ast.walk(statement)
                if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
            )
    for node in ast.walk(tree):
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
            yield node.name
        elif isinstance(node, ast.Attribute) and _is_set_on_self(node):
            yield node.attr


def _is_set_on_self(node: ast.Attribute) -> bool:
    return isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self"


def _fields(tree: ast.Module) -> Iterator[str]:
    """The public data of its classes."""
    for owner in (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)):
        methods = {node.name for node in owner.body if isinstance(node, _FUNCTIONS)}
        defined = set(_defined(ast.Module([owner], []))) - methods - {owner.name}
        yield from (word for word in defined if word[0] != "_")


def _rename_parameters(tree: ast.Module, keywords: Collection[str | None], free: list[str]) -> None:
    """A parameter is seen only inside its function, so all functions can share a few names."""
    members = [
        node for top in tree.body for node in (top.body if isinstance(top, ast.ClassDef) else [top])
    ]
    for function in (node for node in members if isinstance(node, _FUNCTIONS)):
        used = set(_words(function))
        imported = {node.name for node in ast.walk(function) if isinstance(node, ast.alias)}
        parameters = [node for node in ast.walk(function.args) if isinstance(node, ast.arg)]
        old = [
            node.arg for node in parameters if node.arg not in keywords and node.arg not in imported
        ]
        new = (word for word in _supply(free) if word not in used)
        # Not in the defaults, which belong to the scope outside.
        _rename([*parameters, *function.body], dict(zip(old, new, strict=False)), attributes=False)


def _rename(trees: Iterable[ast.AST], new: Mapping[str, str], attributes: bool = True) -> None:
    for node in chain.from_iterable(map(ast.walk, trees)):
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]
        elif (field := _field(node)) and (attributes or field != "attr"):
            setattr(node, field, new.get(getattr(node, field), getattr(node, field)))
