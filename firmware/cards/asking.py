"""The requests that Punto makes of the card service."""

from micropython import const

from firmware.cards.deck_id import is_deck_id
from firmware.net import request
from firmware.waits import deadline_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.fetch import Fetch
    from firmware.cards.supply import Supply

_SHUFFLE_MS = const(20_000)
_DRAW_MS = const(100_000)
_PAGE_BYTES = const(24_000)  # Enough for an error page, so that its status can be named.
_BYTES_PER_CARD = const(600)  # About 230 as the service writes it, more if something indents it.


def start_next(supply: "Supply", fetch: "Fetch") -> None:
    saved_id = supply.stock(fetch.decks)[0]
    fetch.deck_id = saved_id if is_deck_id(saved_id) else ""
    cards = 52 * fetch.decks * fetch.is_shuffled
    if cards:
        path = f"{fetch.deck_id}/draw/?count={cards}"
    elif fetch.deck_id:
        path = fetch.deck_id + "/shuffle/"
    else:
        path = f"new/shuffle/?deck_count={fetch.decks}"
    fetch.first_bytes = fetch.last_bytes = b""
    fetch.cards, fetch.count = bytearray(cards), 0
    fetch.byte_limit = _PAGE_BYTES + cards * _BYTES_PER_CARD
    fetch.deadline = deadline_in(_DRAW_MS if cards else _SHUFFLE_MS)
    request.start(fetch, supply.config, "/api/deck/" + path)
