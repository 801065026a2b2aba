"""The Bets menu: the chip's size, and every bet that has no button of its own."""

from firmware.games.baccarat.bets import bet_name, is_offered
from firmware.games.baccarat.table import BET, Table
from firmware.money import amount
from firmware.ui.menus import choose, next_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry

_CHIPS = (1, 5, 10, 25, 100, 500)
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


async def show(context: "Context") -> "bool | str":
    if context.hand_open:
        return False
    table: Table = context.scratch["table"]
    settings = context.settings
    if table.state == BET:
        table.notice, table.deals_itself = "", False
    else:
        table.new_bet()

    def next_chip() -> None:
        settings["chip"] = next_choice(settings["chip"], _CHIPS)
        context.save(table.to_save())

    def clear(deals_itself: bool) -> bool:
        table.bets, table.deals_itself = {}, deals_itself
        context.save(table.to_save())
        return True

    def entry(bet: str, note: str) -> "Entry":
        def place() -> None:
            table.add_chip(bet)
            context.save(table.to_save())

        stake = amount(table.bets[bet]) if bet in table.bets else ""
        return bet_name(bet), stake, table.notice or note, place

    def entries() -> "list[Entry]":
        listed: list[Entry] = [
            ("Chip", str(settings["chip"]), "What one press adds to a bet.", next_chip),
            ("Clear bets", "", "Side bets stand until they are cleared.", lambda: clear(False)),
            ("Free hand", "", "Clear the bets, and watch a hand.", lambda: clear(True)),
            entry("tie", f"The totals are equal. Pays {table.tie_pays}:1."),
        ]
        listed += [entry(bet, note) for bet, note in _SIDE_BETS if is_offered(bet, table.variant)]
        table.notice = ""  # A refusal shows until the next press.
        return listed + [("Done", "", "Back to the table.", lambda: True)]

    return await choose(context, "Bets", entries)
