"""Fills in a page that stays in flash, one line at a time.

A line that starts with `@name` is repeated for each row under that name, with the row's values in
place of its `{fields}`. Every value is escaped, so that none can become markup.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeAlias

    Rows: TypeAlias = list[dict[str, str]]

_ENTITIES = (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ('"', "&quot;"), ("'", "&#39;"))


def fill(path: str, rows: "dict[str, Rows]") -> "Iterator[str]":
    with open(path) as file:
        for line in file:
            if not line.startswith("@"):
                yield line
                continue
            name, markup = line[1:].split(" ", 1)
            for row in rows[name]:
                yield markup.format(**{field: escaped(row[field]) for field in row})


def once_if(condition: object) -> "Rows":
    """The rows for a line that has no fields, and is either shown or not."""
    return [{}] if condition else []


def escaped(text: str) -> str:
    for character, entity in _ENTITIES:
        text = text.replace(character, entity)
    return text
