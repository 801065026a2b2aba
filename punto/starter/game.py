"""Starter: guess the colour of the next card. Change it into a game of your own."""

from firmware.cards.card import code
from firmware.inputs import BOTTOM, TOP
from firmware.money import debit, signed
from firmware.ui import cards, pieces, tunes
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
        screen = table(context.layout, "GUESS", None, pieces.PUSH, f"Streak {streak}")
        screen.taps = rules.RED, "", rules.BLACK
        guess = GUESSES.get(await context.ask(screen))
        if guess is None or not debit(context, rules.STAKE):
            continue

        card = shoe.draw()
        net = rules.gain(guess, card)
        streak = streak + 1 if net > 0 else 0
        context.bankroll += rules.STAKE + net
        context.save(streak)  # Before the card shows, so that a power cut cannot undo the guess.
        context.log("guess", card=code(card), net=net)
        context.sound(tunes.WIN if net > 0 else tunes.LOSS)
        outcome = pieces.WIN if net > 0 else pieces.LOSS
        await context.pause(table(context.layout, "RESULT", card, outcome, signed(net)), RESULT_MS)


def table(layout: Layout, name: str, card: "int | None", outcome: int, banner: str) -> Screen:
    """The card is face down if it is None. Sizes come from the layout, so it suits any panel."""
    screen = Screen(layout, name)
    screen.text(0, 0, layout.width, "Red or black?", layout.strong, align=MIDDLE)
    height = min(layout.height // 2, 76)
    width, y = height * 3 // 4, (layout.height - height) // 2 - 2 * layout.gap
    cards.card(screen, (layout.width - width) // 2, y, width, height, card)
    pieces.banner(screen, y + height + 2 * layout.gap, outcome, banner, height=layout.title.height)
    return screen
