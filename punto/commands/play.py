"""`punto play`."""

from pathlib import Path

import click

from firmware.storage.config import DEFAULT_API
from punto import options
from punto.driving import drive
from sim import card_server
from sim.hardware.assembly import FAULTS, fault_problem
from sim.runtimes import RUNTIMES
from sim.simulator import Options, simulated
from sim.stacking import parse_codes

GAMES = ("baccarat", "blackjack", "sudoku")
PRESETS = ("classic", "arcade", "casino")


def _list_faults(context: click.Context, _option: click.Parameter, is_wanted: bool) -> None:
    if is_wanted:
        for name, effect in (FAULTS | card_server.FAULTS).items():
            click.echo(f"{name:<20}{effect}")
        context.exit()


def _cards(_context: click.Context, _option: click.Parameter, text: str | None) -> list[str]:
    try:
        return parse_codes(text or "")
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.option(
    "--board", type=options.BOARD, default="reference", metavar="NAME", help="See `punto boards`."
)
@click.option(
    "--game", metavar="NAME|PATH", help=f"Start in {', '.join(GAMES)}, or a game's folder."
)
@click.option(
    "--preset", type=click.Choice(PRESETS, case_sensitive=False), help="Blackjack's rules."
)
@click.option(
    "--puzzle",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A sudoku board to play.",
)
@click.option(
    "--runtime",
    type=click.Choice(RUNTIMES, case_sensitive=False),
    default="cpython",
    help="What runs the firmware.",
)
@click.option(
    "--heap", type=click.IntRange(16_000, 1 << 30), metavar="BYTES", help="Cap MicroPython's heap."
)
@click.option(
    "--littlefs", is_flag=True, help="Keep the saves on real littlefs (MicroPython only)."
)
@click.option(
    "--data", type=options.FOLDER, metavar="DIR", help="Where this device keeps its state."
)
@click.option("--live", is_flag=True, help="Draw cards from deckofcardsapi.com.")
@click.option(
    "--api",
    metavar="URL",
    callback=options.service_url,
    help="Draw cards from the service at URL/api/deck/.",
)
@click.option("--https", is_flag=True, help="Talk to the stand-in server over TLS.")
@click.option("--seed", type=int, help="Make the run repeatable.")
@click.option(
    "--cards", metavar="AS,0H,...", callback=_cards, help="The first cards to be dealt to hands."
)
@click.option(
    "--fault", "faults", multiple=True, metavar="NAME", help="Switch a fault on. May be repeated."
)
@click.option(
    "--list-faults",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_list_faults,
    help="List the faults.",
)
@click.option("--scale", type=click.IntRange(1, 12), metavar="N", help="The window's zoom.")
@click.option("--headless", is_flag=True, help="No window: read a script, and write the event log.")
@click.option(
    "--script",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Read the script from a file.",
)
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
    """Play Punto's firmware on a simulated board."""
    chosen = Options(**given)  # type: ignore[arg-type]
    _refuse_conflicts(chosen, live)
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
