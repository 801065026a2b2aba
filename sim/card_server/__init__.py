"""A stand-in for deckofcardsapi.com on loopback, with faults that can be switched on."""

from sim.card_server.faults import FAULTS, HARMLESS, Pacing
from sim.card_server.server import CardServer
from sim.card_server.tls import HOST_NAME

__all__ = ["FAULTS", "HARMLESS", "HOST_NAME", "CardServer", "Pacing"]
