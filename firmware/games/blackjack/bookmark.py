"""What a restart has to keep of blackjack, beside the save."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context


def leave(context: "Context") -> "dict[str, object]":
    """Every move is saved. That leaves only the coach's count and the arcade's register."""
    return context.scratch
