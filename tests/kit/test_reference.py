"""docs/game-reference.md is complete and true, and the simulator's checks cover all of it."""

from sim.mistakes import awaits
from sim.mistakes.guards import GUARDED_MODULES
from sim.mistakes.values import KINDS
from tests.kit.contract import defined, documented

PROMISED, INTERNAL = documented()
MODULES = sorted({module for module, _ in PROMISED})
DEFINED = {key: member for module in MODULES for key, member in defined(module).items()}
TYPES_ONLY = ("Context", "Shoe", "Typeface")  # A game is given these, and never makes one.


def test_every_documented_name_exists():
    assert len(PROMISED) > 150
    assert sorted((PROMISED | INTERNAL).keys() - DEFINED.keys()) == []


def test_every_public_name_is_documented_or_marked_internal():
    public = {key for key, member in DEFINED.items() if not member.is_optional}
    missing = sorted(public - PROMISED.keys() - INTERNAL.keys())
    assert missing == [], "add these to docs/game-reference.md, if only to its last table"


def test_every_argument_default_and_await_is_as_documented():
    for key, promised in PROMISED.items():
        if key[1] in TYPES_ONLY:
            continue
        actual = DEFINED[key]
        arguments = actual.arguments
        if key in INTERNAL:  # Its last arguments are.
            hidden = INTERNAL[key].arguments
            assert tuple(each.partition("=")[0] for each in arguments[-len(hidden) :]) == hidden
            arguments = arguments[: -len(hidden)]
        assert (key, promised.arguments, promised.is_awaited) == (key, arguments, actual.is_awaited)


def test_the_simulator_checks_every_argument():
    unchecked = [
        (module, name, argument)
        for (module, name), member in PROMISED.items()
        for argument in member.arguments or ()
        if not argument.startswith("*") and module != "firmware.inputs"
        if argument.partition("=")[0] not in KINDS or module not in GUARDED_MODULES
    ]
    assert unchecked == []


def test_the_simulator_knows_every_call_that_must_be_awaited():
    known = {("firmware.shell.context", f"context.{name}") for name in awaits.CONTEXT_WAITS}
    for module, names in awaits.TOOLKIT_WAITS.items():
        known |= {(f"firmware.ui.{module}", name) for name in names}
    assert known == {key for key, member in PROMISED.items() if member.is_awaited}
