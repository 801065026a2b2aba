"""Fetches one whole shoe, and accepts it only if it holds every card equally often."""

from firmware.cards import card
from firmware.net import card_api
from firmware.net.errors import NetError
from firmware.net.http import Server

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.supply import Supply


async def next_shoe(supply: "Supply", decks: int) -> str:
    """Restock the supply. Returns "", or what went wrong."""
    config = supply.config
    server = Server(config["api"])
    try:
        await server.prepare(config["verify"], config["roots"])
        saved_id = supply.stock(decks)[0]
        try:
            await _fetch(server, supply, decks, saved_id if card_api.is_deck_id(saved_id) else "")
        except card_api.DeckGoneError:
            supply.restock(decks, "")
            await _fetch(server, supply, decks, "")
    except NetError as error:
        return str(error)
    return ""


async def _fetch(server: Server, supply: "Supply", decks: int, deck_id: str) -> None:
    size = 52 * decks
    letters = bytearray()
    copies = bytearray(52)

    def take(code: str) -> None:
        try:
            drawn = card.parse(code)
        except ValueError:
            raise NetError("Wrong cards: the service sent an unknown card.")
        if copies[drawn] == decks:
            raise NetError(f"Wrong cards: the service sent too many of {code}.")
        copies[drawn] += 1
        letters.append(ord(card.LETTERS[drawn]))
        supply.percent_fetched = 100 * len(letters) // size

    # Each request's TLS handshake freezes the board, so each waits for a pause in the game.
    await supply.pause_in_play()
    deck_id = await card_api.shuffle(server, deck_id, decks)
    supply.restock(decks, deck_id)
    supply.saves.commit()
    await supply.pause_in_play()
    await card_api.draw(server, deck_id, size, take)
    if len(letters) < size:
        raise NetError(f"Wrong cards: the service sent only {len(letters)} of {size}.")
    supply.restock(decks, deck_id, letters.decode())
    supply.saves.commit()
