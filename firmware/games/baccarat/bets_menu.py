"""The Bets menu: the chip's size, and every bet that has no button of its own."""

from firmware.games.baccarat.names import bet_name
from firmware.games.baccarat.rules import EZ
from firmware.games.baccarat.table import BET, EZ_ONLY, FREE_HAND, add_chip, reopen
from firmware.inputs import HOLD_BOTTOM, REFRESH
from firmware.money import CREDIT, amount
from firmware.ui import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games.baccarat.game import Session
    from firmware.ui.dialogs import Entry

CHIPS = (1, 5, 10, 25, 100, 500)
_SIDE_BETS = (
    ("player_pair", "Player's first two match in rank. Pays 11:1."),
    ("banker_pair", "Banker's first two match in rank. Pays 11:1."),
    ("perfect_pair", "A pair of one suit, in either hand. Pays 25:1."),
    ("either_pair", "A pair in either hand. Pays 5:1."),
    ("big", "Five or six cards are dealt. Pays 0.54:1."),
    ("small", "Only four cards are dealt. Pays 1.5:1."),
    ("lucky6", "Banker wins with 6. 12:1, or 20:1 on three cards."),
    ("dragon_bonus_player", "Player wins by 4+, or with a natural. Up to 30:1."),
    ("dragon_bonus_banker", "Banker wins by 4+, or with a natural. Up to 30:1."),
    ("dragon7", "Banker wins with a three-card 7. Pays 40:1."),
    ("panda8", "Player wins with a three-card 8. Pays 25:1."),
)


async def show(session: "Session") -> "str | None":
    if session.table.state != BET:
        session.table = reopen(session.table)
        await session.refresh()  # The last hand may have ended the shoe.
    return await dialogs.menu(session.context, "Bets", lambda: _entries(session))


def _entries(session: "Session") -> "list[Entry]":
    table, settings = session.table, session.context.settings
    refusal = table.notice
    session.table = table.but(notice="")

    def next_chip() -> None:
        settings["chip"] = CHIPS[(CHIPS.index(settings["chip"]) + 1) % len(CHIPS)]
        session.table = session.table.but(chip=settings["chip"] * CREDIT)
        session.save()

    def entry(bet: str, note: str) -> "Entry":
        def place() -> None:
            session.table = add_chip(session.table, bet)
            session.save()

        stake = amount(table.bets[bet]) if bet in table.bets else ""
        return bet_name(bet), stake, refusal or note, place

    entries: list[Entry] = [
        ("Chip", str(settings["chip"]), "What one press adds to a bet.", next_chip),
        ("Clear bets", "", "Side bets stand until they are cleared.", lambda: HOLD_BOTTOM),
        ("Free hand", "", "Clear the bets, and watch a hand.", lambda: FREE_HAND),
        entry("tie", f"The totals are equal. Pays {table.tie_pays}:1."),
    ]
    entries += [
        entry(*side) for side in _SIDE_BETS if table.variant == EZ or side[0] not in EZ_ONLY
    ]
    entries.append(("Done", "", "Back to the table.", lambda: REFRESH))
    return entries
