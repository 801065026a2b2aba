"""A device outside any one test, for fixtures that several tests share."""

from contextlib import contextmanager

from punto.testing.devices import Punto


@contextmanager
def playing(**options):
    with Punto() as punto:
        yield punto(**options)
