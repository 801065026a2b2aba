"""A pair of hands and eyes on a simulated device. Scripts and tests both play through this.

Each command of the script language is a method of the same name.
"""

from pathlib import Path

from PIL import Image

from sim.boards import BUTTONS
from sim.device import Device
from sim.errors import SimulatorError
from sim.hardware.touch import Point

__tracebackhide__ = True  # So that pytest points at the test's own line, and not at one here.

Box = tuple[int, int, int, int]  # An x, a y, a width and a height, on the panel.

TAP_MS = 100
HOLD_MS = 700
MOST_TAPS = 20
_DEBOUNCE_MS = 50
_SLICE_MS = 10
_LONGEST_BUSY_MS = 120_000


class Player:
    def __init__(self, device: Device) -> None:
        self.device = device

    @property
    def screen(self) -> str:
        """The name of the screen on show."""
        return str(self.device.console.screen["name"])

    @property
    def text(self) -> list[str]:
        """Every string on that screen."""
        return list(self.device.console.screen["text"])

    def settle(self) -> None:
        """Let time pass until the firmware waits for the player."""
        if not self.device.run(_LONGEST_BUSY_MS, lambda: self.device.console.is_ready):
            raise self._failure("the firmware never asked for input;")

    def down(self, button: str) -> None:
        self._move(button, True, _DEBOUNCE_MS)

    def up(self, button: str) -> None:
        self._move(button, False, _DEBOUNCE_MS)

    def tap(self, button: str, ms: int = TAP_MS) -> None:
        """A press that does not wait for what follows."""
        self._move(button, True, ms)
        self.up(button)

    def press(self, *buttons: str, until: str | None = None) -> None:
        """Tap each button in turn: once, or until the screen of that name has shown."""
        for button in buttons:
            if until:
                self.press_until(button, until)
            else:
                self.tap(button)
                self.settle()

    def hold(self, button: str) -> None:
        self.tap(button, HOLD_MS)
        self.settle()

    def press_until(self, button: str, screen: str) -> None:
        """Taps at least once. A screen that passed by itself after a tap counts as shown."""
        shown: list[object] = []
        start = self.screen

        def note(event: dict[str, object]) -> None:
            # The first screen may be redrawn during the tap, which is not arriving at it.
            if event["event"] == "screen" and (shown or event["name"] != start):
                shown.append(event["name"])

        self.device.console.on_event.append(note)
        try:
            for _ in range(MOST_TAPS):
                self.press(button)
                if screen.upper() in (self.screen, *shown):
                    return
        finally:
            self.device.console.on_event.remove(note)
        raise self._failure(f"no {screen} after {MOST_TAPS} taps on {button};")

    def targets(self) -> list[tuple[str, Box]]:
        """The name and the box of everything on the screen that can be touched."""
        listed = self.device.console.screen.get("targets", [])
        return [(target["name"], tuple(target["box"])) for target in listed]

    def touch(self, *places: str | Point, ms: int = TAP_MS) -> None:
        """Touch each in turn: the middle of the target with that name, or an x and a y."""
        for place in places:
            self.drag(place, ms=ms)

    def drag(self, *places: str | Point, ms: int = TAP_MS) -> None:
        """A finger lands on the first place, rests on each for `ms`, and lifts from the last."""
        for point in [self._point(place) for place in places]:
            self.device.hardware.buttons.touch_glass(point)
            self._run_in_slices(ms)
        self.device.hardware.buttons.touch_glass(None)
        self._run_in_slices(_DEBOUNCE_MS)
        self.settle()

    def choose(self, *texts: str) -> None:
        """Choose each item in turn. "Odds" works from the main menu: it opens Table first."""
        for text in texts:
            index = self._find(text, "items")
            if index is None and (holder := self._find(text, "hints")) is not None:
                self._choose_index(holder)
                index = self._find(text, "items")
            if index is None:
                raise self._failure(f"no menu item has {text!r};")
            self._choose_index(index)

    def key(self, keys: str) -> None:
        """Type on the serial console."""
        for key in keys:
            self.device.type_keys(key)
            self.settle()

    def backspace(self) -> None:
        self.key("\b")

    def wait(self, ms: int) -> None:
        self.device.run(ms)
        self.settle()

    def sees(self, text: str) -> bool:
        return " ".join(text.casefold().split()) in " ".join(" ".join(self.text).casefold().split())

    def expect(self, *texts: str) -> None:
        for text in texts:
            if not self.sees(text):
                raise self._failure(f"expected {text!r}, but")

    def picture(self) -> Image.Image:
        return Image.fromarray(self.device.hardware.panel.picture())

    def shot(self, path: Path | str) -> None:
        path = Path(path)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self.picture().save(path, "PNG")
        except OSError as error:
            raise SimulatorError(f"cannot write {path}: {error.strerror}") from None

    def stats(self) -> dict[str, int | None]:
        """Logs a `stats` event, and returns its fields."""
        figures = self.device.stats()
        self.device.console.emit("stats", **figures)
        return figures

    def wifi(self, is_on: bool) -> None:
        self.fault("wifi-off", not is_on)

    def network(self, name: str, password: str = "") -> None:
        """Put a named Wi-Fi network in range."""
        self.device.hardware.radio.air.add(name, password)

    def hidden_network(self, name: str, password: str = "") -> None:
        """Put one in range that can be joined, but gives no name in a scan."""
        self.device.hardware.radio.air.add(name, password, is_hidden=True)

    def battery(self, percent: int) -> None:
        """Unplug USB, and run on a battery that has this much charge."""
        self.device.hardware.battery.unplug(percent)

    def usb(self) -> None:
        self.device.hardware.battery.is_on_usb = True

    def fault(self, name: str, is_on: bool = True) -> None:
        self.device.hardware.set_fault(name, is_on)
        self.settle()

    def power_cut(self, after: int | None = None) -> None:
        """Stop dead and boot again: now, or during that many flash operations from now."""
        if after is None:
            self.device.cut_power()
            self.settle()
        elif after < 1:
            raise ValueError("`after` counts flash operations from 1")
        else:
            flash = self.device.hardware.flash
            flash.cut_at = flash.operations + after

    def _move(self, button: str, is_down: bool, then_ms: int) -> None:
        if button not in BUTTONS:
            raise ValueError(f"there is no button named {button!r}: use {', '.join(BUTTONS)}")
        self.device.hardware.buttons.press(button, is_down)
        self._run_in_slices(then_ms)

    def _run_in_slices(self, ms: int) -> None:
        """So that a freeze, such as a flash write, cannot swallow the whole of a press."""
        for done in range(0, ms, _SLICE_MS):
            self.device.run(min(_SLICE_MS, ms - done))
        self.device.run(0)

    def _point(self, place: str | Point) -> Point:
        if not isinstance(place, str):
            width, height = self.device.hardware.board.glass.size
            if not (0 <= place[0] < width and 0 <= place[1] < height):
                raise ValueError(f"{place[0]} {place[1]} is off the {width}x{height} panel")
            return place
        for name, (x, y, width, height) in self.targets():
            if name.casefold() == place.casefold():
                return x + width // 2, y + height // 2
        names = ", ".join(name for name, _ in self.targets()) or "none"
        raise self._failure(f"no target is named {place!r} (there are: {names});")

    def _find(self, text: str, field: str) -> int | None:
        """An exact match comes before one that only contains the text."""
        wanted = text.casefold()
        entries = [entry.casefold() for entry in self.device.console.screen.get(field, [])]
        if wanted in entries:
            return entries.index(wanted)
        return next((index for index, entry in enumerate(entries) if wanted in entry), None)

    def _choose_index(self, index: int) -> None:
        menu = self.device.console.screen
        count = len(menu["items"])
        downwards = (index - menu["cursor"]) % count
        taps = ["bottom"] * downwards if downwards <= count // 2 else ["top"] * (count - downwards)
        self.press(*taps, "center")

    def _failure(self, problem: str) -> SimulatorError:
        view = f"{self.screen or 'nothing'}: {' | '.join(self.text)}"
        return SimulatorError(f"{problem} it shows {view}")
