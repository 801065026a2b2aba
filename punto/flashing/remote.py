"""A board's files, reached through MicroPython's raw REPL."""

import ast
import base64
import hashlib
import io
import re
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, NamedTuple

import click
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from punto.flashing import control, ports

UNFINISHED = "punto.part"  # A file is written under another name, checked, and then renamed.
NO_ROOM_ADVICE = (
    "Delete files that you can spare (`mpremote tree -s` lists them), or start afresh with "
    "`punto flash --erase`."
)

_CHUNK_BYTES = 3072
_SLOWEST_CALL_S = 30
_SLOWEST_TIDY_S = 120
# mpremote raises struct.error on a short read.
_LINE_ERRORS = (TransportError, OSError, struct.error)
_ENOSPC = r"OSError: (\[Errno |\()?28\b"

# Runs on the board. The paths that it takes are absolute.
_HELPERS = """
import binascii, hashlib, os, sys
def size(path):
    try:
        status = os.stat(path)
    except OSError:
        return None
    return -1 if status[0] & 0x4000 else status[6]
def digest(path):
    total, buffer = hashlib.sha256(), memoryview(bytearray(512))
    with open(path, 'rb') as file:
        while True:  # This must compile on a MicroPython that is old enough to be replaced.
            count = file.readinto(buffer)
            if not count:
                break
            total.update(buffer[:count])
    return binascii.hexlify(total.digest()).decode()
def walk(path):
    length = size(path)
    if length == -1:
        for name in os.listdir(path):
            walk(path + '/' + name)
    if length is not None:
        print(repr((path[1:], length, digest(path) if length >= 0 else '')), end=',')
def fetch(path, start, count):
    with open(path, 'rb') as file:
        file.seek(start)
        return binascii.b2a_base64(file.read(count))
def store(unfinished, mode, data, path=None, expected=None):
    with open(unfinished, mode) as file:
        file.write(binascii.a2b_base64(data))
    if path and digest(unfinished) == expected:
        move(unfinished, path)
        return True
def move(old, new):
    parts = new.split('/')
    if len(parts) > 2 and size('/'.join(parts[:-1])) is None:
        for end in range(2, len(parts)):
            if size('/'.join(parts[:end])) is None:
                os.mkdir('/'.join(parts[:end]))
    os.rename(old, new)
def remove(path):
    (os.rmdir if size(path) == -1 else os.remove)(path)
"""

# littlefs rewrites a folder's log without its dead entries once the log's block is full. With
# writes that are a whole block long, any change fills it. The change that is made through the
# usual mount afterwards leaves the folder with room for more.
_SHORTEN_LOGS = """
def shorten_logs(folders):
    import vfs
    try:
        from flashbdev import bdev
        mounts = [dict(progsize=bdev.ioctl(5, 0)), dict()]
        vfs.VfsLfs2(bdev)
    except (ImportError, OSError):
        return  # The files are on FAT, which keeps no logs.
    vfs.umount('/')
    try:
        for sizes in mounts:
            files = vfs.VfsLfs2(bdev, **sizes)
            for folder in folders:
                files.open(folder + '/' + UNFINISHED, 'w').close()
                files.remove(folder + '/' + UNFINISHED)
    finally:
        vfs.mount(vfs.VfsLfs2(bdev), '/')
""".replace("UNFINISHED", repr(UNFINISHED))


class Entry(NamedTuple):
    size: int  # -1 for a folder.
    digest: str


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Remote:
    """Paths start at the board's root, with no slash in front."""

    def __init__(self, transport: SerialTransport) -> None:
        self._transport = transport
        self.run(_HELPERS)

    def evaluate(self, expression: str, seconds: float = _SLOWEST_CALL_S) -> Any:
        """Whatever the expression itself prints is dropped."""
        output = self.run(f"print(repr({expression}))", seconds)
        return self._parse(output.strip().rpartition("\n")[2])

    def run(self, code: str, seconds: float = _SLOWEST_CALL_S) -> str:
        """Returns what the code prints. It may stay silent for this many seconds."""
        output, error = self._transport.exec_raw(code, timeout=seconds)
        if error:
            raise TransportExecError(output, error.decode(errors="replace"))
        return str(output.decode(errors="replace"))

    def soft_reset(self, with_helpers: bool = True) -> None:
        """Empties the board's heap. It runs boot.py, but not main.py.

        Without the helpers, only `run` and `evaluate` work afterwards.
        """
        control.stop_program(self._transport)
        if with_helpers:
            self.run(_HELPERS)

    def exists(self, path: str) -> bool:
        return self._call("size", "/" + path) is not None

    def read(self, path: str, most: int = 65_536) -> bytes | None:
        """The first `most` bytes, or None if there is no such file."""
        size = self._call("size", "/" + path)
        if size is None or size < 0:
            return None
        size = min(size, most)
        return b"".join(
            base64.b64decode(self._call("fetch", "/" + path, at, min(_CHUNK_BYTES, size - at)))
            for at in range(0, size, _CHUNK_BYTES)
        )

    def write(
        self,
        path: str,
        content: bytes,
        staged_as: str = UNFINISHED,
        on_sent: Callable[[int], object] = int,
    ) -> None:
        """The file is replaced whole and correct, or not at all."""
        for start in range(0, len(content) or 1, _CHUNK_BYTES):
            chunk = content[start : start + _CHUNK_BYTES]
            arguments = ["/" + staged_as, "ab" if start else "wb", base64.b64encode(chunk)]
            if start + _CHUNK_BYTES >= len(content):  # The last call also checks and renames it.
                arguments += ["/" + path, digest(content)]
            is_in_place = self._call("store", *arguments)
            on_sent(len(chunk))
        if not is_in_place:
            raise click.ClickException(
                f"{path} was damaged on its way to the board. Try again, with another cable if "
                "you have one."
            )

    def make_folder(self, path: str) -> None:
        self.evaluate(f"os.mkdir({'/' + path!a})")

    def move(self, old: str, new: str) -> None:
        self._call("move", "/" + old, "/" + new)

    def remove(self, path: str) -> None:
        """A file, or an empty folder."""
        self._call("remove", "/" + path)

    def shorten_logs(self, folders: list[str]) -> None:
        """Make it quicker to find the files in these folders. It changes none of them."""
        self.run(_SHORTEN_LOGS)
        self.evaluate(f"shorten_logs({['/' + folder for folder in folders]!a})", _SLOWEST_TIDY_S)

    def listing(self, *paths: str) -> dict[str, Entry]:
        """These paths and all that is under them. A folder comes after its contents."""
        found = self.run("\n".join(f"walk({'/' + path!a})" for path in paths))
        return {path: Entry(*details) for path, *details in self._parse(f"[{found}]")}

    def _call(self, helper: str, *arguments: object) -> Any:
        return self.evaluate(f"{helper}(*{arguments!a})")

    def _parse(self, answer: str) -> Any:
        try:
            return ast.literal_eval(answer.strip())
        except (SyntaxError, ValueError):
            raise TransportError("its answer was garbled") from None


@contextmanager
def connected(port: str | None, tries: int = control.TRIES) -> Iterator[Remote]:
    """Stops whatever the board runs, and restarts it on leaving. None or "auto" finds it."""
    port = ports.resolve(port)
    transport = control.take(port, tries)
    try:
        yield Remote(transport)
    except TransportExecError as error:
        raise _refusal(error.error_output) from None
    except _LINE_ERRORS:
        raise click.ClickException(
            f"lost the connection to {port}. Check the cable, and run the same command again."
        ) from None
    finally:
        with suppress(*_LINE_ERRORS), redirect_stdout(io.StringIO()):
            transport.exec_raw_no_follow(
                "import machine, time; time.sleep_ms(100); machine.reset()"
            )
        control.close(transport)


def _refusal(traceback: str) -> click.ClickException:
    if re.search(_ENOSPC, traceback):
        return click.ClickException(f"there is no room on the board. {NO_ROOM_ADVICE}")
    cause = traceback.strip().rpartition("\n")[2]
    return click.ClickException(f"the board answered with an error: {cause}")
