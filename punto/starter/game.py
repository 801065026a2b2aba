"""Starter: guess the colour of the next card. Change it into a game of your own."""

from firmware.cards.card import code
from firmware.inputs import BOTTOM, TOP
from firmware.money import signed
from firmware.ui import tunes, widgets
from firmware.ui.screen import MIDDLE, Layout, Screen

from . import rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context

GUESSES = {TOP: rules.RED, BOTTOM: rules.BLACK}
RESULT_MS = 1200


async def play(context: "Context") -> None:
    """The menu or a power cut can end this at any `await`, so it starts from what was saved."""
    streak = context.load(0)
    while True:
        if context.bankroll < rules.STAKE:
            await context.offer_fresh_start()
        shoe = await context.shoe(decks=1)
        screen = table(context.layout, "GUESS", None, f"Streak {streak}")
        screen.taps = rules.RED, "", rules.BLACK
        guess = GUESSES.get(await context.ask(screen))
        if guess is None:
            continue

        card = shoe.draw()
        net = rules.gain(guess, card)
        streak = streak + 1 if net > 0 else 0
        context.bankroll += net
        context.save(streak)  # Before the card shows, so that a power cut cannot undo the guess.
        context.log("guess", card=code(card), net=net)
        context.sound(tunes.WIN if net > 0 else tunes.LOSS)
        await context.pause(table(context.layout, "RESULT", card, signed(net)), RESULT_MS)


def table(layout: Layout, name: str, card: "int | None", banner: str) -> Screen:
    """The card is face down if it is None."""
    screen = Screen(layout, name)
    screen.text(0, layout.gap, layout.width, "Red or black?", layout.normal, align=MIDDLE)
    width, height = widgets.card_size(layout)
    y = layout.height // 4
    widgets.playing_card(screen, (layout.width - width) // 2, y, width, height, card)
    widgets.banner(screen, y + height + 4 * layout.gap, banner)
    return screen
