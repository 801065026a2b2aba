"""Brings a board to a MicroPython that can run Punto, and installs one if it has to."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import click

from punto.flashing import control, download, image, loader, progress, target
from punto.flashing.image import Image
from punto.flashing.ports import Plug
from punto.flashing.remote import Remote, connected
from punto.flashing.survey import Survey, survey
from punto.flashing.target import Target, dotted
from sim import flash_layout as layout
from sim.flash_layout import MEGABYTE

_FIRST_TRIES = 2  # Few, since an empty board never answers and its owner is waiting.
_MOST_NAMES_SHOWN = 12
_START_LOADER = "hold BOOT (D0 on a Feather), tap reset and let go"


@dataclass(frozen=True)
class Wishes:
    board: str | None  # None for the name that the board remembers.
    image: Image | None = None  # None for the stock one.
    reinstall: bool = False  # Whether to install MicroPython even if the board's own would do.
    erase: bool = False
    yes: bool = False


@contextmanager
def ready(port: str, wishes: Wishes) -> Iterator[tuple[Remote, Target, str]]:
    """Gives the board's REPL, what runs there, and the board's name."""
    plug = Plug(port)
    with ExitStack() as visit:
        remote = _visit(visit, plug.name, _FIRST_TRIES)
        if remote is None:
            remote, wishes = _look_into_silence(visit, plug, wishes)
        found = target.identify(remote)
        board = wishes.board or target.remembered_board(remote, found.chip)
        target.check_chip(found.chip, board)
        if wishes.image:
            image.check_suits(wishes.image, board)
        if reason := _reason_to_install(found, wishes):
            click.echo(f"{reason[0].upper()}{reason[1:]}.")
            root_names = remote.evaluate("os.listdir('/')")
            visit.close()
            _replace_micropython(plug, board, wishes, root_names)
            remote = _first_start(visit, plug, board)
            found = target.identify(remote)
        elif wishes.image:
            click.echo(
                f"The board already runs the version in {wishes.image.name}. "
                "To install that file all the same, add --micropython."
            )
        target.check(found, board)
        click.echo(
            f"Found an {found.chip.upper()} with MicroPython {found.release} on {plug.name}."
        )
        yield remote, found, board


def _visit(visit: ExitStack, port: str, tries: int = control.TRIES) -> Remote | None:
    try:
        return visit.enter_context(connected(port, tries))
    except control.NoAnswerError:
        return None


def _look_into_silence(visit: ExitStack, plug: Plug, wishes: Wishes) -> tuple[Remote, Wishes]:
    """Silence does not prove that a board is empty, so this reads its flash to find out.

    Returns the REPL, and the wishes that are still to be carried out.
    """
    click.echo("MicroPython does not answer, so esptool is looking at the chip.")
    try:
        with loader.connected(plug) as chip:
            target.check_chip(chip.chip, wishes.board)
            holds = survey(chip.read, chip.chip, chip.flash_size)
            installs = wishes.reinstall or wishes.erase or not (holds.has_program and holds.files)
            if installs:
                if wishes.board is None:
                    raise target.unnamed(chip.chip)
                _write_image(chip, wishes.board, wishes, None)
    except loader.NoLoaderError:
        if remote := _visit(visit, plug.port()):
            return remote, wishes
        raise click.ClickException(
            f"nothing answers on {plug.name}, so nothing was changed. If the board is asleep, "
            f"press a button. If it is new, {_START_LOADER}. Then run the same command again."
        ) from None
    if installs and wishes.board:
        return _first_start(visit, plug, wishes.board), Wishes(wishes.board)

    click.echo("It has a program and files, so it may have been asleep or busy. Restarting it.")
    if remote := _visit(visit, plug.port()):
        return remote, wishes
    raise click.ClickException(
        "the board has a program and files, but does not answer even after a restart. Nothing was "
        "changed. Press its reset button and try again. If MicroPython is damaged, --micropython "
        "installs it again and keeps the files. If a program ignores Ctrl-C, --erase starts afresh."
    )


def _reason_to_install(found: Target, wishes: Wishes) -> str:
    """It is "" if the board's own MicroPython is to stay."""
    is_another_version = wishes.image is not None and wishes.image.version != found.version
    is_asked_for = wishes.reinstall or wishes.erase or is_another_version
    return target.interpreter_problem(found) or (
        f"the board runs MicroPython {found.release}" if is_asked_for else ""
    )


def _replace_micropython(plug: Plug, board: str, wishes: Wishes, root_names: list[str]) -> None:
    try:
        with loader.connected(plug) as chip:
            target.check_chip(chip.chip, board)
            _write_image(chip, board, wishes, root_names)
    except loader.NoLoaderError:
        raise click.ClickException(
            f"esptool cannot reach the chip on {plug.name}, so nothing was changed. To help it, "
            f"{_START_LOADER}. Then run the command again, with --board {board} --micropython."
        ) from None


def _first_start(visit: ExitStack, plug: Plug, board: str) -> Remote:
    if remote := _visit(visit, plug.port()):
        return remote
    raise click.ClickException(
        "MicroPython is installed, but has not started. Press the board's reset button, and run "
        f"`punto flash --board {board}`."
    )


def _write_image(
    chip: loader.Loader, board: str, wishes: Wishes, root_names: list[str] | None
) -> None:
    """`root_names` is None if the board's files could not be listed."""
    chosen = wishes.image
    if chosen:
        image.check_suits(chosen, board)
        image.check_fits(chosen, chip.flash_size)
    holds = survey(chip.read, chip.chip, chip.flash_size)
    files_at = chosen.files_at if chosen else layout.FILES_AT
    can_keep = holds.files is not None and holds.files.start == files_at
    kept = holds.files if can_keep and not wishes.erase else None

    version = dotted(chosen.version if chosen else download.VERSION)
    click.echo(
        f"The chip is an {chip.chip.upper()} with {chip.flash_size // MEGABYTE} MB of flash."
    )
    if kept:
        click.echo("Nothing needs erasing: the board's files and saves will be kept.")
        _ask(f"install MicroPython {version}", wishes.yes)
    else:
        click.echo(f"All of the flash will be erased. {_losses(holds, root_names)}")
        _ask(f"erase the board and install MicroPython {version}", wishes.yes)

    chosen = chosen or download.stock_image(board)
    image.check_fits(chosen, chip.flash_size)
    if chosen.files_at != files_at:
        raise click.ClickException(f"{chosen.name} is not the stock image. Nothing was changed.")
    table = image.table_keeping(chosen, kept, chip.flash_size) if kept else chosen.partitions
    steps = image.steps(chosen, table)
    sizes = [sum(len(data) for _, data in step) for step in steps]
    click.echo(
        f"This can take a minute or two. If it is cut short, run it again with --board {board}."
    )
    with progress.bar("Writing", sum(sizes)) as advance:
        for step, size in zip(steps, sizes, strict=True):
            chip.write(step, erase_all_first=not kept and step is steps[0])
            advance(size)
    click.echo(f"Installed MicroPython {dotted(chosen.version)}.")


def _losses(holds: Survey, root_names: list[str] | None) -> str:
    if root_names:
        names = ", ".join(sorted(root_names)[:_MOST_NAMES_SHOWN])
        more = len(root_names) - _MOST_NAMES_SHOWN
        names += f" and {more} more" if more > 0 else ""
        return f"Every file on it would be lost, with any saves and Wi-Fi passwords: {names}."
    if holds.files:
        return "Every file on it would be lost, with any saves and Wi-Fi passwords."
    if holds.has_program:
        return "The program on it would be lost, with that program's settings and files."
    return "It has no program that can start, and no files that MicroPython could open."


def _ask(action: str, is_agreed: bool) -> None:
    if is_agreed:
        return
    if not sys.stdin.isatty():
        raise click.ClickException(
            f"there is no terminal to ask on, so nothing was changed. Add --yes to {action}."
        )
    if not click.confirm(f"{action[0].upper()}{action[1:]}?", default=False, err=True):
        raise click.ClickException("nothing was changed")
