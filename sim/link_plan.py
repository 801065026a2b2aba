"""Which of the firmware's modules the linker joins, and which it must leave as they are."""

from firmware.boards import catalog
from sim.linker import Plan

_BOARDS = [f"firmware.boards.{name.replace('-', '_')}" for name in catalog.NAMES]

PLAN = Plan(
    roots=(
        "firmware.shell.shell",
        "firmware.storage.config",
        "firmware.storage.config_keys",
        "firmware.storage.recovery",
        "firmware.app",
        "firmware.cards.fetch",
        "firmware.net.look_up",
        "firmware.cards.scanner",
        "firmware.cards.asking",
        "firmware.shell.new_shoe",
        "firmware.games.baccarat.game",
        "firmware.games.baccarat.betting",
        "firmware.games.baccarat.dealing",
        "firmware.games.blackjack.game",
        "firmware.games.blackjack.moving",
        "firmware.games.blackjack.arcade_cards",
        "firmware.games.blackjack.settling",
        "firmware.games.sudoku.puzzle",
        "firmware.games.sudoku.game",
        "firmware.games.sudoku.hints",
        "sim.shim.micropython.resident",
    ),
    # Needed before the rest is loaded, or by several that may be loaded without each other.
    apart=(
        "firmware.modules",
        "firmware.cards.deck_id",
        "firmware.shell.library",
        "firmware.games.baccarat.staking",
    ),
    public=(
        "firmware",
        "firmware.cards.card",
        "firmware.cards.shoe",
        "firmware.inputs",
        "firmware.modules",
        "firmware.money",
        "firmware.shell.context",
        "firmware.ui.font",
        "firmware.ui.heading",
        "firmware.ui.menus",
        "firmware.ui.pages",
        "firmware.ui.screen",
        "firmware.ui.theme",
        "firmware.ui.tunes",
        "firmware.ui.widgets",
        *_BOARDS,
    ),
    fixed=(
        "firmware.modules",
        "firmware.power_on",
        "firmware.app",
        "firmware.shell.shell",
        *_BOARDS,
    ),
    lasting=(
        "firmware.shell.shell",
        "firmware.ui.widgets",
        "firmware.games.baccarat.game",
        "firmware.games.baccarat.betting",
        "firmware.games.baccarat.dealing",
    ),
    # What boot.py and main.py use, and what the shell calls in a game.
    entry_names=("build", "entries", "play", "prepare", "run", "show"),
)
