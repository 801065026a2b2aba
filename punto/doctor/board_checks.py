"""Checks a board at the end of a cable, by running `firmware.checkup` on it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from mpremote.transport import TransportExecError

from punto.doctor.examination import Finding
from punto.doctor.failures import CheckError
from punto.flashing import target
from punto.flashing.remote import Remote

_SLOWEST_STEP_S = 600  # The firmware has its own deadlines, and one for each network.
_LEAST_PSRAM = 1_000_000
_FLASH_AGAIN = "Run `punto flash` again."


class _Step(NamedTuple):
    name: str
    check: Callable[[], str]  # Says what it saw, or raises.
    advice: str


class _NotNeededError(Exception):
    """The config gives a step nothing to do."""


def examine(remote: Remote) -> Iterator[Finding]:
    """Within each group, a step needs those before it. Every step needs the first group."""
    board = _Board(remote)
    basics = [
        _Step("Chip", board.chip, "Punto needs an ESP32, ESP32-S2, ESP32-S3 or ESP32-C3."),
        _Step("MicroPython", board.micropython, "Run `punto flash`, which installs a later one."),
        _Step("PSRAM", board.psram, "Reset the board, and try again."),
        _Step("Punto", board.punto, "Run `punto flash`, which installs or updates it."),
    ]
    online = [
        _Step("Wi-Fi", board.wifi, "Check it with `punto config show --port PORT`."),
        _Step("Clock", board.clock, "Try another network: this one may block DNS or NTP."),
        _Step("Certificate", board.certificate, "See Root certificates in docs/card-service.md."),
        _Step("Fetch", board.fetch, "Run `punto doctor` with no port, to check the service."),
    ]
    for finding in _run(basics):
        yield finding
        if not finding.passed:
            return
    for group in (
        [_Step("Config", board.config, "Mend it: see docs/config.md.")],
        [_Step("Heap", board.heap, f"{_FLASH_AGAIN} A source install needs PSRAM.")],
        [_Step("Flash read", board.flash_read, "Start afresh with `punto flash --erase`.")],
        [_Step("Full screen", board.full_screen, f"Check the config's pins. {_FLASH_AGAIN}")],
        online,
    ):
        yield from _run(group)


def _run(steps: list[_Step]) -> Iterator[Finding]:
    for step in steps:
        try:
            yield Finding(step.name, True, step.check())
        except _NotNeededError as reason:
            yield Finding(step.name, True, f"not tried: {reason}")
        except CheckError as error:
            yield Finding(step.name, False, str(error), step.advice)
            return
        except TransportExecError as error:
            yield Finding(step.name, False, _cause(error.error_output), step.advice)
            return


def _cause(traceback: str) -> str:
    """The firmware's own words if it foresaw the failure, and otherwise the whole traceback."""
    lines = traceback.strip().splitlines()
    kind, _, message = lines[-1].partition(": ")
    if kind == "RequestError":
        return message
    return "\n".join([lines[-1], *(line for line in lines if line.startswith("  File "))])


class _Board:
    """Each public method is a check. No password ever leaves the board."""

    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._target = target.identify(remote)
        self._problems: list[str] = []
        self._is_online = False
        self._api = ""
        self._verifies = True

    def chip(self) -> str:
        if not target.boards_with(self._target.chip):
            raise CheckError(f"{self._target.machine}, which no profile fits")
        return f"{self._target.chip.upper()} ({self._target.machine})"

    def micropython(self) -> str:
        if problem := target.interpreter_problem(self._target):
            raise CheckError(problem)
        return self._target.release

    def psram(self) -> str:
        # With PSRAM the heap can grow into all of it, and `mem_free` counts what it could take.
        free = self._remote.evaluate("__import__('gc').mem_free()")
        return f"about {free / 2**20:.0f} MB" if free > _LEAST_PSRAM else "none in use"

    def punto(self) -> str:
        try:
            self._start("hardware", "Hardware")
        except TransportExecError as error:
            if "ImportError: no module named 'firmware" not in error.error_output:
                raise
            raise CheckError("it is not installed, or is too old to be checked") from None
        version, board, self._problems = self._ask("describe()")
        return f"{version}, as {board}"

    def config(self) -> str:
        if self._problems:
            raise CheckError("\n".join(self._problems))
        return "no problems"

    def heap(self) -> str:
        before, after, used = self._ask("load_game()")
        return f"{before:,} bytes free, and {after:,} with baccarat loaded ({used:,} in use)"

    def flash_read(self) -> str:
        return f"{self._ask('flash_read_us()')} microseconds"

    def full_screen(self) -> str:
        return f"{self._ask('full_screen_us()') / 1000:.0f} ms; the panel should say Doctor"

    def wifi(self) -> str:
        self._remote.soft_reset()  # Without PSRAM, a heap that has held a game leaves TLS no room.
        self._start("online", "Online")
        networks, self._api, self._verifies = self._ask("describe()")
        if not networks:
            raise _NotNeededError("it knows no network: Set up Wi-Fi, under Device, adds one")
        ssid = self._await("join()")
        self._is_online = True
        return f"joined {ssid}"

    def clock(self) -> str:
        self._need_network()
        year, month, day, hour, minute = self._await("set_clock()")
        self._need_certificate()
        return f"{year}-{month:02}-{day:02} {hour:02}:{minute:02} UTC"

    def certificate(self) -> str:
        self._need_network()
        self._need_certificate()
        self._await("shake_hands()")
        return "in date, for this host, and verified by the roots"

    def fetch(self) -> str:
        self._need_network()
        return f"a whole shoe from {self._api} in {self._await('fetch()') / 1000:.1f} s"

    def _need_network(self) -> None:
        if not self._is_online:
            raise _NotNeededError("there is no network")

    def _need_certificate(self) -> None:
        if not self._api.startswith("https:"):
            raise _NotNeededError("the service is plain HTTP")
        if not self._verifies:
            raise _NotNeededError("verify is false")

    def _start(self, module: str, kind: str) -> None:
        """The host is found as main.py finds it."""
        self._remote.run(
            f"import asyncio\nfrom firmware.checkup.{module} import {kind}\n"
            f"checkup = {kind}(globals().get('host'))"
        )

    def _ask(self, call: str) -> Any:
        return self._remote.evaluate(f"checkup.{call}")

    def _await(self, call: str) -> Any:
        return self._remote.evaluate(f"asyncio.run(checkup.{call})", _SLOWEST_STEP_S)
