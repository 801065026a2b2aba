"""Puts a device together from the options of `punto play`."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from sim import build, heap, runtimes
from sim.boards import BOARDS
from sim.card_server import HOST_NAME, CardServer
from sim.child import Child
from sim.console import Event
from sim.device import Device, crash_report
from sim.errors import SimulatorError
from sim.hardware.assembly import Hardware
from sim.mistakes.replay import Recording
from sim.mistakes.report import OutsideGame
from sim.mistakes.source import check_source
from sim.stacking import stacked


@dataclass
class Options:
    board: str = "reference"
    runtime: str = "cpython"
    heap: int | None = None  # In a board's bytes.
    data: Path | None = None  # None for a temporary device.
    api: str | None = None  # None for the stand-in server.
    https: bool = False
    littlefs: bool = False
    touch: bool = False  # Whether to draw for a touch screen, on a board that has none.
    seed: int | None = None
    cards: Sequence[str] = ()
    faults: Sequence[str] = ()
    networks: Sequence[tuple[str, str]] = ()  # Names and passwords. With none, any is accepted.
    hidden_networks: Sequence[tuple[str, str]] = ()
    game: str | None = None
    game_folder: Path | None = None
    game_options: dict[str, str] = field(default_factory=dict)


@contextmanager
def simulated(options: Options) -> Iterator[Device]:
    """A device that boots when it is first run."""
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="punto-")))
        data = options.data or scratch / "device"
        hardware = stack.enter_context(assembled(options, data))
        settings = host_settings(options, hardware, scratch)
        start_in: dict[str, Any] = {"game": options.game, "options": options.game_options}
        image = str(data.absolute() / "flash.img") if options.littlefs else None
        boot: dict[str, Any] = {
            "entry": str(build.entry_folder()),
            "image": image,
            "extras": str(scratch),
        }
        if options.runtime == "micropython":
            boot |= heap.for_shim()
        game = recording = None
        if options.game_folder:
            game = _install_game(options.game_folder, options.runtime, scratch)
            start_in["game"] = game.name
            if options.seed is not None:  # Such a game may use `random`, which Punto does not.
                boot["random_seed"] = options.seed % 2**30
            if options.runtime == "micropython":
                recording = Recording(hardware, data, scratch / "at-boot")

        cap = options.heap and heap.to_desktop(options.heap)

        def start_child() -> Child:
            def command(port: int, token: str) -> list[str]:
                return runtimes.play_command(options.runtime, cap, port, token)

            if recording:
                recording.start()
            return Child(command, data / "flash")

        def host_config() -> dict[str, Any]:
            has_restarted = bool(device.console.game)  # It then chooses its own game.
            overrides = settings if has_restarted else settings | start_in
            return {
                "defaults": host_defaults(hardware),
                "overrides": overrides,
                "touch": options.touch,
            }

        device = Device(hardware, start_child, boot, host_config, options.seed)
        stack.callback(device.cut_power)
        if game:
            device.explain_crash = partial(_explain_crash, game, options, recording)
        if recording:
            device.console.on_event.append(partial(_refuse_false_json, device, recording))
        if options.cards:
            _stack_first_shoe(device, options.cards)
            if game:  # It may shuffle that shoe again before it deals.
                device.stack(options.cards)
        yield device


@contextmanager
def assembled(options: Options, data: Path) -> Iterator[Hardware]:
    """The hardware and the stand-in server, with `data` theirs alone meanwhile."""
    with ExitStack() as stack:
        stack.enter_context(exclusive(data))
        _make_passwords_private(data)
        stand_in = None
        if not options.api:
            server = CardServer(data / "decks.json", options.seed, paced=False, tls=options.https)
            stand_in = stack.enter_context(server)
        image = data / "flash.img" if options.littlefs else None
        hardware = Hardware(BOARDS[options.board], data / "flash", image, stand_in, options.seed)
        stack.callback(hardware.flash.blocks.close)
        hardware.memory.heap = options.heap
        for fault in options.faults:
            hardware.set_fault(fault, True)
        for name, password in options.networks:
            hardware.radio.air.add(name, password)
        for name, password in options.hidden_networks:
            hardware.radio.air.add(name, password, is_hidden=True)
        yield hardware


@contextmanager
def exclusive(data: Path) -> Iterator[None]:
    lock = FileLock(data / "in-use.lock", timeout=0)
    try:
        (data / "flash").mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise SimulatorError(
            f"another simulator is using {data}: close it, or choose another --data"
        ) from None
    except OSError as error:
        raise SimulatorError(f"{data} cannot hold a device: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()


def _make_passwords_private(data: Path) -> None:
    """New files are private already. An earlier release or an editor may have written these."""
    for pattern in "flash.img", "flash/config.json", "flash/networks.json*":
        for path in data.glob(pattern):
            with suppress(PermissionError):  # It is another user's file.
                path.chmod(path.stat().st_mode & 0o700)


def host_settings(options: Options, hardware: Hardware, scratch: Path) -> dict[str, Any]:
    """The config keys that the simulator decides."""
    api = options.api or f"{'https' if options.https else 'http'}://{HOST_NAME}"
    settings: dict[str, Any] = {"board": options.board, "api": api, "log": True}
    if hardware.stand_in and options.https:
        # MicroPython may have littlefs at its root, so the shim mounts `scratch` for it.
        is_mounted = options.runtime == "micropython"
        settings["roots"] = "/more/roots.pem" if is_mounted else str(scratch / "roots.pem")
        (scratch / "roots.pem").write_bytes(hardware.stand_in.root_pem)
    return settings


def host_defaults(hardware: Hardware) -> dict[str, Any]:
    """The config keys that it supplies where the file does not."""
    defaults: dict[str, Any] = {}
    if "wifi-unset" not in hardware.faults and not hardware.radio.air.named:
        defaults["wifi"] = [["Simulator", ""]]
    if not hardware.board.has_own_buzzer:
        defaults["pins"] = {"buzzer": hardware.board.wires["buzzer"]}
    return defaults


def _install_game(source: Path, runtime: str, root: Path) -> OutsideGame:
    """Writes an outside game under `root`, as a board would hold it."""
    name, files = build.game_files(source)
    tree = build.contents(files, compiled=runtime == "micropython")
    for path in files.values():
        if path.suffix == ".py":
            check_source(path)
    build.write_tree({path: tree[path] for path in tree if path.startswith("games/")}, root)
    return OutsideGame(name, source)


def _explain_crash(
    game: OutsideGame, options: Options, recording: Recording | None, traceback: str
) -> str:
    headline = game.headline(traceback)
    if recording and "MemoryError" not in traceback:
        on_cpython = Options(
            options.board,
            data=recording.data_at_boot,
            touch=options.touch,
            seed=options.seed,
            cards=options.cards,
            game_folder=game.source,
        )
        with suppress(SimulatorError), simulated(on_cpython) as device:
            headline = game.headline(recording.crash_on(device)) or headline
    report = crash_report(game.with_own_paths(traceback))
    return f"{headline}\n\n{report}" if headline else report


def _refuse_false_json(device: Device, recording: Recording, event: Event) -> None:
    if event["event"] == "screen" and recording.has_saved_false_json():
        raise SimulatorError(device.explain_crash("the game saved something that is not JSON"))


def _stack_first_shoe(device: Device, cards: Sequence[str]) -> None:
    failures: list[SimulatorError] = []

    def stack(shoe: list[str]) -> list[str]:
        try:
            return stacked(shoe, cards, with_burn=device.console.game == "baccarat")
        except SimulatorError as error:  # This runs on the server's thread.
            failures.append(error)
            return shoe

    def raise_failure(_event: object) -> None:
        if failures:
            raise failures[0]

    assert device.hardware.stand_in
    device.hardware.stand_in.stack = stack
    device.console.on_event.insert(0, raise_failure)
