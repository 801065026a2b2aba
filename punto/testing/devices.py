"""The `punto` fixture, which boots devices and looks after them until the test ends."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import pytest
from PIL import Image

from firmware import GAMES
from punto.commands.play import PRESETS
from punto.sudoku.boards import puzzle_to_play
from punto.testing.album import DEFAULT_ALBUM, Album, contact_sheet
from punto.testing.card_service import CardApi, card_codes
from punto.testing.player import Player
from punto.testing.random_play import RandomPlay
from punto.testing.saves import save_path, write_save
from sim.boards import BOARDS
from sim.runtimes import RUNTIMES
from sim.simulator import Options, simulated

__tracebackhide__ = True  # So that pytest points at the test's own line, and not at one here.

BOARD_HEAP = 112_000


class Punto:
    """`board` and `runtime` are for a device that names none."""

    def __init__(
        self,
        board: str = "reference",
        runtime: str = "cpython",
        album: Album = DEFAULT_ALBUM,
        card_api: CardApi | None = None,
    ) -> None:
        self._board = board
        self._runtime = runtime
        self._album = album
        self._card_api = card_api
        self._players: list[Player] = []
        self._devices = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self._devices.__exit__(*error)

    def __call__(
        self,
        game: str | Path | None = None,
        *,
        cards: str | Sequence[str] = "",
        bankroll: int | None = None,
        board: str | None = None,
        runtime: str | None = None,
        preset: str | None = None,
        puzzle: str | Path | None = None,
        faults: str | Sequence[str] = (),
        seed: int | None = 1,
        data: str | Path | None = None,
        settle: bool = True,
        **more: Any,
    ) -> Player:
        """Boots a device, and returns when the firmware waits for the player.

        `bankroll` is in hundredths. `more` is for the rest of `punto play`'s options, such as
        `heap`, `https` and `littlefs`.
        """
        options = Options(
            board=_one_of("board", board or self._board, list(BOARDS)),
            runtime=_one_of("runtime", runtime or self._runtime, RUNTIMES),
            cards=card_codes(cards),
            faults=faults.split() if isinstance(faults, str) else faults,
            seed=seed,
            data=Path(data) if data else None,
            **more,
        )
        _refuse_conflicts(options)
        _choose_game(options, game, preset, puzzle)
        if options.runtime == "micropython" and "heap" not in more:
            options.heap = BOARD_HEAP
        if bankroll is not None:
            self._give_bankroll(options, bankroll)
        player = self._devices.enter_context(self._running(options, settle))
        self._players.append(player)
        self._devices.callback(self._players.remove, player)
        return player

    def play_at_random(
        self,
        game: str | Path | None = None,
        *,
        moves: int = 100,
        seed: int = 1,
        exact: bool = False,
        **options: Any,
    ) -> Player:
        """Press at random, and cut the power. Fails on a crash, clipped text or a lost save.

        With `exact`, every cut must bring back the very screen that it interrupted.
        """
        if options.get("littlefs") or options.get("data"):
            raise ValueError("play_at_random makes its own device: leave out littlefs= and data=")
        folder = self._new_folder()
        player = self(game, seed=seed, data=folder / "device", **options)
        first_boot_only = ("bankroll", "cards", "puzzle")
        again = {name: value for name, value in options.items() if name not in first_boot_only}

        def first_picture(data: Path) -> Image.Image:
            with Punto(self._board, self._runtime, self._album) as other:
                return other(game, seed=seed, data=data, **again).picture()

        RandomPlay(player, folder / "device", first_picture, self._album, exact).run(moves, seed)
        return player

    def looks_like(self, name: str, pictures: Sequence[Image.Image], columns: int = 4) -> None:
        """Fail unless these pictures, side by side, are exactly the reference NAME.png."""
        self._album.compare(name, contact_sheet(pictures, columns))

    @contextmanager
    def watching(self) -> Iterator[None]:
        """For the body of a test. A failure closes the devices, and each adds its screen to it."""
        try:
            yield
            for player in self._players:
                player.check_text_fitted()
                player.check_targets()
        except BaseException:
            with self._devices:
                raise

    @contextmanager
    def _running(self, options: Options, settle: bool) -> Iterator[Player]:
        with simulated(options) as device:
            player = Player(device, self._album)
            if self._card_api:
                self._card_api.serve(device)
            try:
                if settle:
                    player.settle()
                yield player
                player.check_text_fitted()
                player.check_targets()
            except (Exception, pytest.fail.Exception) as failure:
                failure.add_note(player.describe())
                raise

    def _give_bankroll(self, options: Options, bankroll: int) -> None:
        if type(bankroll) is not int or bankroll < 0:
            raise ValueError(f"bankroll={bankroll!r}: give whole hundredths of a credit, from 0 up")
        if options.littlefs:
            raise ValueError("bankroll= cannot write a save into littlefs: leave out one of them")
        options.data = options.data or self._new_folder()
        if save_path(options.data).exists():
            raise ValueError(f"bankroll= is for a new device, and {options.data} has a save")
        write_save(options.data, bankroll=bankroll)

    def _new_folder(self) -> Path:
        return Path(self._devices.enter_context(TemporaryDirectory(prefix="punto-")))


def _one_of(name: str, value: str, choices: Sequence[str]) -> str:
    if value.lower() not in choices:
        raise ValueError(f"{name}={value!r}: choose from {', '.join(choices)}")
    return value.lower()


def _refuse_conflicts(options: Options) -> None:
    if options.runtime != "micropython" and (options.heap or options.littlefs):
        raise ValueError('heap= and littlefs= need runtime="micropython"')
    if options.api and (options.cards or options.https):
        raise ValueError("cards= and https= need the stand-in server, not api=")


def _choose_game(
    options: Options, game: str | Path | None, preset: str | None, puzzle: str | Path | None
) -> None:
    if isinstance(game, str) and game.lower() in GAMES:
        options.game = game.lower()
    elif game and Path(game).is_dir():
        options.game_folder = Path(game)
    elif game:
        raise ValueError(
            f"game={str(game)!r} is not {', '.join(GAMES)}, "
            f"and there is no folder {Path(game).absolute()}"
        )
    if preset:
        _start_in(options, "blackjack", "preset", _one_of("preset", preset, PRESETS))
    if puzzle:
        _start_in(options, "sudoku", "puzzle", puzzle_to_play(Path(puzzle)))


def _start_in(options: Options, game: str, option: str, value: str) -> None:
    if options.game_folder or options.game not in (None, game):
        raise ValueError(f"{option}= is for {game}")
    options.game = game
    options.game_options[option] = value
