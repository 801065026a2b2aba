"""Checks a board at the end of a cable, by running `firmware.checkup` on it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from mpremote.transport import TransportExecError

from punto.doctor.examination import Finding
from punto.doctor.failures import CheckError
from punto.flashing import target
from punto.flashing.remote import Remote

_SLOWEST_STEP_S = 600  # The fetching stage has its own deadline.
_LEAST_PSRAM = 1_000_000
_YEAR_OF_AN_UNSET_CLOCK = 2000
_HOST = "globals().get('host')"  # A virtual board's own Host, which main.py looks for too.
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
    """The error, and then the places that it came from."""
    lines = traceback.strip().splitlines()
    return "\n".join([lines[-1], *(line for line in lines if line.startswith("  File "))])


class _Board:
    """Each public method is a check. No password ever leaves the board."""

    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._target = target.identify(remote)
        self._problems: list[str] = []
        self._stage: dict[str, Any] = {}  # What the fetching stage reported.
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
            self._start()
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
        try:
            before, after, used = self._ask("load_game()")
        finally:
            self._remote.soft_reset()  # The steps that follow need the room.
            self._start()
        return f"{before:,} bytes free, and {after:,} with baccarat loaded ({used:,} in use)"

    def flash_read(self) -> str:
        return f"{self._ask('flash_read_us()')} microseconds"

    def full_screen(self) -> str:
        return f"{self._ask('full_screen_us()') / 1000:.0f} ms; the panel should say Doctor"

    def wifi(self) -> str:
        """This runs the whole fetching stage. The steps after it only say how far that came."""
        networks, self._api, self._verifies = self._ask("describe_service()")
        if not networks:
            raise _NotNeededError("it knows no network: Set up Wi-Fi, under Device, adds one")
        if not self._ask("order_shoes()"):
            raise CheckError("the networks and the service's URL are too long to fetch with")
        self._remote.soft_reset(with_helpers=False)  # They would take memory that TLS needs.
        self._remote.run("import asyncio\nfrom firmware.checkup import online")
        self._stage = self._remote.evaluate(f"asyncio.run(online.fetch({_HOST}))", _SLOWEST_STEP_S)
        if not self._stage["ssid"]:
            raise CheckError(self._stage["trouble"])
        return f"joined {self._stage['ssid']}"

    def clock(self) -> str:
        self._need_network()
        self._fail_on("No internet", "Clock not set")
        self._need_certificate()
        year, month, day, hour, minute = self._stage["date"]
        if year == _YEAR_OF_AN_UNSET_CLOCK:
            raise _NotNeededError("the fetch failed first")
        return f"{year}-{month:02}-{day:02} {hour:02}:{minute:02} UTC"

    def certificate(self) -> str:
        self._need_network()
        self._need_certificate()
        self._fail_on("Bad certificate", "Bad roots file", "Roots not loaded")
        if not self._stage["shoes"]:
            raise _NotNeededError("the fetch failed for another reason")
        return "in date, for this host, and verified by the roots"

    def fetch(self) -> str:
        self._need_network()
        shoes, seconds = self._stage["shoes"], self._stage["ms"] / 1000
        if not shoes:
            raise CheckError(self._stage["trouble"])
        more = f", and {shoes - 1} more," if shoes > 1 else ""
        return f"a whole shoe from {self._api}{more} in {seconds:.1f} s"

    def _fail_on(self, *headlines: str) -> None:
        if not self._stage["shoes"] and self._stage["trouble"].startswith(headlines):
            raise CheckError(self._stage["trouble"])

    def _need_network(self) -> None:
        if not self._stage:
            raise _NotNeededError("there is no network")

    def _need_certificate(self) -> None:
        if not self._api.startswith("https:"):
            raise _NotNeededError("the service is plain HTTP")
        if not self._verifies:
            raise _NotNeededError("verify is false")

    def _start(self) -> None:
        self._remote.run(
            f"import asyncio\nfrom firmware.checkup.hardware import Hardware\n"
            f"checkup = Hardware({_HOST})"
        )

    def _ask(self, call: str) -> Any:
        return self._remote.evaluate(f"checkup.{call}")
