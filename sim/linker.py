"""Joins modules that are always loaded together into one, before they are compiled.

On MicroPython every module costs about 450 bytes of heap besides its code, and a search of the
flash to import. Joining lets the source stay in small files. Only import lines and blocks for the
type checker are touched, and no line moves within its file, so `Linked.origin` can read a traceback.
"""

import ast
import builtins
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from sim.errors import SimulatorError


@dataclass
class Linked:
    sources: dict[str, str] = field(default_factory=dict)
    # For each joined module: the line after which each member's lines begin.
    offsets: dict[str, dict[str, int]] = field(default_factory=dict)

    def origin(self, module: str, line: int) -> tuple[str, int]:
        for member, offset in reversed(self.offsets.get(module, {}).items()):
            if line > offset:
                return member, line - offset
        return module, line


def link(sources: Mapping[str, str], roots: Sequence[str], apart: Iterable[str] = ()) -> Linked:
    """Each root takes in all that it imports at its top level, unless an earlier root has.

    Both are by module name. A module that was taken in becomes a stub that re-exports its names,
    for code that was not linked with it.
    """
    trees = {name: _parse(name, source) for name, source in sources.items()}
    homes: dict[str, str] = {}
    for root in roots:
        _gather(root, root, trees, homes, {*apart, *roots} - {root})
    linked = Linked()
    for name in sources:
        if name not in homes:
            linked.sources[name] = "\n".join(_rewrite(name, sources[name], trees[name], homes))
        elif name != homes[name]:
            public = [
                word
                for word, owner in _bindings(name, trees[name])
                if owner == name and word[0] != "_"
            ]
            linked.sources[name] = "".join(f"from {homes[name]} import {word}\n" for word in public)
    for root in roots:
        members = [name for name in homes if homes[name] == root]
        _check_names(root, members, trees)
        lines: list[str] = []
        for member in members:
            linked.offsets.setdefault(root, {})[member] = len(lines)
            lines += _rewrite(member, sources[member], trees[member], homes)
        linked.sources[root] = "\n".join(lines)
    return linked


def _parse(name: str, source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError) as error:
        raise SimulatorError(f"{name} does not compile: {error}") from None


def _gather(
    name: str, root: str, trees: Mapping[str, ast.Module], homes: dict[str, str], skip: set[str]
) -> None:
    """Depth first, so that `homes` lists a module after everything that it needs."""
    if name in homes or name in skip or name not in trees:
        return
    for node in trees[name].body:
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                _gather(
                    submodule if submodule in trees else str(node.module),
                    root,
                    trees,
                    homes,
                    skip | {name},
                )
    homes[name] = root


def _is_for_tools(node: ast.AST) -> bool:
    """Lines that a board has no use for. Its compiler knows `const` without an import."""
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
    return isinstance(node, ast.ImportFrom) and ast.unparse(node) == "from micropython import const"


def _rewrite(name: str, source: str, tree: ast.Module, homes: Mapping[str, str]) -> list[str]:
    lines = source.replace("\r\n", "\n").split("\n")

    def replace(node: ast.stmt, text: str) -> None:
        start, end = node.lineno - 1, node.end_lineno or node.lineno
        before = lines[start].encode()[: node.col_offset].decode()
        after = lines[end - 1].encode()[node.end_col_offset :].decode()
        lines[start:end] = [before + text + after] + [""] * (end - start - 1)

    unneeded = [node for node in tree.body if _is_for_tools(node)]
    kept = [
        node for statement in tree.body if statement not in unneeded for node in ast.walk(statement)
    ]
    flags = [node for node in tree.body if ast.unparse(node).startswith("TYPE_CHECKING = ")]
    if sum(isinstance(node, ast.Name) and node.id == "TYPE_CHECKING" for node in kept) == len(
        flags
    ):
        unneeded += flags
    edits = [(node, "pass") for node in unneeded]
    edits += [
        (node, "; ".join(_imports(node, homes.get(name), homes)) or "pass")
        for node in kept
        if isinstance(node, ast.ImportFrom) and not node.level
    ]
    for node, text in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        replace(node, text)
    return lines


def _imports(node: ast.ImportFrom, home: str | None, homes: Mapping[str, str]) -> Iterator[str]:
    module = str(node.module)
    names = []
    for alias in node.names:
        local = alias.asname or alias.name
        if (target := homes.get(f"{module}.{alias.name}")) is None:
            if home is None or homes.get(module) != home:
                names.append(ast.unparse(alias))
            elif alias.asname:
                yield f"{local} = {alias.name}"
        elif target == home:
            yield f"{local} = __import__('sys').modules[__name__]"
        else:
            package, _, child = target.rpartition(".")
            yield f"from {package} import {child} as {local}"
    if names:
        yield f"from {homes.get(module, module)} import {', '.join(names)}"


def _bindings(name: str, tree: ast.Module) -> Iterator[tuple[str, str]]:
    """Each name that a module binds at its top level, and the module that it comes from."""
    for node in tree.body:
        if _is_for_tools(node):
            continue
        if isinstance(node, ast.ImportFrom):
            yield from ((alias.asname or alias.name, str(node.module)) for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from ((alias.asname or alias.name, "import") for alias in node.names)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name, name
        else:
            for part in ast.walk(node):
                if (
                    isinstance(part, ast.Name)
                    and isinstance(part.ctx, ast.Store)
                    and part.id != "TYPE_CHECKING"
                ):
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
