"""The words for a coup's result, and the shoes that are made of them."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from firmware.games.baccarat.rules import Coup

_WORDS = {
    **dict.fromkeys(["banker", "banco", "banko", "banque", "bank"], "B"),
    **dict.fromkeys(["player", "punto", "ponte"], "P"),
    **dict.fromkeys(["tie", "draw", "egalite", "égalité", "egalité"], "T"),
}
_CHARACTERS = {"b": "B", "p": "P", "t": "T"} | {
    **dict.fromkeys("庄莊", "B"),
    **dict.fromkeys("闲閒閑", "P"),
    "和": "T",
}
_RESULT = re.compile(
    rf"""(?:
        (?<![a-z]) (?P<word>{"|".join(_WORDS)}) (?:[ _]?(?:wins?|won))? (?![a-z])
      | (?P<character>[{"".join(_CHARACTERS)}]) [家局]? [赢贏胜勝]?  # "Side", "round" and "wins".
    ) (?:\.(?!\S))?  # A full stop, unless it could be part of a file's name.
    [\s,;|/、。\ufeff\u200b-]*""",
    re.VERBOSE,
)


class ResultsError(ValueError):
    """The results cannot be read for certain. The message says why, in the user's terms."""


class Shoe(NamedTuple):
    name: str
    results: str  # A letter for each coup, oldest first.
    # These have an entry for each coup, or none if the file does not say.
    player_pairs: tuple[bool, ...] = ()
    banker_pairs: tuple[bool, ...] = ()
    coups: tuple[Coup, ...] = ()
    remark: str = ""  # Why pairs or cards that the file seems to have were left out.

    def pairs(self) -> list[tuple[bool, bool]]:
        """For each coup, whether Player and whether Banker is known to have had a pair."""
        unknown = (False,) * len(self.results)
        return list(zip(self.player_pairs or unknown, self.banker_pairs or unknown, strict=True))


def letters(text: str) -> str:
    """B, P or T for each result in the text. Raises ResultsError naming anything else."""
    text = unicodedata.normalize("NFKC", text).lstrip("\ufeff,; \t\r\n")
    folded = text.replace("İ", "I").lower()  # `lower` would make two characters of "İ".
    found: list[str] = []
    at = 0
    while at < len(folded):
        result = _RESULT.match(folded, at)
        if not result:
            raise ResultsError(
                f"{_wrong_part(text, at)!r} (result {len(found) + 1}) is not B for Banker, "
                "P for Player or T for a tie"
            )
        word = result["word"]
        found.append(_WORDS[word] if word else _CHARACTERS[result["character"]])
        at = result.end()
    return "".join(found)


@lru_cache(maxsize=1024)
def letters_if_any(cell: str) -> str:
    """As `letters`, but empty for a cell that holds something else."""
    try:
        return letters(cell)
    except ResultsError:
        return ""


def is_misspelt(cell: str) -> bool:
    """Whether the cell looks like results with a slip in them, which must not pass for a title."""
    text = cell.lower()
    is_mostly_letters = len(text) > 3 and 2 * len(_RESULT.findall(text)) > len(text)
    has_several_words = sum(bool(letters_if_any(word)) for word in text.split()) > 2
    is_nearly_a_word = bool(get_close_matches(text, ("banker", "player"), cutoff=0.8))
    return is_mostly_letters or has_several_words or is_nearly_a_word


def _wrong_part(text: str, at: int) -> str:
    """A whole word such as "Bankr", but only the one character that spoils a run of letters."""
    before = re.split(r"[\s,;]", text[max(at - 20, 0) : at])[-1]
    word = re.split(r"[\s,;]", before + text[at : at + 20], maxsplit=1)[0]
    return text[at] if len(word) - len(re.findall("[bpt]", word.lower())) == 1 else word
