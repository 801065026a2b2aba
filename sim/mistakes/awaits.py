"""Finds a forgotten `await` in a game's source. At run time it would only spin, in silence."""

import ast
from collections.abc import Iterator

# What the contract has that must be awaited: members of the context, and functions by module.
CONTEXT_WAITS = ("ask", "pause", "linger", "animate", "shoe", "offer_fresh_start", "turn_off")
TOOLKIT_WAITS = {"menus": ("choose",), "pages": ("browse", "turn")}

# A call that stands directly in one of these is thrown away, or taken for its own result.
_USES = (ast.Expr, ast.Compare, ast.If, ast.While, ast.UnaryOp, ast.Attribute, ast.Subscript)


def mistakes(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Each one's line, and what is wrong there."""
    waits = _calls_that_wait(tree)
    for parent in ast.walk(tree):
        for call in ast.iter_child_nodes(parent):
            if not (isinstance(call, ast.Call) and ast.unparse(call.func) in waits):
                continue
            if isinstance(parent, _USES) or _is_kept_and_never_awaited(parent, tree):
                problem = f"{ast.unparse(call.func)}() does nothing without `await` before it"
                yield call.lineno, problem


def _calls_that_wait(tree: ast.Module) -> set[str]:
    """Each as this file would write it, such as "context.ask"."""
    contexts, waits = {"context"}, set()
    for node in tree.body:
        if isinstance(node, ast.AsyncFunctionDef):
            waits.add(node.name)
            if node.name in ("play", "show") and len(node.args.args) == 1:
                contexts.add(node.args.args[0].arg)
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("firmware.ui"):
            module = (node.module or "").rpartition(".")[2]
            for alias in node.names:
                local = alias.asname or alias.name
                waits.update(f"{local}.{name}" for name in TOOLKIT_WAITS.get(alias.name, ()))
                if alias.name in TOOLKIT_WAITS.get(module, ()):
                    waits.add(local)
    return waits | {f"{context}.{member}" for context in contexts for member in CONTEXT_WAITS}


def _is_kept_and_never_awaited(statement: ast.AST, tree: ast.Module) -> bool:
    if not (isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name)):
        return False
    name = statement.targets[0].id
    for node in ast.walk(tree):
        if isinstance(node, ast.Await) and ast.unparse(node.value) == name:
            return False
        if isinstance(node, ast.alias) and node.name == "asyncio":  # It may become a task.
            return False
        if isinstance(node, ast.ImportFrom) and node.module == "asyncio":
            return False
    return True
