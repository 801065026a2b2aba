"""Bytes become text in one place, and control characters never reach the terminal."""

import io
import os
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import punto
from punto.cli import main
from punto.reading.files import read_lines
from sim.text import decode, lines

TEXTS = ["", "B", "BP\n", "# Café\nexpect “£5…”\n", "1\u00a02\n\nGröße é"]
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


class Pipe(io.RawIOBase):
    def __init__(self, *writes):
        self.writes = list(writes)

    def read(self, size):
        return self.writes.pop(0) if self.writes else b""


@pytest.mark.parametrize("text", TEXTS)
def test_every_encoding_reads_the_same_with_or_without_a_mark(text, caplog):
    saved = [(mark + text).encode(encoding) for encoding in UNICODE for mark in ("", "\ufeff")]
    for data in [*saved, text.encode("cp1252")]:
        assert decode(data) == text
        assert list(lines(io.BytesIO(data), 16)) == text.split("\n")
    assert not caplog.records


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_line_from_a_pipe_comes_before_the_next_is_read(encoding):
    sent = ["press top", "expect “Café”", "stats"]
    pipe = Pipe(*(f"{line}\r\n".encode(encoding) for line in sent))
    received = lines(pipe, 4096)
    for number, line in enumerate(sent, 1):
        assert (next(received), len(pipe.writes)) == (line, len(sent) - number)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("│1│\n".encode() + "Café …".encode("cp1252"), ["│1│", "Café …"]),
        ("# 上\r\n1\r".encode("utf-16") + b"\x1a", ["# 上", "1", "\x1a"]),
    ],
    ids=["two editors", "a stray byte after UTF-16"],
)
def test_a_file_of_mixed_origin_reads(tmp_path, data, expected):
    (tmp_path / "file").write_bytes(data)
    assert list(read_lines(tmp_path / "file", 100)) == expected


def test_damaged_utf16_is_named(tmp_path):
    (tmp_path / "file").write_bytes(b"\xff\xfe\x00\xd8a\x00")
    with pytest.raises(OSError, match="damaged UTF-16"):
        list(read_lines(tmp_path / "file", 100))


@pytest.mark.parametrize(
    "command",
    [
        "sprite FILE",
        "sprite FILE.missing",
        "sudoku solve FILE",
        "roads FILE",
        "doctor --api http://127.0.0.1:9 --roots FILE",
        "strategy --tables FILE.missing",
        "history --data FILE.missing",
        "config unset FILE --data DEVICE",
    ],
)
def test_no_command_passes_a_control_character_on(tmp_path, command):
    file = tmp_path / os.fsdecode(b"a\x1b[31m\x1b]0;b\x07\r\x08\xc2\x9b\x9b")
    file.write_text("\x1b[2J 1")
    (tmp_path / "flash").mkdir()
    words = command.replace("DEVICE", str(tmp_path)).split()
    words = [word.replace("FILE", str(file)) for word in words]
    result = CliRunner().invoke(main, words, color=True, catch_exceptions=False)
    assert result.output.replace("\n", "").isprintable()
    assert "a\\x1b[31m" in result.output or "no key" in result.output


def test_colour_comes_only_from_the_terminal_module():
    """Any other colour would be printed escaped, which shows only at a real terminal."""
    colouring = re.compile(r"click\.(style|secho)\(|from rich.console import .*\bConsole\b")
    sources = Path(punto.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if colouring.search(path.read_text())] == ["terminal.py"]
