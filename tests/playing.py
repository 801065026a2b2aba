"""A device outside any one test, for fixtures that several tests share."""

from contextlib import contextmanager

from punto.testing.devices import BOARD_HEAP as HEAP
from punto.testing.devices import Punto
from punto.testing.player import Player as Witness
from punto.testing.saves import write_save

__all__ = ["HEAP", "Witness", "playing", "write_save"]


@contextmanager
def playing(**options):
    with Punto() as punto:
        yield punto(**options)
