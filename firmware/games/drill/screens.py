"""ASK, MISTAKE and DONE: the two hands, over a question, a rule or the result."""

from micropython import const

from firmware.games.baccarat.rules import BANKER, PLAYER, TIE, banker_draws, points, total
from firmware.games.baccarat.screens.felt import COLOURS
from firmware.games.baccarat.screens.hands import Hands
from firmware.games.drill.drill import ASK, DONE, MISTAKE
from firmware.games.drill.questions import NATURAL, PAY, STOOD, WINNER
from firmware.inputs import BOTTOM, CENTER, TOP
from firmware.ui import cards, motion, pieces, theme
from firmware.ui.screen import MIDDLE, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.games.baccarat.rules import Coup
    from firmware.games.drill.drill import Drill
    from firmware.ui.screen import Labels, Layout

_LINES = const(2)  # Of small text under the banner. Every rule fits in this many.
_FIRST_FOUR = (PLAYER, 0), (PLAYER, 1), (BANKER, 0), (BANKER, 1)


def draw(layout: "Layout", drill: "Drill") -> Screen:
    screen, coup, question = backdrop(layout, drill), drill.coup, drill.question()
    is_decided = drill.state == DONE or question.kind == PAY
    has_totals = drill.settings["totals"] or is_decided or drill.state == MISTAKE
    lit = coup.winner if is_decided else question.kind
    player, banker = _faces(coup, cards_laid(drill))
    screen.region(_hands, player, banker, has_totals, lit, is_decided)

    if drill.state == ASK:
        screen.taps, screen.notes["question"] = question.answers, question.kind
        y = screen.region(_banner, pieces.PUSH, question.text)
        bottom = layout.height
        if layout.has_touch and layout.size == 320:
            screen.region(_answers, question.answers)
            bottom = _line_top(layout)
        screen.region(_words, y, bottom, _so_far(drill), theme.MUTED)
        return screen

    if drill.state == MISTAKE:
        screen.taps = "Go on", "Go on", "Go on"
        y = screen.region(_banner, pieces.LOSS, "Wrong. " + question.fact)
        if layout.size == 320 and question.kind == BANKER and question.line != STOOD:
            screen.region(_table_line, total(coup.banker[:2]), points(coup.player[2]))
            screen.region(_words, y, _line_top(layout), question.rule, theme.GOLD)
        else:
            screen.region(_words, y, layout.height, question.rule, theme.GOLD)
    else:
        screen.taps = "Deal", "Deal", "Deal"
        y = screen.region(_banner, pieces.PUSH if drill.mistakes else pieces.WIN, question.fact)
        count = len(drill.questions)
        text = f"{count - drill.mistakes} of {count} right"
        screen.region(_words, y, layout.height, text, theme.WHITE)
    screen.target(0, 0, layout.width, layout.height, screen.taps[1], CENTER)
    return screen


def backdrop(layout: "Layout", drill: "Drill") -> Screen:
    screen = Screen(layout, drill.state)
    show_streaks(screen, drill)
    return screen


def show_streaks(screen: Screen, drill: "Drill") -> None:
    screen.title, screen.caption = f"Streak {drill.streak}", f"Best streak {drill.best}"


def cards_laid(drill: "Drill") -> int:
    """How many are on the table. A third card comes once the dealer has called for it."""
    kind = drill.question().kind
    if kind in (WINNER, PAY):
        return drill.coup.size()
    return 4 if kind in (NATURAL, PLAYER) else 2 + len(drill.coup.player)


def turning(layout: "Layout", drill: "Drill", shown: int) -> "Iterator[Screen]":
    """The cards after the first `shown` lie face down, and turn over one by one."""
    coup, laid, places = drill.coup, cards_laid(drill), Hands(layout, _LINES)
    turns = _turns(coup)[:laid]
    for number in range(shown, laid):
        still = backdrop(layout, drill)
        still.taps = "Skip", "Skip", "Skip"
        player, banker = _faces(coup, number)
        still.region(_hands, player, banker, False, "", False)
        for back in turns[number + 1 :]:
            x, y, width, height = places.place(*back)
            cards.card(still, x, y, width, height, None)
        side, index = turns[number]
        face = getattr(coup, side)[index]
        yield from motion.turn_over(still, *places.place(side, index), face=face)


def _so_far(drill: "Drill") -> str:
    """What the last question settled."""
    if not drill.step:
        return "You are the dealer. Call each step." if drill.hands == 1 else f"Hand {drill.hands}"
    fact = drill.questions[drill.step - 1].fact
    return "Right. " + fact if drill.streak else fact


def _turns(coup: "Coup") -> "list[tuple[str, int]]":
    """Each card's side and its place in that hand, in the order in which they are turned."""
    thirds = [(side, 2) for side in (PLAYER, BANKER) if len(getattr(coup, side)) == 3]
    return list(_FIRST_FOUR) + thirds


def _faces(coup: "Coup", shown: int) -> "tuple[bytes, bytes]":
    """Player's cards and Banker's, among the first `shown`."""
    player = sum(side == PLAYER for side, _ in _turns(coup)[:shown])
    return bytes(coup.player[:player]), bytes(coup.banker[: shown - player])


def _hands(
    screen: Screen, player: bytes, banker: bytes, has_totals: bool, lit: str, is_decided: bool
) -> None:
    """`lit` is the side that is asked about, or else the winner."""
    places, gap = Hands(screen.layout, _LINES), screen.layout.gap
    for side, faces in (PLAYER, player), (BANKER, banker):
        if side == lit:
            x, y = places.corner(side)
            pieces.outline(
                screen, x - gap, y - gap, places.width + 2 * gap, places.height + 2 * gap
            )
        places.label(screen, side, str(total(faces)) if has_totals else "?")
        for index, face in enumerate(faces):
            x, y, width, height = places.place(side, index)
            cards.card(screen, x, y, width, height, face, is_decided and lit not in (side, TIE))


def _banner(screen: Screen, look: int, text: str) -> int:
    layout = screen.layout
    y = Hands(layout, _LINES).bottom + layout.gap // 2
    room = layout.height - y - _LINES * (layout.caption.height - 1) - 1
    return pieces.banner(screen, y, look, text, "", min(room, layout.title.height + 5))


def _words(screen: Screen, top: int, bottom: int, text: str, colour: int) -> None:
    """Midway between two heights, in the largest font that fits."""
    layout = screen.layout
    for font in layout.strong, layout.body, layout.caption:
        height = len(font.wrap(text, layout.width)) * (font.height - 1) + 1
        if height <= bottom - top:
            break
    y = top + (bottom - top - height) // 2
    screen.paragraph(0, y, layout.width, text, font, colour, MIDDLE, font.height - 1)


def _line_top(layout: "Layout") -> int:
    """On the largest panel, where the answers or a line of Banker's table begin."""
    return layout.height - layout.height // 5


def _answers(screen: Screen, answers: "Labels") -> None:
    """Large enough for a finger."""
    layout = screen.layout
    top, gap = _line_top(layout), layout.gap
    offered = [each for each in zip(answers, (TOP, CENTER, BOTTOM)) if each[0]]
    width, height = (layout.width + gap) // len(offered) - gap, layout.height - top
    for place, (answer, button) in enumerate(offered):
        x = place * (width + gap)
        screen.panel(x, top, width, height, COLOURS.get(answer.lower(), theme.SHADE), 0, theme.LINE)
        screen.text(x, top, width, answer, layout.title, theme.WHITE, MIDDLE, height)
        screen.target(x, top, width, height, answer, button)


def _table_line(screen: Screen, banker: int, third: int) -> None:
    """What Banker does on this total against each card, with Player's own third card ringed."""
    layout = screen.layout
    top, step = _line_top(layout), layout.width // 10
    height = layout.height - top
    for card in range(10):
        x, draws = layout.width % 10 // 2 + card * step, banker_draws(banker, card)
        fill, border = theme.RED if draws else theme.SHADE, theme.GOLD if card == third else None
        screen.panel(x, top, step - 1, height, fill, 0, border, 2)
        y = top + height // 2
        screen.text(
            x, y - layout.strong.height + 2, step - 1, str(card), layout.strong, align=MIDDLE
        )
        screen.text(x, y - 1, step - 1, "D" if draws else "S", layout.caption, align=MIDDLE)
