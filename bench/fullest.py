"""A device on which every game is in its fullest state, and a tour of each game's pages.

The heap holds the whole save, so the other games' sections count too.
"""

import json
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bench.hands import leave_menu, open_menu
from firmware.boards.catalog import profile
from firmware.cards.card import LETTERS
from firmware.cards.shoe import shuffled
from firmware.games.baccarat import history
from firmware.games.sudoku.puzzle import CHOICES, Puzzle
from firmware.games.sudoku.shelf import path_of
from punto.sudoku.boards import unpack
from punto.testing.saves import write_sections
from sim.card_server import HOST_NAME
from sim.player import Player

_HANDS = 9876
_FORTUNE = 98_765_432
_SIDE_BETS = {"dragon_bonus_player": 50_000, "dragon_bonus_banker": 50_000, "perfect_pair": 50_000}
# Ninety hands, with pairs and ties. They change sides often, which makes the widest roads.
_RESULTS = "PBQcTTPBpCtPBPB" * 6
_ACE, _TWO, _SIX, _TEN = 0, 1, 5, 9


def write_device(data: Path, board: str) -> None:
    """A real board always has a config, and reading one takes code of its own."""
    write_sections(data, {"bankroll": _FORTUNE} | _baccarat() | _blackjack() | _other_games())
    config = {"wifi": {"ssid": "Home", "password": "made up"}, "verify": True}
    config["panel"] = {"spi": profile(board)["panel"]["spi"]}
    (data / "flash/config.json").write_text(json.dumps(config))
    bets = ",".join(f"{bet}:{stake}" for bet, stake in _SIDE_BETS.items())
    lines = [
        f"{number} 1500 2S3D4H 5C6S7D banker:500000,{bets} -650000 {_FORTUNE + number}\n"
        for number in range(_HANDS - 119, _HANDS + 1)
    ]
    (data / "flash/saves/baccarat.log.old").write_text("".join(lines[:60]))
    (data / "flash/saves/baccarat.log").write_text("".join(lines[60:]))


def _shoe(decks: int, cards_left: int) -> list[object]:
    cards = shuffled(decks, random.Random(decks).randbytes)
    return [cards, 1500, f"http://{HOST_NAME}", "a1b2c3d4e5f6", len(cards) - cards_left]


def _baccarat() -> dict[str, Any]:
    counts = {"hands": _HANDS, "player": 4400, "banker": 4500, "tie": 976, "rated hands": 9000}
    table = {
        "bets": _SIDE_BETS,
        "variant": "ez",
        "results": _RESULTS,
        "totals": counts | dict.fromkeys(("staked", "net", "rated net"), _FORTUNE),
        "records": dict.fromkeys(("bankroll", "win", "net"), _FORTUNE) | {"run": 12, "hands": 999},
        "stakes": {f"{kind} 8": _FORTUNE for kind in history.EDGES},
    }
    return {
        "game.baccarat": table,
        "game.baccarat.settings": {"chip": 500, "pace": "squeeze", "variant": "ez"},
        "game.baccarat.shoe": _shoe(8, 18),  # It has two hands left.
    }


def _blackjack() -> dict[str, Any]:
    hands = [[_TWO] + [_ACE] * 9 + [_TEN], [_TWO] * 6 + [_TEN], [_TWO, _TEN, _ACE], [_TWO, _SIX]]
    table = {"phase": "PLAY", "dealer": [_SIX, _ACE], "stake": 100, "purse": 10_000}
    alone = table | {"hands": [[_ACE] * 4 + [_TWO] * 4], "stakes": [100]}
    return {
        "game.blackjack": {
            "casino": table | {"hands": hands, "stakes": [100] * 4, "turn": 3},
            "classic": alone | {"dealer": [_SIX]},
            "arcade": alone,
        },
        "game.blackjack.settings": {"coach": True},
        "game.blackjack.casino": _shoe(6, 80),
        "game.blackjack.classic": [LETTERS, 1500, "", "", 30],
    }


def _other_games() -> dict[str, Any]:
    puzzle = Puzzle("hard", unpack(Path(path_of("hard")).read_bytes())[0])
    for puzzle.cursor in (cell for cell in range(81) if not puzzle.is_given(cell)):
        for puzzle.choice in range(1, 10):  # Pencil in every digit, which fills Undo too.
            puzzle.mode = CHOICES
            puzzle.step("hold center")
    return {
        "game.sudoku": puzzle.to_save(),
        "game.scorecard": {"shoe": 1500, "results": (_RESULTS * 3)[:199]},
    }


def _read(player: Player, page: str, *buttons: str) -> None:
    open_menu(player, page)
    player.press(*buttons)
    leave_menu(player)


def _tour_the_shell(player: Player) -> None:
    _read(player, "Status", "bottom")
    _read(player, "Games")
    open_menu(player, "Test card")
    player.hold("top")
    leave_menu(player)
    open_menu(player, "Turn off")
    player.wait(61_000)  # Until it sleeps.
    player.press("top")


def _tour_baccarat(player: Player) -> None:
    player.press("bottom", "top")
    player.hold("center")  # This squeezes a card.
    player.press_until("top", "REPLAY")
    _read(player, "Roads", *["top", "center"] * 6)
    _read(player, "Odds", "bottom", "bottom")
    _read(player, "History", "bottom", "bottom")
    _read(player, "Records", "bottom", "bottom")
    _read(player, "Help", *["bottom"] * 8)
    open_menu(player, "Bets", "Lower or remove")
    leave_menu(player)
    _tour_the_shell(player)
    player.press("center")  # Turn off, from the table this time.
    player.wait(61_000)
    player.press("top")
    player.press_until("top", "SHUFFLE")


def _tour_blackjack(player: Player) -> None:
    _read(player, "Help", "bottom")
    _tour_the_shell(player)
    for preset in "Classic", "Arcade", "Casino":
        player.key("i")
        player.press("top")
        player.press_until("bottom", "RESULT")
        open_menu(player, "Preset", preset)


def _tour_sudoku(player: Player) -> None:
    _read(player, "Help", "bottom")
    _tour_the_shell(player)
    open_menu(player, "Hint")
    open_menu(player, "New board", "Hard")
    open_menu(player, "Hint")


def _tour_scorecard(player: Player) -> None:
    player.press("center")
    player.hold("center")
    player.press(*["top", "center"] * 6)
    leave_menu(player)
    _read(player, "Help", "bottom")
    _tour_the_shell(player)


def _tour_drill(player: Player) -> None:
    player.press(*["top", "center", "bottom"] * 3)
    _read(player, "Help", "bottom")
    _tour_the_shell(player)


TOURS: dict[str, Callable[[Player], None]] = {
    "baccarat": _tour_baccarat,
    "blackjack": _tour_blackjack,
    "sudoku": _tour_sudoku,
    "scorecard": _tour_scorecard,
    "drill": _tour_drill,
}
