"""The Bets menu: the chips' sizes, and every change of bet that has no button of its own."""

from micropython import const

from firmware.games.baccarat.stakes import (
    CHIP_SETTINGS,
    bet_name,
    is_offered,
    main_bet,
    room_for,
    side_bets,
)
from firmware.games.baccarat.table import BET, Table
from firmware.money import amount, signed
from firmware.ui.menus import choose, next_choice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.menus import Entry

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
    last_bets = dict(table.bets)  # A change that is made after a result takes the main bet off.
    refusals: dict[str, str] = {}

    def next_chip(name: str, choices: "tuple[int, ...]") -> None:
        settings[name] = next_choice(settings[name], choices)
        context.save(table.to_save())

    def deal_rescaled(percent: int) -> bool:
        side = main_bet(last_bets)
        if side:
            table.back_to_betting()
            table.bets[side] = last_bets[side]
            table.deal_again(percent)
        return bool(side)

    def clear(deals_itself: bool) -> bool:
        table.back_to_betting()
        table.bets, table.deals_itself = {}, deals_itself
        context.save(table.to_save())
        return True

    def standing_bets() -> "dict[str, int]":
        return table.bets if table.state == BET else side_bets(table.bets)

    def place(bet: str) -> None:
        more, refusal = room_for(standing_bets(), bet, table.chip_for(bet), context.bankroll)
        if not more:
            refusals[bet] = refusal
            return
        table.back_to_betting()
        table.add_chip(bet)
        context.save(table.to_save())

    def entry(bet: str, note: str) -> "Entry":
        standing = standing_bets()
        more, _ = room_for(standing, bet, table.chip_for(bet), context.bankroll)
        parts = [amount(standing[bet])] if bet in standing else []
        value = " ".join(parts + [signed(more)] if more else parts)
        return bet_name(bet), value, refusals.pop(bet, note), lambda: place(bet)

    def entries() -> "list[Entry]":
        how = "Change your main bet, and deal." if main_bet(last_bets) else "You have no main bet."
        listed: list[Entry] = [
            (
                "Chip",
                settings["chip"],
                "What one press adds to a bet.",
                lambda: next_chip("chip", CHIP_SETTINGS),
            ),
            (
                "Side chip",
                settings["side_chip"] or "same",
                "What one press adds to Tie or a side bet.",
                lambda: next_chip("side_chip", (0,) + CHIP_SETTINGS),
            ),
            ("Clear bets", "", "Side bets stand until they are cleared.", lambda: clear(False)),
            ("Free hand", "", "Clear the bets, and watch a hand.", lambda: clear(True)),
            entry("tie", f"The totals are equal. Pays {table.tie_pays}:1."),
        ]
        listed += [entry(bet, note) for bet, note in _SIDE_BETS if is_offered(bet, table.variant)]
        return listed + [
            ("Lower or remove", "", "Take chips off one side bet.", "pages.lowering"),
            ("Double", "", how, lambda: deal_rescaled(200)),
            ("Half", "", how, lambda: deal_rescaled(50)),
            ("Done", "", "Back to the table.", lambda: True),
        ]

    return await choose(context, "Bets", entries)
