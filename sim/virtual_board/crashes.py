"""Words a crash for the game's author, from what the board printed on its console."""

import re

_TRACEBACK = "Traceback (most recent call last):"
_GAME_FRAME = re.compile(r'File "(?:/|/lib/)?(games/[^"]+)", line (\d+)')


def crash_notice(console_output: bytes, error: str) -> str:
    """The first line names the game's own file and line, if a game had a part in the crash."""
    text = console_output.decode(errors="replace").replace("\r", "")
    _, heading, rest = text.rpartition(_TRACEBACK)
    traceback = (heading + rest).partition('\n{"')[0].strip()  # The event log follows it.
    frames = _GAME_FRAME.findall(traceback)
    where = "{}, line {}".format(*frames[-1]) if frames else "Punto has stopped"
    advice = "The board shows ERROR and stays up, so it can be flashed again."
    return "\n".join(filter(None, (f"{where}: {error}", traceback if heading else "", advice)))
