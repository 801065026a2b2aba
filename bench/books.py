"""An auditor, who follows baccarat by its event log alone and objects to the first wrong cent."""

import re
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from firmware.money import CREDIT, STARTING_BANKROLL
from sim.console import Event

_CARD = re.compile(r"(10|[2-9AJQK])[SDCH]")
_CREDITS = re.compile(r"(?:Credits|NOT SAVED) ([\d,.]+)")
_MAIN_BET = re.compile(r"[\d,]+ on (Player|Banker)")
_DECKS = 8

Hands = tuple[list[str], list[str]]


class BooksError(AssertionError):
    pass


@dataclass
class _OpenHand:
    stake: int
    cards: Hands
    side: str = ""  # Where the stake is, if it is all on Player or all on Banker.
    is_complete: bool = False


class Books:
    """Give `note` every event. It knows the table at its default pace, rules and decks."""

    def __init__(self) -> None:
        self.bankroll = STARTING_BANKROLL  # The start, plus every result and every fresh start.
        self.hands = 0
        self.boots = 0
        self.unlogged = 0  # Hands whose settlement was saved in the very instant of a cut.
        self.sources: Counter[str] = Counter()
        self._open: _OpenHand | None = None
        self._last_cards: Hands = [], []
        self._dealt: Counter[tuple[int, str]] = Counter()
        self._has_just_booted = False

    def note(self, event: Event) -> None:
        kind = event["name"] if event["event"] == "screen" else event["event"]
        if kind == "boot":
            self.boots += 1
            self._has_just_booted = True
        elif kind == "coup":
            self._settle(event)
        elif kind == "fresh_start":
            _require(self.bankroll < CREDIT, "a fresh start for a player who is not broke", event)
            self.bankroll = STARTING_BANKROLL
        elif kind in ("DEAL", "THIRD"):
            self._see_cards(event)
            self._has_just_booted = False
        elif kind in ("BET", "BROKE", "FINAL", "REPLAY"):
            self._see_no_open_hand(event)
            self._has_just_booted = False

    def _see_cards(self, screen: Event) -> None:
        stake, cards = self.bankroll - _credits(screen), _cards(screen)
        hand = self._open = self._open or _OpenHand(stake, cards)
        _require(stake == hand.stake >= 0, f"the stake was {hand.stake}", screen)
        _require(_first_four(cards) != _first_four(self._last_cards), "a hand came twice", screen)
        _require(_first_four(cards) == _first_four(hand.cards), f"it had {hand.cards}", screen)
        if screen["name"] == "THIRD":
            _require(not hand.is_complete or cards == hand.cards, f"it had {hand.cards}", screen)
            hand.cards, hand.is_complete = cards, True
        for text in screen["text"]:
            if match := _MAIN_BET.fullmatch(text):
                hand.side = match[1].lower()

    def _settle(self, coup: Event) -> None:
        hand, cards = self._open, (coup["player"], coup["banker"])
        if not hand:
            raise BooksError(f"a hand was paid that was not open: {coup}")
        _require(cards == hand.cards, f"the cards shown were {hand.cards}", coup)
        _require(sum(coup["bets"].values()) == hand.stake, f"the stake was {hand.stake}", coup)
        _require(coup["net"] == _net(coup["bets"], cards), "a wrong payout", coup)
        self._close(hand, coup["net"])
        _require(coup["bankroll"] == self.bankroll, f"the books say {self.bankroll}", coup)
        self.sources[coup["source"]] += 1
        for card in cards[0] + cards[1]:
            self._dealt[coup["shoe"], card] += 1
            _require(self._dealt[coup["shoe"], card] <= _DECKS, f"a ninth {card}", coup)

    def _see_no_open_hand(self, screen: Event) -> None:
        if hand := self._open:
            was_settled = self._has_just_booted and hand.is_complete and bool(hand.side)
            _require(was_settled, f"the hand {hand.cards} was dodged", screen)
            self._close(hand, _net({hand.side: hand.stake}, hand.cards))
            self.unlogged += 1
        if self._has_just_booted and self.bankroll < CREDIT and screen["name"] == "BET":
            self.bankroll = STARTING_BANKROLL  # A fresh start, saved as the power went.
        _require(_credits(screen) == self.bankroll, f"the books say {self.bankroll}", screen)

    def _close(self, hand: _OpenHand, net: int) -> None:
        self.bankroll += net
        self.hands += 1
        self._open, self._last_cards = None, hand.cards


def _require(holds: bool, complaint: str, event: Event) -> None:
    if not holds:
        raise BooksError(f"{complaint}: {event}")


def _credits(screen: Event) -> int:
    shown = next(match[1] for text in screen["text"] if (match := _CREDITS.fullmatch(text)))
    return int(Decimal(shown.replace(",", "")) * CREDIT)


def _cards(screen: Event) -> Hands:
    words = screen["text"]
    split = words.index("BANKER")
    player, banker = (
        [word[-2:] for word in part if _CARD.fullmatch(word)]
        for part in (words[:split], words[split:])
    )
    return player, banker


def _first_four(cards: Hands) -> list[str]:
    return cards[0][:2] + cards[1][:2]


def _net(bets: dict[str, int], cards: Hands) -> int:
    """Worked out here, and not by the firmware's own rules."""
    player, banker = (sum("A23456789".find(card[0]) + 1 for card in hand) % 10 for hand in cards)
    if player == banker:
        return 8 * bets.get("tie", 0)
    winner, percent = ("player", 100) if player > banker else ("banker", 95)
    won = bets.get(winner, 0)
    return won * percent // 100 - (sum(bets.values()) - won)
