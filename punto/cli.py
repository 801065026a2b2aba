"""The `punto` command. A subcommand is imported only when it runs, so `--help` starts fast."""

from difflib import get_close_matches
from importlib import import_module
from typing import Any

import click

from firmware import VERSION
from punto import terminal

SECTIONS = {
    "Play": {
        "play": "Play in the simulator",
        "web": "Play in a browser, or write a site to publish",
        "history": "Show the baccarat hands that a device has played or scored",
        "backup": "Write a device's games and past hands to a file",
        "restore": "Put a backup on a device",
    },
    "Write a game": {
        "new": "Start a game of your own, with its tests",
    },
    "Put it on a board": {
        "boards": "List the supported boards and their wiring",
        "flash": "Install Punto on a board",
        "config": "Show or change a device's settings",
        "build": "Write the compiled firmware to a folder",
        "board": "Run a blank virtual board to flash",
    },
    "Card service": {
        "card-server": "Run the stand-in card service",
        "doctor": "Check a card service, or a board that has Punto",
    },
    "Desk tools": {
        "odds": "Print baccarat's exact odds and house edges",
        "roads": "Draw baccarat's scoreboards for a list of results",
        "simulate": "Test baccarat betting systems on shuffled shoes",
        "sudoku": "Solve, generate and install sudoku boards",
        "sprite": "Turn a picture into a 1-bit sprite",
    },
    "Blackjack over TCP": {
        "dealer": "Deal to players that connect",
        "player": "Play, and learn, against a dealer",
        "train": "Learn without a dealer",
        "strategy": "Chart what the player has learnt",
    },
}
COMMANDS = [name for section in SECTIONS.values() for name in section]


class LazyGroup(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        with terminal.escaping():
            return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"punto.commands.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        alike = get_close_matches(args[0], COMMANDS, 1)
        if alike and args[0] not in COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"No such command {args[0]!r}. Did you mean {alike[0]!r}?")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), text) for name, text in commands.items()])


@click.group(
    cls=LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="`punto COMMAND --help` describes a command.",
)
@click.version_option(VERSION, prog_name="punto")
def main() -> None:
    """A pocket casino for the ESP32. Start with `punto play`."""
