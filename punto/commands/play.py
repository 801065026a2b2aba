"""`punto play`."""

from pathlib import Path

import click

from firmware import GAMES
from firmware.cards import card
from firmware.storage.config import DEFAULT_API
from punto import options
from punto.driving import drive
from punto.reading.cards import parse_cards
from sim import card_server
from sim.hardware import air
from sim.hardware.assembly import FAULTS, fault_problem
from sim.runtimes import RUNTIMES
from sim.simulator import Options, simulated

PRESETS = ("classic", "arcade", "casino")


def _list_faults(context: click.Context, _option: click.Parameter, is_wanted: bool) -> None:
    if is_wanted:
        for name, effect in (FAULTS | card_server.FAULTS).items():
            click.echo(f"{name:<20}{effect}")
        context.exit()


def _cards(_context: click.Context, _option: click.Parameter, text: str | None) -> list[str]:
    try:
        return list(map(card.code, parse_cards(text or "")))
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _networks(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...]
) -> list[tuple[str, str]]:
    networks = []
    for text in texts:
        name, _, password = text.partition("=")
        try:
            air.check(name, password)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None
        networks.append((name, password))
    return networks


@click.command()
@options.simulated_board
@click.option("--game", metavar="NAME", help=f"Start in {', '.join(GAMES)}, or a game's folder.")
@click.option(
    "--preset",
    type=click.Choice(PRESETS, case_sensitive=False),
    metavar="NAME",
    help=f"Blackjack's rules: {', '.join(PRESETS)}.",
)
@click.option("--puzzle", type=options.FILE, help="A sudoku board to play.")
@click.option(
    "--runtime",
    type=click.Choice(RUNTIMES, case_sensitive=False),
    default="cpython",
    metavar="NAME",
    help="What runs the firmware: cpython (the default) or micropython.",
)
@options.heap
@click.option(
    "--littlefs", is_flag=True, help="Keep the saves on real littlefs (MicroPython only)."
)
@click.option("--data", type=options.FOLDER, metavar="DIR", help="Keep the device's state here.")
@options.live
@options.api
@click.option("--https", is_flag=True, help="Talk to the stand-in server over TLS.")
@options.seed
@click.option("--cards", metavar="AS,0H,...", callback=_cards, help="Deal these cards first.")
@click.option(
    "--network",
    "networks",
    multiple=True,
    metavar="NAME=PASSWORD",
    callback=_networks,
    help="Put a Wi-Fi network in range, in place of the one that takes any name.",
)
@click.option(
    "--hidden-network",
    "hidden_networks",
    multiple=True,
    metavar="NAME=PASSWORD",
    callback=_networks,
    help="The same, for a network that does not give its name.",
)
@click.option("--fault", "faults", multiple=True, metavar="NAME", help="Switch a fault on.")
@click.option(
    "--list-faults",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_list_faults,
    help="List the faults. Any number can be on at once.",
)
@options.front_end
def command(
    game: str | None,
    preset: str | None,
    puzzle: Path | None,
    live: bool,
    scale: int | None,
    headless: bool,
    script: Path | None,
    **given: object,
) -> None:
    """Play Punto's firmware on a simulated board.

    The arrow keys Up, Right and Down are its three buttons. Hold Up for the menu. Cards come from a
    stand-in server on this computer, unless --live or --api is given.
    """
    chosen = Options(**given)  # type: ignore[arg-type]
    _refuse_conflicts(chosen, live)
    chosen.touch = not (headless or script)  # The window's mouse is a finger.
    chosen.api = DEFAULT_API if live else chosen.api
    _choose_game(chosen, game, preset, puzzle)
    if not chosen.data and chosen.seed is None and not chosen.cards:
        chosen.data = options.default_data()
    with options.plain_errors(), simulated(chosen) as device:
        drive(device, headless, script, scale, chosen.api)


def _refuse_conflicts(chosen: Options, live: bool) -> None:
    if live and chosen.api:
        raise click.UsageError("give --live or --api, not both")
    if (live or chosen.api) and (chosen.cards or chosen.https):
        raise click.UsageError("--cards and --https need the stand-in server, not --live or --api")
    if chosen.runtime != "micropython" and (chosen.heap or chosen.littlefs):
        raise click.UsageError("--heap and --littlefs need --runtime micropython")
    for fault in chosen.faults:
        if problem := fault_problem(fault, not (live or chosen.api), chosen.https):
            raise click.UsageError(problem)


def _choose_game(
    chosen: Options, game: str | None, preset: str | None, puzzle: Path | None
) -> None:
    if game is None or game.lower() in GAMES:
        chosen.game = game and game.lower()
    elif Path(game).is_dir():
        chosen.game_folder = Path(game)
    else:
        raise click.BadParameter(
            f"{game!r} is not {', '.join(GAMES)} or a folder", param_hint="--game"
        )
    for flag, value, owner in ("--preset", preset, "blackjack"), ("--puzzle", puzzle, "sudoku"):
        if value:
            if chosen.game_folder or chosen.game not in (None, owner):
                raise click.UsageError(f"{flag} is for --game {owner}")
            chosen.game = owner
    if preset:
        chosen.game_options["preset"] = preset
    if puzzle:
        from punto.sudoku.boards import puzzle_to_play

        chosen.game_options["puzzle"] = puzzle_to_play(puzzle)
