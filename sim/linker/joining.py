"""Decides which file each module ends up in, and points every import there."""

import ast
import builtins
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from sim.errors import SimulatorError
from sim.linker import names
from sim.linker.constants import Inliner, find_constants
from sim.linker.strings import Uninterned
from sim.linker.text import lines_of, names_in, parse


@dataclass(frozen=True)
class Plan:
    """All by module name."""

    # Each is joined with what it imports at its top, unless an earlier one is.
    roots: Sequence[str]
    apart: Collection[str]  # Never joined.
    public: Collection[str]  # Code that was not linked can import these, and use what they define.
    fixed: Collection[str]  # Imported by name, so never moved.
    lasting: Collection[str]  # Roots that are loaded for most of the time.
    entry_names: Collection[str]  # Any other names that code which was not linked uses.


@dataclass
class Linked:
    sources: dict[str, str] = field(default_factory=dict)
    # For each module written: the line after which each of the originals in it begins.
    offsets: dict[str, dict[str, int]] = field(default_factory=dict)

    def origin(self, module: str, line: int) -> tuple[str, int]:
        for member, offset in reversed(self.offsets.get(module, {}).items()):
            if line > offset:
                return member, line - offset
        return module, line


def link(sources: Mapping[str, str], plan: Plan) -> Linked:
    trees = {name: parse(name, source) for name, source in sources.items()}
    constants = find_constants(trees)
    for name, tree in trees.items():
        Inliner(name, constants).rewrite(tree)
    packages = {name.rpartition(".")[0] for name in trees}
    roots_of: dict[str, str] = {}
    for root in (root for root in plan.roots if root in trees):
        _gather(root, root, trees, roots_of, {*plan.apart, *plan.roots, *packages} - {root})
        _check_names(root, [name for name in roots_of if roots_of[name] == root], trees)
    roots_of |= {name: name for name in trees if name not in roots_of}

    public = [name for name in plan.public if name in trees]
    exported = {
        name: [
            word for word, owner in _bindings(name, trees[name]) if owner == name and word[0] != "_"
        ]
        for name in public
    }
    movable = {
        name
        for name in roots_of.values()
        if name.startswith("firmware.") and not _is_opened_by_name(trees[name])
    }
    moved = names.new_module_names(trees, movable - {*packages, *plan.fixed})
    homes = {name: moved.get(root, root) for name, root in roots_of.items()}
    names.rename_all(trees, public, plan.entry_names)
    lasting = [
        name for name in trees if roots_of[name] in plan.lasting or not name.startswith("firmware")
    ]
    interned = {
        *names.strings_in(trees[name] for name in lasting),
        *names.NAMES_FILE.read_text().split(),
    }
    for name in trees.keys() - set(lasting):
        Uninterned(interned).visit(trees[name])

    linked = Linked()
    lines: dict[str, list[str]] = {home: [] for home in homes.values()}
    for name, home in homes.items():
        linked.offsets.setdefault(home, {})[name] = len(lines[home])
        lines[home] += lines_of(_Imports(home, homes, trees[name]).visit(trees[name]))
    for name in public:
        if homes[name] != name:
            lines[name] = [f"from {homes[name]} import {word}" for word in exported[name]]
        lines[name] += [
            f"{word} = {value!r}" for word, value in constants[name].items() if word[0] != "_"
        ]
    linked.sources = {name: "\n".join(text) for name, text in lines.items()}
    return linked


def _is_opened_by_name(tree: ast.Module) -> bool:
    """A game, a game's menu, or a page that a menu entry names."""
    functions = [
        node for node in tree.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    ]
    return any(node.name in ("play", "entries", "show") for node in functions)


class _Imports(ast.NodeTransformer):
    def __init__(self, home: str, homes: Mapping[str, str], tree: ast.Module) -> None:
        self._used = names_in(tree)
        self._home = home
        self._homes = homes

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        statements = ast.parse("\n".join(self._rewrite(node)) or "pass").body
        return [ast.copy_location(statement, node) for statement in statements]

    def _rewrite(self, node: ast.ImportFrom) -> Iterator[str]:
        module, kept = str(node.module), []
        for alias in node.names:
            local = alias.asname or alias.name
            if (target := self._homes.get(f"{module}.{alias.name}")) is None:
                if self._homes.get(module) != self._home:
                    kept.append(ast.unparse(alias))
                elif alias.asname:
                    yield f"{local} = {alias.name}"
            elif target == self._home:
                if local in self._used:
                    yield f"{local} = __import__('sys').modules[__name__]"
            else:
                package, _, child = target.rpartition(".")
                yield f"from {package} import {child} as {local}"
        if kept:
            yield f"from {self._homes.get(module, module)} import {', '.join(kept)}"


def _gather(
    name: str, root: str, trees: Mapping[str, ast.Module], roots_of: dict[str, str], skip: set[str]
) -> None:
    """Depth first, so that `roots_of` lists a module after everything that it needs."""
    if (
        name in roots_of
        or name in skip
        or name not in trees
        or names.game_of(name) != names.game_of(root)
    ):
        return
    for node in trees[name].body:
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                _gather(
                    submodule if submodule in trees else str(node.module),
                    root,
                    trees,
                    roots_of,
                    skip | {name},
                )
    roots_of[name] = root


def _bindings(name: str, tree: ast.Module) -> Iterator[tuple[str, str]]:
    """Each name that a module binds at its top level, and the module that it comes from."""
    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            yield from ((alias.asname or alias.name, str(node.module)) for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from ((alias.asname or alias.name, "import") for alias in node.names)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name, name
        else:
            for part in ast.walk(node):
                if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                    yield part.id, name


def _check_names(root: str, members: Sequence[str], trees: Mapping[str, ast.Module]) -> None:
    owners = dict.fromkeys(dir(builtins), "builtins")
    for member in members:
        for word, owner in _bindings(member, trees[member]):
            if owners.setdefault(word, owner) != owner:
                raise SimulatorError(
                    f"{owners[word]} and {owner} both have a top-level name {word!r}, and are "
                    f"compiled as one module, {root}: rename one of the two"
                )
