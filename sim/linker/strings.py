"""Keeps a passing module's short strings from staying for good.

MicroPython interns every string literal of up to ten bytes, and never frees one. Written as bytes
and decoded, a label goes when its module does.
"""

import ast
from collections.abc import Collection

from sim.linker.constants import LONGEST_INTERNED


class Uninterned(ast.NodeTransformer):
    def __init__(self, interned_anyway: Collection[str]) -> None:
        self._interned_anyway = interned_anyway

    def visit_Call(self, node: ast.Call) -> ast.AST:
        return node if ast.unparse(node.func) == "const" else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        text = node.value
        if (
            not isinstance(text, str)
            or not 0 < len(text) <= LONGEST_INTERNED
            or text in self._interned_anyway
        ):
            return node
        return ast.Call(ast.Attribute(ast.Constant(text.encode()), "decode", ast.Load()), [], [])
