"""What the player's wishes are called on the screen."""

from firmware.games.blackjack.seat import EXIT, INFO, VIEW
from firmware.games.blackjack.table import DECLINE, DOUBLE, HIT, SPLIT, STAND, SURRENDER

NAMES = {
    HIT: "Hit",
    STAND: "Stand",
    DOUBLE: "Double",
    SPLIT: "Split",
    SURRENDER: "Surrender",
    DECLINE: "No insurance",
    VIEW: "View value",
    INFO: "Info",
    EXIT: "Exit",
    "": "Back",
}
