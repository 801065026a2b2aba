import random

import pytest

from tests.portal.phone import PASSWORD, Phone


@pytest.fixture
def set_up(punto, tmp_path):
    """`set_up(**options)` gives a player, and a phone on the portal. Home is in range."""

    def start(networks=(), **options):
        player = punto(data=tmp_path, settle=False, faults=["wifi-unset"], **options)
        for network in ("Home", PASSWORD), *networks:
            player.hardware.radio.air.add(*network)
        player.settle()
        # The access point's password must not depend on how much chance the game has used.
        player.device.cpu.urandom = random.Random(1).randbytes
        return player, Phone(player)

    return start
