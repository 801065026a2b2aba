"""JSON that a person typed, read the same way on every runtime.

MicroPython's own parser skips commas and colons, so one missing value shifts all the others, and
it reads the password 00123456 as 123456. It never says where a mistake is, either.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def parse(text: str) -> "Any":
    """Raises ValueError, with the line's number. A comma too many before a bracket is forgiven."""
    reader = _Reader(text)
    try:
        value = reader.read(depth=8)
        if reader.peek():
            raise ValueError
    except ValueError:
        line = text[: reader.at].count("\n") + 1
        raise ValueError(f"not valid JSON near line {line}, so check its quotes, commas and braces")
    return value


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while self.text[self.at : self.at + 1].isspace():
            self.at += 1
        return self.text[self.at : self.at + 1]

    def take(self, mark: str) -> bool:
        found = self.peek() == mark
        self.at += found
        return found

    def read(self, depth: int) -> "Any":
        if depth and self.take("{"):
            return dict(self._items("}", depth - 1))
        if depth and self.take("["):
            return self._items("]", depth - 1)
        return self._string() if self.peek() == '"' else self._word()

    def _items(self, end: str, depth: int) -> "list[Any]":
        items = []
        while not self.take(end):
            item = self.read(depth)
            if end == "}":
                if not (isinstance(item, str) and self.take(":")):
                    raise ValueError
                item = item, self.read(depth)
            items.append(item)
            if not (self.take(",") or self.peek() == end):
                raise ValueError
        return items

    def _string(self) -> "Any":
        text, start = self.text, self.at
        self.at += 1
        while (character := text[self.at : self.at + 1]) != '"':
            if character < " ":
                raise ValueError
            if character == "\\":
                self.at += 1
                escape = text[self.at : self.at + 5]
                is_code = escape[:1] == "u" and not escape[1:].strip("0123456789abcdefABCDEF")
                if not is_code and escape[:1] not in '"\\/bfnrt':
                    raise ValueError
            self.at += 1
        self.at += 1
        return json.loads(text[start : self.at])

    def _word(self) -> "Any":
        start = self.at
        while (character := self.text[self.at : self.at + 1]) > " " and character not in ",:]}":
            self.at += 1
        word = self.text[start : self.at]
        if word in ("true", "false", "null"):
            return json.loads(word)
        if not word or word.strip("0123456789+-.eE"):
            raise ValueError
        float(word)
        # Any number but a plain whole one stays as it was typed: it may be a password.
        return int(word) if word.lstrip("-").isdigit() and str(int(word)) == word else word
