"""Fetches one whole shoe: shuffle, then draw it all. A failed draw is never repeated alone.

A fetch can take minutes while the player carries on, and the heap has no room for both. So each
step borrows its own code, and gives it back before the next wait.
"""

import select

from firmware.modules import Borrowed
from firmware.net.exchange import Exchange
from firmware.waits import Ready, before

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.cards.supply import Supply


class Fetch(Exchange):
    decks: int
    deck_id: str
    is_shuffled = False
    has_lost_a_deck = False

    # What is kept of the reply's body, less its spaces.
    first_bytes: bytes
    last_bytes: bytes
    cards: bytearray  # One of `card.LETTERS` each, or 0 for a code that is no card's.
    count = 0

    async def run(self, supply: "Supply", decks: int) -> str:
        """Stocks a shoe and returns "", or else returns what went wrong."""
        self.decks = decks
        with Borrowed() as loan:
            from firmware.net import look_up

            loan.detach()
            trouble: str | None = await look_up.prepare(self, supply.config, supply.wifi)
        while trouble is None:  # Neither a shoe nor a failure yet.
            await supply.until_between_hands()  # A TLS handshake freezes the board.
            if trouble := await self._request(supply):
                break
            await supply.until_between_hands()  # So does a write to flash.
            with Borrowed():
                from firmware.cards import replies

                trouble = replies.take(supply, self)
            supply.saves.commit()
        self.cards = bytearray()  # A stale pointer may keep this object for a while.
        return trouble

    async def _request(self, supply: "Supply") -> str:
        try:
            with Borrowed():
                from firmware.cards import asking

                asking.start_next(supply, self)
            is_whole = False
            while not is_whole:
                event = select.POLLOUT if self.unsent else select.POLLIN
                await before(self.deadline, Ready(self.link, event).wait())
                with Borrowed():
                    from firmware.cards import scanner

                    is_whole = scanner.receive(self)
            return ""
        except MemoryError:
            raise
        except Exception as error:
            with Borrowed():
                from firmware.net import failures

                return failures.of_exchange(error, self, supply.config["api"].startswith("https"))
        finally:
            self.close()
