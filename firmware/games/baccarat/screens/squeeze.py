"""SQUEEZE: one card enlarged beside the two hands, and what it needs to be.

Nothing here may depend on a card that is face down, but for the part that has been peeled.
"""

from micropython import const

from firmware.games.baccarat import rules
from firmware.games.baccarat.rules import BANKER, PLAYER
from firmware.games.baccarat.screens import felt
from firmware.inputs import DRAG, DROP, REFRESH
from firmware.ui import cards, pieces, squeeze, theme
from firmware.ui.screen import MENU, MIDDLE, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.games.baccarat.table import Table
    from firmware.shell.context import Context
    from firmware.ui.screen import Layout

    Cards = tuple[int, ...]

_MOST_DRAGGED = const(96)  # A percentage. At 100 the card would be open.


async def ask(context: "Context", table: "Table") -> None:
    """Returns when no card is waiting to be squeezed."""

    def view() -> Screen:
        return _draw(context.layout, table)

    table.shoe.out = table.cards_out()
    while table.is_squeezing():
        ms = table.wait_ms()
        event = await (context.ask(view) if ms is None else context.pause(view, ms))
        if event in (DRAG, DROP):
            await _follow_finger(context, table, event)
        else:
            table.step(event)


def _draw(layout: "Layout", table: "Table") -> Screen:
    taps = "Turn over" if layout.size == 320 else "Turn", "", ""
    screen = Screen(layout, "" if table.peeled else "SQUEEZE", taps, (MENU, "Squeeze", ""))
    screen.caption = felt.caption(table)
    gap = layout.gap
    card_width, card_height = squeeze.squeeze_size(layout)
    width = min(layout.width - card_width - gap, layout.width // 2)

    # The advice goes under the large card if it can, and otherwise under the hands.
    font = layout.strong if layout.size == 320 else layout.caption
    is_under_card = layout.height - card_height >= 2 * layout.caption.height
    lines = 1 if width > font.measure("A to 4 or 8 to K leads") else 2
    height = card_height if is_under_card else layout.height - lines * font.height
    player, banker = (tuple(felt.face_up(table, side, table.shown)) for side in (PLAYER, BANKER))
    face_down = tuple(owner for owner, _ in table.turns[table.shown : table.laid])
    screen.region(_hands, player, banker, face_down, width, height)

    side, index = table.turns[table.shown]
    x = width + (layout.width - width - card_width + gap) // 2
    y = 0 if is_under_card else (layout.height - card_height) // 2
    squeeze.squeezed_card(screen, x, y, getattr(table.coup, side)[index], table.peeled)
    if table.peeled < 100:
        screen.target(x, y, card_width, card_height, "Card", DRAG)
    screen.region(_advise, player, banker, side, height, layout.width if is_under_card else width)
    return screen


async def _follow_finger(context: "Context", table: "Table", event: str) -> None:
    """The card peels as far as the finger has dragged it, and opens when the finger lifts."""
    height = squeeze.squeeze_size(context.layout)[1]
    while event in (DRAG, REFRESH):
        distance = max(map(abs, context.dragged()))
        table.peeled = min(100 * distance // height, _MOST_DRAGGED)
        event = await context.ask(_draw(context.layout, table))
    table.peeled = 100


def _advise(
    screen: Screen, player: "Cards", banker: "Cards", side: str, y: int, width: int
) -> None:
    """What the next card of `side` needs to be, from `y` down."""
    layout, text = screen.layout, advice({PLAYER: list(player), BANKER: list(banker)}, side)
    font, room = layout.strong if layout.size == 320 else layout.caption, layout.height - y
    if width == layout.width:
        screen.text(0, y, width, text, layout.title, theme.GOLD, MIDDLE, room)
    elif room > font.height and layout.strong.measure(text) <= width:
        screen.text(0, y, width, text, layout.strong, theme.GOLD, height=room)
    else:
        screen.paragraph(0, y, width, text, font, theme.GOLD)


def _hands(
    screen: Screen,
    player: "Cards",
    banker: "Cards",
    face_down: "tuple[str, ...]",
    width: int,
    height: int,
) -> None:
    """Both hands in small, in the body's top left corner. `face_down` has a side for each back."""
    gap, seen = screen.layout.gap, {PLAYER: player, BANKER: banker}
    for row, side in enumerate((PLAYER, BANKER)):
        total = str(rules.total(seen[side])) if seen[side] else "?"
        y = pieces.tag(screen, 0, row * height // 2, width, side.upper(), total, felt.COLOURS[side])
        small_height = (row + 1) * height // 2 - y - gap - gap // 2
        small_width = min((width - 2 * gap) // 3, small_height * 3 // 4)
        faces: list[int | None] = list(seen[side])
        faces += [None] * face_down.count(side)
        cards.fan(screen, 0, y + gap // 2, width, small_width, small_height, faces)


def advice(seen: "dict[str, list[int]]", side: str) -> str:
    """Such as "2 to 6 wins it", for the next card of `side`."""
    other = BANKER if side == PLAYER else PLAYER
    to_beat = rules.total(seen[other])
    if not seen[side]:
        return f"{to_beat} to beat"
    wins, leads, ties = [], [], []
    for card in range(13):  # One suit stands for all four.
        hands = {side: seen[side] + [card], other: seen[other]}
        total = rules.total(hands[side])
        if total == to_beat:
            ties.append(card)
        elif total > to_beat and _is_finished(hands[PLAYER], hands[BANKER]):
            wins.append(card)
        elif total > to_beat:
            leads.append(card)
    if wins:
        return _ranks(wins) + " wins it"
    return _ranks(leads) + " leads" if leads else _ranks(ties) + " ties it"


def _is_finished(player: "list[int]", banker: "list[int]") -> bool:
    dealt = [player[0], banker[0], player[1], banker[1]] + player[2:] + banker[2:]
    shoe = iter(dealt + [0, 0])  # Any cards will do to find out whether more are drawn.
    return rules.deal(lambda: next(shoe)).size() == len(dealt)


def _ranks(ranks: "list[int]") -> str:
    """Such as "A or 8 to K", for ranks that count from 0 and are in order."""
    runs: list[list[str]] = []
    for rank in ranks:
        if rank - 1 not in ranks:
            runs.append([])
        runs[-1].append(cards.card_name(rank)[:-1])
    return " or ".join(
        f"{run[0]} to {run[-1]}" if len(run) > 2 else " or ".join(run) for run in runs
    )
