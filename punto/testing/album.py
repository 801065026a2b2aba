"""One test's pictures: the references that it compares with, and what it leaves when it fails."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from tempfile import gettempdir

from PIL import Image, ImageChops

__tracebackhide__ = True  # So that pytest points at the test's own line, and not at one here.

_BORDER = 2


@dataclass(frozen=True)
class Album:
    references: Path
    failures: Path
    is_renewing: bool = False

    def compare(self, name: str, picture: Image.Image) -> None:
        """Every pixel must equal the reference's. A PNG keeps them all exactly."""
        path = self.references / f"{name}.png"
        problem = _difference(picture, path)
        if problem and self.is_renewing:
            path.parent.mkdir(parents=True, exist_ok=True)
            picture.save(path, optimize=True)
        elif problem:
            raise AssertionError(
                f"the reference {path} {problem}.\nThis run's picture is {self.keep(name, picture)}"
                "\nIf that is right, run pytest with --punto-renew to make it the reference."
            )

    def keep(self, name: str, picture: Image.Image) -> Path:
        """Saves a picture for somebody to look at, and returns where."""
        path = self.new_path(f"{Path(name).name}.png")
        picture.save(path)
        return path

    def new_path(self, name: str) -> Path:
        """A test may have several devices, so each file is numbered."""
        self.failures.mkdir(parents=True, exist_ok=True)
        number = len(list(self.failures.iterdir())) + 1
        return self.failures / f"{number}-{name}"


# For a device that belongs to no one test.
DEFAULT_ALBUM = Album(Path("screenshots"), Path(gettempdir(), "punto-failures"))


def contact_sheet(pictures: Sequence[Image.Image], columns: int) -> Image.Image:
    """Pictures of one size in rows, on grey."""
    width, height = (side + 2 * _BORDER for side in pictures[0].size)
    sheet = Image.new("RGB", (width * columns, height * ceil(len(pictures) / columns)), "gray")
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        sheet.paste(picture, (column * width + _BORDER, row * height + _BORDER))
    return sheet


def _difference(picture: Image.Image, path: Path) -> str:
    """What is wrong with the reference, or "" if it is the same picture."""
    try:
        with Image.open(path) as file:
            reference = file.convert("RGB")
    except FileNotFoundError:
        return "does not exist yet"
    except OSError:
        return "cannot be read as a picture"
    if reference.size != picture.size:
        return f"is {reference.width}x{reference.height}, not {picture.width}x{picture.height}"
    if box := ImageChops.difference(picture, reference).getbbox():
        left, top, right, bottom = box
        return f"differs between ({left}, {top}) and ({right - 1}, {bottom - 1})"
    return ""
