"""Writes named constants into the code that uses them, across modules.

MicroPython does this only for a `const()` within one module. Otherwise each constant costs an
interned name, and a slot in every module that imports it.
"""

import ast
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from firmware.ui.theme import rgb
from sim.linker.text import names_in

Value = int | str | tuple[int, ...]
LONGEST_INTERNED = 10  # A longer string is an object, and each use would make another.


def find_constants(trees: Mapping[str, ast.Module]) -> dict[str, dict[str, Value]]:
    """For each module, the upper-case names that it sets once, to numbers or a short string."""
    found: dict[str, dict[str, Value]] = {}

    def visit(module: str) -> dict[str, Value]:
        if module in found or module not in trees:
            return found.get(module, {})
        own = found[module] = {}
        stores = [
            node.id
            for node in ast.walk(trees[module])
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        ]
        scope: dict[str, Any] = {"const": lambda value: value, "rgb": rgb, "__builtins__": {}}
        for node in trees[module].body:
            match node:
                case ast.ImportFrom(module=str(source), names=names):
                    scope |= {
                        a.asname or a.name: visit(source)[a.name]
                        for a in names
                        if a.name in visit(source)
                    }
                case ast.Assign(targets=[ast.Name(id=name)], value=value) if (
                    name.isupper() and stores.count(name) == 1
                ):
                    with suppress(NameError):
                        result = eval(compile(ast.Expression(value), module, "eval"), scope)
                        if _is_free_to_copy(result):
                            own[name] = scope[name] = result
        return own

    for module in trees:
        visit(module)
    return found


def _is_free_to_copy(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= LONGEST_INTERNED
    return all(type(number) is int for number in (value if isinstance(value, tuple) else [value]))


class Inliner(ast.NodeTransformer):
    """Rewrites one module. An import that nothing needs afterwards is dropped."""

    def __init__(self, module: str, constants: Mapping[str, Mapping[str, Value]]) -> None:
        self._constants = constants
        self._own = constants[module]
        self._values = dict(self._own)
        self._modules: dict[str, str] = {}

    def rewrite(self, tree: ast.Module) -> None:
        imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        for node in imports:
            for alias in node.names:
                local, known = alias.asname or alias.name, self._constants.get(str(node.module), {})
                if alias.name in known:
                    self._values[local] = known[alias.name]
                elif f"{node.module}.{alias.name}" in self._constants:
                    self._modules[local] = f"{node.module}.{alias.name}"
        used = names_in(tree)
        self.visit(tree)
        spent = used - names_in(tree) | self._values.keys()
        for node in imports:
            node.names = [a for a in node.names if (a.asname or a.name) not in spent]

    def visit_Name(self, node: ast.Name) -> ast.AST:
        is_known = isinstance(node.ctx, ast.Load) and node.id in self._values
        return _literal(self._values[node.id]) if is_known else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and node.value.id in self._modules:
            known = self._constants[self._modules[node.value.id]]
            if node.attr in known:
                return _literal(known[node.attr])
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node.targets:
            case [ast.Name(id=name)] if name in self._own:
                return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)


def _literal(value: Value) -> ast.expr:
    if isinstance(value, tuple):
        return ast.Tuple([ast.Constant(number) for number in value], ast.Load())
    return ast.Constant(value)
