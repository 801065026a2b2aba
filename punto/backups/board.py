"""The flash of a board on a cable."""

from collections.abc import Iterator
from contextlib import contextmanager

from punto.flashing.remote import Remote, connected
from sim.backup.format import SIZE_LIMIT


class Board:
    """`punto.backups.flash.Flash` says what each of these does."""

    def __init__(self, remote: Remote) -> None:
        self._remote = remote

    def exists(self, path: str) -> bool:
        return self._remote.exists(path)

    def files_in(self, folder: str) -> list[str]:
        listing = self._remote.listing(folder)
        return [path[len(folder) + 1 :] for path, entry in listing.items() if entry.size >= 0]

    def read(self, path: str) -> bytes:
        return self._remote.read(path, SIZE_LIMIT + 1) or b""

    def write(self, path: str, content: bytes) -> None:
        """A failed write leaves its file in the top folder of `path`, to be deleted with it."""
        top = path.partition("/")[0]
        if not self.exists(top):
            self._remote.make_folder(top)
        self._remote.write(path, content, staged_as=f"{top}/unfinished")

    def move(self, old: str, new: str) -> None:
        self._remote.move(old, new)

    def remove_folder(self, folder: str) -> None:
        for path in self._remote.listing(folder):
            self._remote.remove(path)


@contextmanager
def open_board(port: str) -> Iterator[Board]:
    with connected(port) as remote:
        yield Board(remote)
