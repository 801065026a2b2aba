"""Finds the tables of results in JSON, at whatever depth they lie."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from punto.baccarat.results.rows import RESULT_HEADING, SHOE_HEADING, Row, plain
from punto.baccarat.results.words import ResultsError, letters_if_any

MOST_KEYS = 100

# Where several lists could be the results, those under such a key are taken.
_LIKELY_KEY = re.compile(rf"{RESULT_HEADING.pattern}|(hand|game|round|coup|shoe)s|history")
# These name Player and Banker too, but not as winners.
_UNLIKELY_KEY = re.compile(r".*(bet|wager|pair|prediction|pick|card|player|banker)s?")
# A key inside one of these means little alone: "id" in "shoe" is the column "shoe id".
_OWNER_KEY = re.compile(r"player|banker|shoe|pairs?|bets?")
_NOT_A_SPACE = re.compile(r"\S")

Json = Any


class Found(NamedTuple):
    name: str  # What the JSON calls the table, if anything.
    rows: list[Row]


def tables_in(text: str, chosen: str | None) -> list[Found]:
    """`chosen` is the key of the winners, if the user gave one."""
    result_key = re.compile(re.escape(plain(chosen))) if chosen else RESULT_HEADING
    try:
        return list(_Search(result_key).tables(_values(text), "", ""))
    except json.JSONDecodeError as error:
        raise ResultsError(f"line {error.lineno} is not valid JSON: {error.msg}") from None
    except ResultsError:
        raise
    except (ValueError, RecursionError):
        raise ResultsError("its JSON is nested too deeply, or has too long a number") from None


def _values(text: str) -> Json:
    """The text's one value, or a list of its many, as a log in JSON Lines has."""
    decoder, values, at = json.JSONDecoder(object_hook=_list_if_numbered), [], 0
    while start := _NOT_A_SPACE.search(text, at):
        value, at = decoder.raw_decode(text, start.start())
        values.append(value)
    return values if len(values) > 1 else values[0]


def _list_if_numbered(node: dict[str, Json]) -> Json:
    """Databases and data frames write a list as an object with the keys "0", "1" and so on."""
    if node and all(key.isdecimal() for key in node):
        return [node[key] for key in sorted(node, key=int)]
    return node


class _Search:
    def __init__(self, result_key: re.Pattern[str]) -> None:
        self._result_key = result_key

    def tables(self, node: Json, name: str, place: str) -> Iterator[Found]:
        """`place` says where the node is, for messages: empty, or such as "games, item 2, "."""
        while isinstance(node, list) and len(node) == 1 and not _is_flat(node[0]):
            node = node[0]
        if isinstance(node, dict):
            yield from self._in_object(node, name, place)
        elif all(map(_is_flat, node)):
            rows = [Row(f"{place}item {at}", _cells(item)) for at, item in enumerate(node, 1)]
            yield Found(name, rows)
        elif all(isinstance(item, dict) and self._is_record(item) for item in node):
            yield Found(name, _record_rows(node, place))
        else:
            for at, item in enumerate(node, 1):
                if _is_result(item):
                    raise ResultsError(f"{place}item {at} is a result among lists or objects")
                if self._holds_results([item]) or self._has_result_key(item):
                    yield from self.tables(item, name, f"{place}item {at}, ")

    def _in_object(self, node: dict[str, Json], name: str, place: str) -> Iterator[Found]:
        if records := self._across_columns(node):
            yield Found(_shoe_name(node) or name, _record_rows(records, place))
            return
        branches = self._branches(node)
        if not branches and not self._has_own_result(node):
            # It has no results. Reading its only list will say what that holds in their place.
            lists = {key: value for key, value in node.items() if isinstance(value, list)}
            branches = lists if len(lists) == 1 else {}
        if not branches:
            yield Found(name, _record_rows([node], place))
        for key, branch in branches.items():
            label = _shoe_name(node) or name
            label = f"{label} {key}".strip() if len(branches) > 1 else label
            yield from self.tables(branch, label, f"{place}{key[:20]}, ")

    def _across_columns(self, node: dict[str, Json]) -> list[dict[str, Json]]:
        """The rows of an object that has a list for each column, and otherwise nothing."""
        lists = {
            key: each for key, each in node.items() if isinstance(each, list) and _is_flat(each)
        }
        lengths = [len(each) for key, each in lists.items() if self._is_result_key(key)]
        columns = {key: each for key, each in lists.items() if len(each) in lengths[:1]}
        if len(columns) < 2:
            return []
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def _branches(self, node: dict[str, Json]) -> dict[str, Json]:
        """The lists and objects in an object that lead to its results."""
        branches = {
            key: value
            for key, value in node.items()
            if not _UNLIKELY_KEY.fullmatch(plain(key)) and self._holds_results(value)
        }
        likely = {
            key: value
            for key, value in branches.items()
            if _LIKELY_KEY.fullmatch(plain(key)) or self._is_result_key(key)
        }
        # If it has a result of its own, most other branches only describe that, as a bet does.
        if self._has_own_result(node):
            return {
                key: value
                for key, value in likely.items()
                if self._is_result_key(key) or self._has_result_key(value)
            }
        return likely or branches

    def _is_record(self, node: dict[str, Json]) -> bool:
        """Whether the object is one row of a table: a hand, or a shoe with a list of results."""
        return not self._across_columns(node) and all(
            _is_flat(branch) or (isinstance(branch, dict) and self._is_record(branch))
            for branch in self._branches(node).values()
        )

    def _holds_results(self, node: Json) -> bool:
        """A lone "B" in an object counts only under a telling key, or as part of a list."""
        if isinstance(node, dict):
            return self._has_own_result(node) or any(
                _is_a_shoe(value) or self._holds_results(value) for value in node.values()
            )
        return isinstance(node, list) and any(
            any(map(_is_result, item.values() if isinstance(item, dict) else [item]))
            or self._holds_results(item)
            for item in node
        )

    def _has_result_key(self, node: Json) -> bool:
        if isinstance(node, dict):
            return any(self._is_result_key(key) or self._has_result_key(node[key]) for key in node)
        return isinstance(node, list) and any(map(self._has_result_key, node))

    def _has_own_result(self, node: dict[str, Json]) -> bool:
        return any(
            _is_flat(value) and self._is_result_key(key) and any(map(letters_if_any, _cells(value)))
            for key, value in node.items()
        )

    def _is_result_key(self, key: str) -> bool:
        return bool(self._result_key.fullmatch(plain(key)))


def _is_flat(node: Json) -> bool:
    """Whether it is a plain value, or a list of them."""
    items = node if isinstance(node, list) else [node]
    return not any(isinstance(item, list | dict) for item in items)


def _is_result(node: Json) -> bool:
    return isinstance(node, str) and bool(letters_if_any(node))


def _is_a_shoe(node: Json) -> bool:
    """A few letters could be anything, but a longer run of B, P and T is no accident."""
    return isinstance(node, str) and len(letters_if_any(node)) > 3


def _shoe_name(node: dict[str, Json]) -> str:
    names = (value for key, value in node.items() if SHOE_HEADING.fullmatch(plain(key)))
    return next((str(name) for name in names if isinstance(name, str | int)), "")


def _record_rows(records: list[dict[str, Json]], place: str) -> list[Row]:
    """A row of headings, and then a row for each object."""
    fields = [dict(_fields(record, ())) for record in records]
    paths = list(dict.fromkeys(path for record in fields for path in record))
    if len(paths) > MOST_KEYS:
        raise ResultsError(f"its objects have {len(paths):,} keys, and the limit is {MOST_KEYS}")
    rows = [
        Row(f"{place}item {number}", [record.get(path, "") for path in paths])
        for number, record in enumerate(fields, 1)
    ]
    return [Row("the keys", list(map(_heading, paths))), *rows]


def _fields(
    record: dict[str, Json], path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], str]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _fields(value, (*path, key))
        else:
            yield (*path, key), " ".join(_cells(value))


def _heading(path: tuple[str, ...]) -> str:
    has_owner = len(path) > 1 and _OWNER_KEY.fullmatch(plain(path[-2]))
    return " ".join(path[-2:]) if has_owner else path[-1]


def _cells(item: Json) -> list[str]:
    values = item if isinstance(item, list) else [item]
    return [str(value).strip() for value in values]
