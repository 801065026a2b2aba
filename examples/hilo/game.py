"""High or low: is the next card higher or lower than this one? Aces are low, and a tie loses."""

from firmware.cards.card import code, rank
from firmware.inputs import BOTTOM, TOP
from firmware.money import CREDIT, signed
from firmware.ui import widgets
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
        screen = _table(context.layout, "GUESS", shown, None, f"Streak {streak}")
        screen.taps = "Higher", "", "Lower"
        guess = await context.ask(screen)
        if guess not in (TOP, BOTTOM):
            continue

        turned = shoe.card_at(shoe.position + 1)
        is_right = rank(turned) > rank(shown) if guess == TOP else rank(turned) < rank(shown)
        net = STAKE if is_right else -STAKE
        streak = streak + 1 if is_right else 0
        context.bankroll += net
        shoe.draw()
        if shoe.left() < 2:
            shoe.discard()
        context.save(streak)  # Before the card shows, so that a power cut cannot undo the guess.
        context.log("guess", cards=[code(shown), code(turned)], net=net)
        await context.pause(_table(context.layout, "TURNED", shown, turned, signed(net)), 1200)


def _table(layout: Layout, name: str, shown: int, turned: "int | None", banner: str) -> Screen:
    screen = Screen(layout, name)
    screen.text(0, layout.gap, layout.width, "Higher or lower?", layout.normal, align=MIDDLE)
    width, height = widgets.card_size(layout)
    y = layout.height // 4
    widgets.playing_card(screen, layout.width // 2 - width - layout.gap, y, width, height, shown)
    widgets.playing_card(screen, layout.width // 2 + layout.gap, y, width, height, turned)
    widgets.banner(screen, y + height + 4 * layout.gap, banner)
    return screen
