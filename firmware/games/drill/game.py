"""The drill's loop: turn any new cards, ask, mark the answer, and save."""

from micropython import const

from firmware.games.drill import screens
from firmware.games.drill.drill import ASK, DEFAULT_SETTINGS, Drill
from firmware.inputs import BOTTOM, CENTER, TOP
from firmware.ui import tunes
from firmware.ui.motion import FRAME_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.screen import Screen

_GUARD_MS = const(400)  # So that one tap too many does not wipe a rule off the screen.
_TAPS = (TOP, CENTER, BOTTOM)


async def play(context: "Context") -> None:
    drill = drill_of(context)

    def view() -> "Screen":
        return screens.draw(context.layout, drill)

    while True:
        event = await context.ask(view)
        if event not in _TAPS:
            continue
        choice, hands, laid = _TAPS.index(event), drill.hands, screens.cards_laid(drill)
        if drill.state != ASK:
            drill.go_on()
        elif drill.question().answers[choice]:
            _mark(context, drill, choice)
        context.save(drill.to_save())
        turning = screens.turning(context.layout, drill, laid if drill.hands == hands else 0)
        await context.animate(turning, FRAME_MS)
        if drill.state != ASK:
            await context.linger(view, _GUARD_MS)


def bookmark(context: "Context") -> object:
    """The save holds everything."""
    return []


def drill_of(context: "Context") -> Drill:
    if "drill" not in context.scratch:
        context.settings = dict(DEFAULT_SETTINGS, **context.settings)
        context.scratch["drill"] = Drill(context.settings, context.load({}))
        context.save(context.scratch["drill"].to_save())
    drill: Drill = context.scratch["drill"]
    return drill


def _mark(context: "Context", drill: Drill, choice: int) -> None:
    question = drill.question()
    is_right = drill.answer(choice)
    context.sound(tunes.CHIP if is_right else tunes.LOSS)
    context.log(
        "answer",
        question=question.kind,
        line=question.line,
        given=question.answers[choice],
        right=question.answers[question.right],
        is_right=is_right,
        streak=drill.streak,
    )
