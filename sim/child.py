"""The process that runs the firmware, and the simulator's end of the line to it."""

import json
import secrets
import select
import socket
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO, Any, NamedTuple

from sim.errors import SimulatorError
from sim.hardware.api import Part

_PATIENCE_S = 60
_SLICE_S = 0.01
_SHORTEST_ANSWER = 80  # The shim reads this many bytes in one go.
_ERROR_KINDS = (
    (OSError, "OSError"),
    (ValueError, "ValueError"),
    (AttributeError, "AttributeError"),
    (KeyboardInterrupt, "Ctrl-C"),
    (BaseException, "other"),
)


class Message(NamedTuple):
    name: str
    member: str
    arguments: list[Any]
    options: dict[str, Any]
    is_one_way: bool


class ChildGoneError(SimulatorError):
    pass


class Child:
    """`command` is given the port and the token with which the shim must call back.

    The console is a pipe in and a file out, or both ways the `terminal` descriptor, if given.
    """

    def __init__(
        self, command: Callable[[int, str], list[str]], folder: Path, terminal: int | None = None
    ) -> None:
        self._call = 0
        token = secrets.token_hex(8)
        self._output: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.process = subprocess.Popen(
                command(listener.getsockname()[1], token),
                cwd=folder,
                bufsize=0,
                stdin=subprocess.PIPE if terminal is None else terminal,
                stdout=self._output if terminal is None else terminal,
                stderr=subprocess.STDOUT,
                start_new_session=True,  # Ctrl-C is for the simulator, which then ends this.
                umask=0o077,  # The firmware's files are private, since one has Wi-Fi passwords.
            )
            self._socket = self._accept(listener, token)
        self._heard = bytearray()

    def has_message(self) -> bool:
        return b"\n" in self._heard

    def receive(self, meanwhile: Callable[[], None] | None) -> Message:
        """Calls `meanwhile`, if given, every few milliseconds while it waits."""
        try:
            while not self.has_message():
                if meanwhile:
                    self._await_bytes(meanwhile)
                self._listen()
            line = self._take(self._heard.index(b"\n") + 1)
            number, size, message = _parse(line)
            data = self._take(size)
        except TimeoutError:
            raise SimulatorError(f"the firmware has not yielded for {_PATIENCE_S} s") from None
        except (OSError, ValueError):
            raise self._gone() from None
        self._call = number
        if {} in message.arguments:  # It stands for the bytes that follow the line.
            return message._replace(arguments=[data if a == {} else a for a in message.arguments])
        return message

    def reply(
        self, now: int, result: Any, interrupts: Sequence[str], levels: list[int] | None
    ) -> None:
        """An exception as the result is raised in the firmware.

        `levels` is from `Buttons.levels`, or None if time may pass before the next call.
        """
        kind, data = "", b""
        if isinstance(result, bytes):
            kind, data = "bytes", result
            result = len(data)
        elif isinstance(result, Part):
            kind, result = "object", result.name
        elif isinstance(result, BaseException):
            kind = next(name for error, name in _ERROR_KINDS if isinstance(result, error))
            result = result.args
        # A pin's or a timer's handler takes one argument, which Punto does not look at.
        calls = [(name, [None] * name.startswith(("pin", "timer"))) for name in interrupts]
        if result is None and not calls and levels:  # Most answers are this plain.
            line = f'[{self._call},{now},"",null,[],{levels}]'
        else:
            line = json.dumps([self._call, now, kind, result, calls, levels], default=_tagged)
        try:
            self._socket.sendall(f"\t{line}".ljust(_SHORTEST_ANSWER - 1).encode() + b"\n" + data)
        except OSError:
            raise self._gone() from None

    def type(self, keys: bytes) -> None:
        if self.process.stdin:
            self.process.stdin.write(keys)

    def output(self) -> str:
        """What it wrote past the shim: tracebacks."""
        self._output.seek(0)
        return self._output.read().decode(errors="replace").strip()

    def kill(self) -> None:
        self._end_process()
        self._socket.close()

    def _await_bytes(self, meanwhile: Callable[[], None]) -> None:
        for _ in range(round(_PATIENCE_S / _SLICE_S)):
            meanwhile()
            if select.select([self._socket], [], [], _SLICE_S)[0]:
                return
        raise TimeoutError

    def _listen(self) -> None:
        chunk = self._socket.recv(65_536)
        if not chunk:
            raise ConnectionResetError
        self._heard += chunk

    def _take(self, count: int) -> bytes:
        while len(self._heard) < count:
            self._listen()
        taken = bytes(self._heard[:count])
        del self._heard[:count]
        return taken

    def _end_process(self) -> None:
        self.process.kill()
        self.process.wait()
        if self.process.stdin:
            self.process.stdin.close()
        self._output.close()

    def _accept(self, listener: socket.socket, token: str) -> socket.socket:
        listener.settimeout(0.1)
        while self.process.poll() is None:
            try:
                connection = listener.accept()[0]
            except TimeoutError:
                continue
            connection.settimeout(_PATIENCE_S)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if connection.recv(len(token)) == token.encode():
                return connection
            connection.close()
        error = self._gone()
        self._end_process()
        raise error

    def _gone(self) -> ChildGoneError:
        try:
            self.process.wait(5)
        except subprocess.TimeoutExpired:
            self.process.kill()
        return ChildGoneError(f"the firmware stopped:\n{self.output() or 'it gave no reason'}")


def _tagged(value: bytes | Part) -> object:
    """How bytes and objects travel inside a list, as in the results of `scan` and `accept`.

    Bytes are a string after a NUL, since dictionaries for a whole scan would fill a board's heap.
    """
    return {"object": value.name} if isinstance(value, Part) else "\0" + value.hex()


def _parse(line: bytes) -> tuple[int, int, Message]:
    number, name, member, fields, size, is_one_way = json.loads(line.decode())
    arguments = [fields.pop(str(index)) for index in range(len(fields)) if str(index) in fields]
    return number, size, Message(name, member, arguments, fields, is_one_way)
