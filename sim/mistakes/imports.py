"""Finds a use of Python's standard library that works on the desktop and would fail on a board."""

import ast
import sys
from collections.abc import Iterator

# Every module of Python's that a stock ESP32 build of MicroPython has too.
_ON_A_BOARD = """
    _thread array asyncio binascii builtins cmath collections errno gc hashlib heapq io json math os
    platform random re select socket ssl struct sys time
"""
_NOT_ON_A_BOARD = sys.stdlib_module_names - set(_ON_A_BOARD.split())
_IN_RANDOM = "choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform"
_LIST = "docs/game-reference.md lists the standard modules that a game may use"


def mistakes(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Each one's line, and what is wrong there."""
    for line, name in _names_used(tree, _local_names_of_random(tree)):
        if _is_missing(name):
            yield line, f"a board has no `{name}`: {_LIST}"


def _is_missing(name: str) -> bool:
    module, _, member = name.partition(".")
    if module == "random" and member:
        return member not in _IN_RANDOM
    return module in _NOT_ON_A_BOARD or name == "collections.abc"


def _local_names_of_random(tree: ast.Module) -> set[str]:
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import)]
    aliases = [alias for node in imports for alias in node.names if alias.name == "random"]
    return {alias.asname or alias.name for alias in aliases}


def _names_used(node: ast.AST, randoms: set[str]) -> Iterator[tuple[int, str]]:
    """Each module that is imported, and each member of `random`, with its line."""
    if _may_never_run(node):
        return
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.lineno, node.module
        if node.module == "random":
            members = [alias.name for alias in node.names if alias.name != "*"]
            yield from ((node.lineno, f"random.{member}") for member in members)
    elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in randoms:
        yield node.lineno, f"random.{node.attr}"
    for child in ast.iter_child_nodes(node):
        yield from _names_used(child, randoms)


def _may_never_run(node: ast.AST) -> bool:
    """Code for the type checker or the desktop alone, or whose author expects an import to fail."""
    if isinstance(node, ast.If):
        return any(word in ast.unparse(node.test) for word in ("TYPE_CHECKING", "__main__"))
    handlers = node.handlers if isinstance(node, ast.Try) else []
    return any(each.type and "ImportError" in ast.unparse(each.type) for each in handlers)
