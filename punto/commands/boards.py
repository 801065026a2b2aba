"""`punto boards`."""

import click

from firmware.boards import catalog
from punto import options, terminal
from punto.device import wiring
from sim.boards import BUTTONS


@click.command()
@click.argument("name", type=options.BOARD, required=False, metavar="[NAME]")
def command(name: str | None) -> None:
    """List the supported boards and their wiring."""
    for board in [name] if name else catalog.NAMES:
        wires = {pin: f"{pin} {wire}" for pin, wire in wiring.wires(board).items()}
        groups = {
            "Panel": ("sck", "mosi", "cs", "dc", "rst"),
            "Buttons": BUTTONS,
            "Touch": ("touch_sck", "touch_mosi", "touch_miso", "touch_cs", "touch_irq"),
            "Also": ("backlight", "panel_power", "power_hold", "buzzer"),
        }
        terminal.echo_styled(board, "bold")
        click.echo(f": {wiring.title(board)}")
        for heading, pins in groups.items():
            if used := [wires[pin] for pin in pins if pin in wires]:
                click.echo(f"  {heading:<9}{', '.join(used)}")
        if "center" not in wires and "top" in wires:
            click.echo("  Press both buttons together for CENTER.")
        click.echo()
    click.echo("`punto config set pins.NAME N` moves a pin. None was tried on real hardware yet.")
