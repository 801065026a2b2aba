"""Words a crash for the game's author, from what the board printed on its console."""

_TRACEBACK = "Traceback (most recent call last):"
_ADVICE = "The board shows ERROR and stays up, so it can be flashed again."


def crash_notice(console_output: bytes, error: str) -> str:
    """`error` is what the ERROR screen says, which names an added game's file and line."""
    text = console_output.decode(errors="replace").replace("\r", "")
    _, heading, rest = text.rpartition(_TRACEBACK)
    traceback = (heading + rest).partition('\n{"')[0].strip()  # The event log follows it.
    lines = f"Punto has stopped: {error}", traceback if heading else "", _ADVICE
    return "\n".join(filter(None, lines))
