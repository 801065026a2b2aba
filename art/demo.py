"""Records the README's animation from the simulator: `python -m art.demo`."""

from pathlib import Path

from PIL import Image

from bench.hands import leave_menu, open_menu
from sim.player import Player
from sim.simulator import Options, simulated

OUTPUT = Path(__file__).parent.parent / "docs" / "demo.gif"
_FRAME_MS = 60
_SQUEEZE_MS = 2200
_COLOURS = 96
_SEED = 1
# So that the scoreboard has something on it. A tie comes next, and then Banker.
_HANDS_BEFORE = 28


def record() -> list[Image.Image]:
    frames: list[Image.Image] = []
    with simulated(Options("m5stack-core", seed=_SEED)) as device:
        player, hardware = Player(device), device.hardware
        player.settle()
        player.press("bottom")
        for _ in range(_HANDS_BEFORE):
            player.press_until("top", "REPLAY")
        player.press("bottom")
        player.wait(5000)
        started = hardware.clock.now

        def film() -> None:
            while started + len(frames) * _FRAME_MS <= hardware.clock.now:
                frames.append(player.picture())

        def press(*buttons: str) -> None:
            for button in buttons:
                player.wait(500)
                player.press(button)

        def play_out() -> None:
            while player.screen != "REPLAY":
                player.wait(600)
                if player.screen == "SQUEEZE" and not player.sees("to beat"):
                    player.tap("center", _SQUEEZE_MS)
                    player.settle()
                else:
                    player.press("top")
            player.wait(1800)

        # A chip from the tray, and a hand at the usual pace.
        device.each_frame = film
        press("top", "top", "bottom")
        player.hold("center")
        press("top")
        play_out()

        # Banker again with a squeeze, and then the scoreboard. The menus are left out of the film.
        for items in ("Pace", "Pace"), ("Clear bets",), ("Roads",):
            device.each_frame, paused = None, hardware.clock.now
            open_menu(player, *items)
            if player.screen == "MENU":
                leave_menu(player)
            started += hardware.clock.now - paused
            device.each_frame = film
            if player.screen == "BET":
                press("bottom", "bottom", "top")
                play_out()
        player.wait(2500)
    return frames


def save(frames: list[Image.Image]) -> None:
    """With one palette for them all, the file needs to hold only what changes between frames."""
    samples = frames[::10]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for number, frame in enumerate(samples):
        sheet.paste(frame, (0, number * frame.height))
    palette = sheet.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(OUTPUT, save_all=True, append_images=rest, duration=_FRAME_MS, loop=0, optimize=True)


if __name__ == "__main__":
    save(record())
