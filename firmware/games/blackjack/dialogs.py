"""Blackjack's questions. Each shows its screens until it has an answer, and returns a wish."""

from micropython import const

from firmware.games.blackjack.help_text import pages_for
from firmware.games.blackjack.presets import CLASSIC
from firmware.games.blackjack.screens import blank, lay_out_cards
from firmware.games.blackjack.table import (
    BET,
    DEAL,
    EXIT,
    HIT,
    INFO,
    INTRO,
    STAND,
    VIEW,
    WISH_NAMES,
    Table,
)
from firmware.inputs import BOTTOM, CENTER, HOLD_TOP, TOP, direction
from firmware.money import CREDIT, amount
from firmware.ui import widgets
from firmware.ui.screen import BACK, MIDDLE, Layout, Screen, heading
from firmware.ui.theme import ALERT, BLACK, DARK, GOLD, MUTED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context

_LONGEST_TYPED_BET = const(12)
_TUTORIAL = (
    "Get nearer 21 than the dealer, without going over. Faces are 10, an ace 1 or 11.",
    "Hit takes a card, and Stand ends your turn. One deck lasts several rounds, so count it!",
)
_STAKES = (
    "Would you like to bet?",
    "A win returns twice the bet, and a blackjack 2.5 times. Your credits are not touched.",
    "Without bets you play for the margin.",
)


async def intro(context: "Context", table: Table) -> str:
    """The start of a classic game: a tutorial, and then whether to play for stakes."""
    layout, settings = context.layout, table.settings
    screen = blank(layout, table, INTRO, ("Go on", "Info", ""))
    _fill_page(screen, "HOW TO PLAY", _TUTORIAL)
    while (event := await context.ask(screen)) != TOP:
        if event in (CENTER, INFO, EXIT):
            return EXIT if event == EXIT else INFO
    while True:
        screen = blank(layout, table, "BETTING", ("Go on", "Yes", "No"))
        _fill_page(screen, "BETTING: YES" if settings["betting"] else "BETTING: NO", _STAKES)
        event = await context.ask(screen)
        if event in (INFO, EXIT):
            return event
        if event == TOP:
            table.new_game()
            return ""
        if event in (CENTER, BOTTOM, "y", "n"):
            settings["betting"] = event in (CENTER, "y")


async def announce(
    context: "Context", table: Table, name: str, title: str, text: str, label: str
) -> str:
    layout = context.layout
    screen = blank(layout, table, name, (label, "", ""))
    y = widgets.banner(screen, layout.height // 5, title) + 3 * layout.gap
    screen.paragraph(0, y, layout.width, text, layout.normal, WHITE, MIDDLE)
    while (event := await context.ask(screen)) not in (TOP, EXIT):
        pass
    return event


async def info(context: "Context", table: Table) -> str:
    """The help, a page at a time. TOP closes it, and so do the keys for Hit, Stand and Exit."""
    layout, pages, page = context.layout, pages_for(table.rules.name), 0
    while True:
        screen = blank(layout, table, "INFO", ("Done", "Prev", "Next"))
        title, *texts = pages[page].split("\n")
        y = heading(screen, title, f"{page + 1}/{len(pages)}")
        for text in texts:
            y = screen.paragraph(0, y, layout.width, text, layout.small) + layout.gap
        event = await context.ask(screen)
        if event in (TOP, HIT, STAND, EXIT):
            return "" if event == TOP else event
        if event in (CENTER, BOTTOM):
            page = (page + (1 if event == BOTTOM else -1)) % len(pages)


async def more_moves(context: "Context", table: Table) -> str:
    """What TOP offers in a hand. It works as any menu does, but leaves the cards in view."""
    wishes = table.moves()[2:] + [VIEW, INFO, EXIT, ""]
    steps = 0
    while steps > -len(wishes):  # A whole lap of TOP goes back, so that it is never a dead end.
        cursor = steps % len(wishes)
        event = await context.ask(_moves_screen(context.layout, table, wishes, cursor))
        if event == CENTER:
            return wishes[cursor]
        if event == HOLD_TOP or event in wishes or event in table.moves():
            return event
        steps += direction(event)
    return ""


def begins_typed_bet(table: Table, key: str) -> bool:
    """In classic, any key that has no other meaning begins a bet."""
    is_free_key = len(key) == 1 and key not in (" ", HIT, STAND, VIEW, INFO, EXIT)
    return is_free_key and table.phase == BET and table.rules.name == CLASSIC


async def typed_bet(context: "Context", table: Table, typed: str) -> str:
    """A bet that is typed on the serial console, to the hundredth."""
    layout, complaint, table.remark = context.layout, "", ""
    while True:
        screen = blank(layout, table, BET, ("Deal", "OK", "No bet"))
        y = widgets.banner(screen, layout.height // 6, f"Bet {typed}_") + 2 * layout.gap
        hint = "Type an amount, such as 12.50, then press OK."
        y = screen.paragraph(0, y, layout.width, hint, layout.small, MUTED) + 2 * layout.gap
        screen.paragraph(0, y, layout.width, complaint, layout.small, ALERT)
        event = await context.ask(screen)
        if event == BOTTOM:
            table.stake = 0
            return ""
        if event in (TOP, CENTER):
            try:
                table.stake = _parse_stake(typed, table.rules.largest)
                return DEAL if event == TOP else ""
            except ValueError as error:
                typed, complaint = "", f"{error}. Try again."
        elif len(event) == 1 and event != " " and len(typed) < _LONGEST_TYPED_BET:
            typed += event


def _parse_stake(text: str, largest: int) -> int:
    """In hundredths. Nothing at all means no bet."""
    if text.startswith("-"):
        raise ValueError("A bet cannot be negative")
    whole, _, cents = text.partition(".")
    if text and not (whole + cents).isdigit():
        raise ValueError("That is not a number")
    if len(cents) > 2:
        raise ValueError("Two decimals at most")
    stake = int(whole or "0") * CREDIT + int((cents + "00")[:2])
    if stake > largest:
        raise ValueError("The limit is " + amount(largest))
    return stake


def _fill_page(screen: Screen, title: str, texts: "tuple[str, ...]") -> None:
    layout = screen.layout
    y = widgets.banner(screen, 0, title)
    for text in texts:
        y = screen.paragraph(0, y + 2 * layout.gap, layout.width, text, layout.small)


def _moves_screen(layout: Layout, table: Table, wishes: "list[str]", cursor: int) -> Screen:
    screen = blank(layout, table, "MENU", ("Prev", "Choose", "Next"))
    screen.holds = BACK
    lay_out_cards(screen, table)
    labels = [WISH_NAMES.get(wish, "Back") for wish in wishes]
    screen.notes.update(items=labels, cursor=cursor)
    small, x, y = layout.small, 0, layout.height - 3 * layout.small.height
    for index, label in enumerate(labels):
        width = (len(label) + 1) * small.width - 1
        if x + width > layout.width or (wishes[index] == VIEW and x):
            x, y = 0, y + small.height
        screen.box(x, y, width, small.height, GOLD if index == cursor else DARK, 1)
        screen.text(x + 2, y, width, label, small, BLACK if index == cursor else WHITE)
        x += width + layout.gap
    return screen
