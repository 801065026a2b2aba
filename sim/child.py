"""The process that runs the firmware, and the simulator's end of the line to it."""

import json
import secrets
import socket
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any, NamedTuple

from sim.errors import SimulatorError

_PATIENCE_S = 60


class Message(NamedTuple):
    name: str
    arguments: list[Any]
    wants_reply: bool


class ChildGoneError(SimulatorError):
    pass


class Child:
    """`command` is given the port and the token with which the shim must call back.

    The console is a pipe in and a file out, or both ways the `terminal` descriptor, if given.
    """

    def __init__(
        self, command: Callable[[int, str], list[str]], folder: Path, terminal: int | None = None
    ) -> None:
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
            )
            self._socket = self._accept(listener, token)
        self._stream = self._socket.makefile("rb")

    def receive(self) -> Message:
        try:
            name, arguments, size, wants_reply = json.loads(self._stream.readline())
            if size:
                arguments.append(self._stream.read(size))
        except TimeoutError:
            raise SimulatorError(f"the firmware has not yielded for {_PATIENCE_S} s") from None
        except (OSError, ValueError):
            raise self._gone() from None
        return Message(name, arguments, wants_reply)

    def reply(self, now: int, result: object = None, error: BaseException | None = None) -> None:
        data = b""
        if isinstance(result, bytes):
            result, data = len(result), result
        if error:
            kind = "OSError" if isinstance(error, OSError) else type(error).__name__
            line = json.dumps([now, kind, error.args])
        else:
            line = json.dumps([now, None, result])
        try:
            self._socket.sendall(line.encode() + b"\n" + data)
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
        self._stream.close()
        self._socket.close()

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
