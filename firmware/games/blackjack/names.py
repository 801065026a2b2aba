"""What the moves are called on the screen."""

from firmware.games.blackjack.table import DECLINE, DOUBLE, HIT, SPLIT, STAND, SURRENDER

MOVE_NAMES = {
    HIT: "Hit",
    STAND: "Stand",
    DOUBLE: "Double",
    SPLIT: "Split",
    SURRENDER: "Surrender",
    DECLINE: "No insurance",
}
