"""The boards' profiles in words, for `punto boards` and the manual."""

from firmware.boards import catalog
from sim.boards import BOARDS, BUTTONS


def title(board: str) -> str:
    profile = catalog.profile(board)
    panel = profile["panel"]
    return (
        f"{BOARDS[board].title} ({profile['chip'].upper()}, "
        f"{panel['driver'].upper()} {panel['width']}x{panel['height']})"
    )


def wires(board: str) -> dict[str, str]:
    """Each pin that the board uses, by its name in the config."""
    profile = catalog.profile(board)
    described = {name: f"GPIO{pin}" for name, pin in profile["pins"].items() if pin is not None}
    for button in described.keys() & BUTTONS:
        described[button] += " to GND" if profile["buttons"][button] == "low" else " to 3V3"
    return described
