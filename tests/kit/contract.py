"""The game contract twice over: as docs/game-reference.md gives it, and as the source has it.

Both are dictionaries from a module and a name, such as "heading" or "screen.text", to a `Member`.
"""

import ast
import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
REFERENCE = ROOT / "docs" / "game-reference.md"

# What the reference calls an object of each class.
OBJECTS = {
    "Context": "context",
    "Layout": "layout",
    "Screen": "screen",
    "Shoe": "shoe",
    "Typeface": "font",
}


class Member(NamedTuple):
    arguments: tuple[str, ...] | None = None  # With their defaults. None if it is not called.
    is_awaited: bool = False
    is_optional: bool = False  # Only a type's alias, or a name that is passed on from elsewhere.


def documented():
    """The promised members, and those that are marked internal."""
    promised, internal = {}, {}
    for section in REFERENCE.read_text("utf-8").split("\n## ")[1:]:
        title = section.partition("\n")[0]
        rows = re.findall(r"^\| (`.*?) \| (.*) \|$", section, re.M)
        if title == "Internal":
            for module, names in rows:
                internal |= _members_in(module.strip("`"), names)
        elif module := re.search(r"`(firmware\..*)`", title):
            for names, _ in rows:
                promised |= _members_in(module[1], names)
    return promised, internal


def _members_in(module, cell):
    members = {}
    for span in re.findall(r"`(.*?)`", cell):
        name, bracket, arguments = span.removeprefix("await ").partition("(")
        signature = _arguments(ast.parse(f"def f({arguments}: pass").body[0]) if bracket else None
        members[module, name] = Member(signature, span.startswith("await "))
    return members


def defined(module):
    tree = ast.parse((ROOT / f"{module.replace('.', '/')}.py").read_text("utf-8"))
    members = {}
    for node in tree.body:
        if isinstance(node, ast.If):  # The block for type checkers.
            for name in _names_bound(node.body):
                members[name] = Member(is_optional=True)
        elif isinstance(node, ast.ImportFrom):
            passed_on = [alias.name for alias in node.names if alias.asname == alias.name]
            members |= dict.fromkeys(passed_on, Member(is_optional=True))
        else:
            members |= _members_of([node], "")
        if isinstance(node, ast.ClassDef) and node.name in OBJECTS:
            members |= _members_of(node.body, f"{OBJECTS[node.name]}.")
            for name in _attributes_set(node):
                members[f"{OBJECTS[node.name]}.{name}"] = Member()
    return {
        (module, name): member
        for name, member in members.items()
        if not name.rpartition(".")[2].startswith("_") and name != "TYPE_CHECKING"
    }


def _members_of(statements, prefix):
    members = dict.fromkeys(_names_bound(statements), Member())
    for node in statements:
        if isinstance(node, ast.ClassDef):
            made_by = [each for each in node.body if getattr(each, "name", "") == "__init__"]
            members[node.name] = Member(_arguments(made_by[0]) if made_by else ())
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            waits = isinstance(node, ast.AsyncFunctionDef) or "Awaitable" in ast.dump(node.returns)
            members[node.name] = Member(_arguments(node), waits)
    return {prefix + name: member for name, member in members.items()}


def _names_bound(statements):
    for node in statements:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.target if isinstance(node, ast.AnnAssign) else node.targets[0]
            yield from (each.id for each in ast.walk(target) if isinstance(each, ast.Name))


def _attributes_set(class_node):
    for node in ast.walk(class_node):
        is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if is_set and ast.unparse(node.value) == "self":
            yield node.attr


def _arguments(function):
    given = function.args
    names = [argument.arg for argument in given.args]
    for place, default in enumerate(given.defaults, len(names) - len(given.defaults)):
        names[place] += f"={ast.unparse(default)}"
    names += [f"*{given.vararg.arg}"] if given.vararg else []
    names += [argument.arg for argument in given.kwonlyargs]
    names += [f"**{given.kwarg.arg}"] if given.kwarg else []
    return tuple(name for name in names if name != "self")
