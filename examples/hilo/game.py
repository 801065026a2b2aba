"""High or low: is the next card higher or lower than this one? Aces are low, and a tie loses."""

from firmware.cards.card import code, rank
from firmware.inputs import BOTTOM, TOP
from firmware.money import CREDIT, debit, signed
from firmware.ui import cards, pieces
from firmware.ui.screen import MIDDLE, Layout, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context

STAKE = 10 * CREDIT


async def play(context: "Context") -> None:
    streak = context.load(0)
    while True:
        if context.bankroll < STAKE:
            await context.offer_fresh_start()
        shoe = await context.shoe(decks=1)
        shown = shoe.card_at(shoe.position)
        screen = _table(context.layout, "GUESS", shown, None, pieces.PUSH, f"Streak {streak}")
        screen.taps = "Higher", "", "Lower"
        guess = await context.ask(screen)
        if guess not in (TOP, BOTTOM) or not debit(context, STAKE):
            continue

        turned = shoe.card_at(shoe.position + 1)
        is_right = rank(turned) > rank(shown) if guess == TOP else rank(turned) < rank(shown)
        net = STAKE if is_right else -STAKE
        streak = streak + 1 if is_right else 0
        context.bankroll += STAKE + net
        shoe.draw()
        if shoe.left() < 2:
            shoe.discard()
        context.save(streak)  # Before the card shows, so that a power cut cannot undo the guess.
        context.log("guess", cards=[code(shown), code(turned)], net=net)
        outcome = pieces.WIN if is_right else pieces.LOSS
        screen = _table(context.layout, "TURNED", shown, turned, outcome, signed(net))
        await context.pause(screen, 1200)


def _table(
    layout: Layout, name: str, shown: int, turned: "int | None", outcome: int, banner: str
) -> Screen:
    screen = Screen(layout, name)
    screen.text(0, 0, layout.width, "Higher or lower?", layout.strong, align=MIDDLE)
    height = min(layout.height // 2, 76)
    width, y = height * 3 // 4, (layout.height - height) // 2 - 2 * layout.gap
    cards.card(screen, layout.width // 2 - width - layout.gap, y, width, height, shown)
    cards.card(screen, layout.width // 2 + layout.gap, y, width, height, turned)
    pieces.banner(screen, y + height + 2 * layout.gap, outcome, banner, height=layout.title.height)
    return screen
