"""From source to a plain syntax tree, and back to text with every statement on its own line."""

import ast

from sim.errors import SimulatorError


def parse(name: str, source: str) -> ast.Module:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError) as error:
        raise SimulatorError(f"{name} does not compile: {error}") from None
    _Plain().visit(tree)
    return tree


def names_in(tree: ast.Module) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


class _Plain(ast.NodeTransformer):
    """Drops what a board has no use for. Its compiler knows `const` without an import."""

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt] | None:
        self.generic_visit(node)
        return node.orelse or None if ast.unparse(node.test) == "TYPE_CHECKING" else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.targets[0]) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if ast.unparse(node) == "from micropython import const" else node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.copy_location(ast.Pass(), node) if is_docstring else self.generic_visit(node)

    def visit_With(self, node: ast.With) -> ast.AST:
        """Even once emptied, a borrowed module holds its strings for as long as it has a name."""
        self.generic_visit(node)
        imports = [part for part in ast.walk(node) if isinstance(part, ast.ImportFrom)]
        names = [alias.asname or alias.name for part in imports for alias in part.names]
        if names and ast.unparse(node.items[0].context_expr) == "Borrowed()":
            _append(node.body, " = ".join([*names, "None"]))
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As MicroPython reads an f-string. `ast.unparse` may nest quotes, which it cannot."""
        template, arguments = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                spec = ast.unparse(part.format_spec)[2:-1] if part.format_spec else ""
                template += "{" + conversion + (spec and f":{spec}") + "}"
                arguments.append(self.visit(part.value))
            elif isinstance(part, ast.Constant):
                template += str(part.value).replace("{", "{{").replace("}", "}}")
        return ast.Call(ast.Attribute(ast.Constant(template), "format", ast.Load()), arguments, [])


def _append(body: list[ast.stmt], statement: str) -> None:
    """On the line of the last statement, in each branch, so that no other has to move."""
    last = body[-1]
    if not hasattr(last, "body"):
        body.append(ast.copy_location(ast.parse(statement).body[0], last))
    elif isinstance(last, ast.If):
        for branch in filter(None, (last.body, last.orelse)):
            _append(branch, statement)


def lines_of(tree: ast.Module) -> list[str]:
    """The module as text, with each statement on the line that it had."""
    text = ast.unparse(ast.fix_missing_locations(tree))
    old, new = (
        [n.lineno for n in ast.walk(t) if isinstance(n, ast.stmt)] for t in (tree, ast.parse(text))
    )
    wanted = dict(zip(new, old, strict=True))
    lines: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if wanted.get(number, 0) == wanted.get(number - 1) != 0:  # One statement became several.
            lines[-1] += "; " + line.strip()
        elif line:
            lines += [""] * (wanted.get(number, 0) - 1 - len(lines)) + [line]
    return lines
