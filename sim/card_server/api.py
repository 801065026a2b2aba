"""The endpoints, answered as the real service answers them, quirks and all."""

import re
from functools import cache
from typing import Any

from sim.card_server.decks import FACTORY_ORDER, Deck, Decks
from sim.card_server.messages import Reply, Request, page, redirect

Document = dict[str, Any]

NOT_FOUND = page(404, "Not Found", 179)
SERVER_ERROR = page(500, "Server Error (500)", 145)
NO_SUCH_DECK: Document = {"success": False, "error": "Deck ID does not exist."}

_ROUTE = re.compile(
    r"/api/deck/(?P<id>[\w-]+)/(?:(?P<action>shuffle|draw|return|pile/(?P<pile>[\w-]+)/add)/)?"
)
_MAX_DECK_COUNT = 20
_IMAGES = "https://deckofcardsapi.com/static/img/"
_VALUES = {"A": "ACE", "0": "10", "J": "JACK", "Q": "QUEEN", "K": "KING"}
_SUITS = {"S": "SPADES", "D": "DIAMONDS", "C": "CLUBS", "H": "HEARTS"}


def answer(decks: Decks, request: Request) -> Document | Reply:
    """A document to send as JSON, or a whole reply where the service sends something else."""
    route = _ROUTE.fullmatch(request.path)
    if route is None:
        if _ROUTE.fullmatch(request.path + "/"):
            return redirect(request.path + "/" + request.target.removeprefix(request.path))
        return NOT_FOUND
    action, parameters = route["action"], request.parameters
    try:
        count = int(parameters.get("count", 1)) if action == "draw" else 0
        deck_count = int(parameters.get("deck_count", 1)) if route["id"] == "new" else 1
    except ValueError:
        return SERVER_ERROR
    if deck_count > _MAX_DECK_COUNT:
        return {"success": False, "error": f"The max number of Decks is {_MAX_DECK_COUNT}."}
    if deck_count < 1:
        return {"success": False, "error": "The min number of Decks is 1."}

    codes = _named_cards(parameters)
    if route["id"] == "new":
        deck = decks.create(codes * deck_count)
        if action in ("shuffle", "draw"):
            decks.shuffle(deck)
    elif found := decks.find(route["id"]):
        deck = found
        if action == "shuffle":
            if "cards" in parameters:
                deck.cards = codes
            decks.shuffle(deck, undrawn_only=parameters.get("remaining", "").lower() == "true")
    else:
        return NO_SUCH_DECK

    if action == "draw":
        return _draw(deck, count)
    if action == "return":
        deck.undrawn += deck.collect(codes)
        return _summary(deck)
    if route["pile"]:
        return _add_to_pile(deck, route["pile"], codes)
    return _summary(deck) | {"shuffled": deck.shuffled}


def drawn_deck_id(request: Request) -> str | None:
    """The id that this request draws from, if it is a draw."""
    route = _ROUTE.fullmatch(request.path)
    return route["id"] if route and route["action"] == "draw" else None


@cache
def describe(code: str) -> Document:
    """A card as a draw lists it. The result is shared: do not change it."""
    image = _IMAGES + ("aceDiamonds" if code == "AD" else code)
    return {
        "code": code,
        "image": f"{image}.png",
        "images": {"svg": f"{image}.svg", "png": f"{image}.png"},
        "value": _VALUES.get(code[0], code[0]),
        "suit": _SUITS[code[1]],
    }


def _named_cards(parameters: dict[str, str]) -> list[str]:
    if "cards" not in parameters:
        return list(FACTORY_ORDER)
    return [code for code in parameters["cards"].upper().split(",") if code in FACTORY_ORDER]


def _summary(deck: Deck) -> Document:
    return {"success": True, "deck_id": deck.id, "remaining": len(deck.undrawn)}


def _draw(deck: Deck, count: int) -> Document:
    enough = count <= len(deck.undrawn)
    cards = [describe(code) for code in deck.draw(count)]
    reply = {"success": enough, "deck_id": deck.id, "cards": cards, "remaining": len(deck.undrawn)}
    if not enough:
        reply["error"] = f"Not enough cards remaining to draw {count} additional"
    return reply


def _add_to_pile(deck: Deck, pile: str, codes: list[str]) -> Document:
    deck.piles.setdefault(pile, []).extend(deck.collect(codes))
    piles = {name: {"remaining": len(cards)} for name, cards in deck.piles.items()}
    return _summary(deck) | {"piles": piles}
