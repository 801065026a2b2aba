"""A device that nobody is playing does next to nothing."""

from tests.reliability.helpers import is_troubled, rest

DAY_MS = 24 * 3600 * 1000

PAUSES = """
from firmware.ui.screen import Screen

async def play(context):
    context.log("ended", by=await context.pause(Screen(context.layout, "PASSING"), 5000))
    await context.ask(Screen(context.layout, "DONE"))
"""


def test_in_an_idle_day_the_firmware_wakes_only_to_check_the_link_now_and_then(punto, runtime):
    player = punto(runtime=runtime)
    rest(player)
    player.wait(120_000)
    messages, spi_bytes = player.device.messages, player.stats()["spi_bytes"]
    player.wait(DAY_MS)
    assert player.device.messages - messages < 4 * 24 * 60
    assert player.stats()["spi_bytes"] == spi_bytes


def test_a_link_that_was_lost_while_idle_is_noticed_at_the_next_press(punto):
    player = punto()
    rest(player)
    player.wait(61_000)
    player.wifi(False)
    player.press("center")
    assert is_troubled(player)


def test_letting_go_of_the_hold_that_closed_the_menu_cuts_no_pause_short(punto, runtime, tmp_path):
    (tmp_path / "pauses").mkdir()
    (tmp_path / "pauses/game.py").write_text(PAUSES)
    player = punto(runtime=runtime, game=tmp_path / "pauses")
    player.menu()
    player.leave_menu()
    assert [event["by"] for event in player.events("ended")] == ["timeout", "timeout"]
