"""The loop around the state machine: show the table, take an input, step, save."""

from micropython import const

from firmware.games.baccarat.bet_screen import bet_screen, new_shoe_screen
from firmware.games.baccarat.hand_screen import hand_screen, open_hand
from firmware.games.baccarat.rules import STANDARD
from firmware.games.baccarat.table import (
    BET,
    DEAL,
    FINAL,
    REPLAY,
    SMALLEST_BET,
    THIRD,
    Table,
    reopen,
    step,
    with_cards_out,
    with_new_shoe,
)
from firmware.inputs import BOTTOM, CENTER, REFRESH, TIMEOUT, TOP
from firmware.modules import Borrowed
from firmware.money import CREDIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.shell.context import Context
    from firmware.ui.dialogs import Entry

_CARD_MS = const(130)
_SAME_BET_MS = const(350)
_READING_MS = const(1300)
_FINAL_MS = const(600)
_REPLAY_GUARD_MS = const(400)
_NEW_SHOE_MS = const(2500)

_CHIP_TUNE = const((1800, 15))


async def play(context: "Context") -> None:
    session = Session(context)
    await session.sit_down()
    while True:
        await session.apply(await session.next_input())


class Session:
    def __init__(self, context: "Context") -> None:
        self.context = context
        defaults = {"chip": 10, "pace": "step", "variant": STANDARD, "decks": 8, "tie_pays": 8}
        context.settings = dict(defaults, **context.settings)
        saved = context.load({})
        self.totals: dict[str, int] = saved.pop("totals", {"hands": 0})
        context.hand_open = saved.pop("open", False)
        self.table = Table().but(**saved)

    async def sit_down(self) -> None:
        await self.refresh()
        self.table = (with_cards_out if self.context.hand_open else reopen)(self.table)
        self.context.menu = self._menu

    async def refresh(self) -> None:
        """Between hands, take in what may have changed: the bankroll, the shoe, the settings."""
        context, settings = self.context, self.context.settings
        shoe = await context.shoe(settings["decks"])
        had_results = self.table.results
        self.table = self.table.but(
            shoe=shoe,
            position=shoe.position,
            bankroll=context.bankroll,
            chip=settings["chip"] * CREDIT,
        )
        if not (shoe.position or context.hand_open):
            self.table = with_new_shoe(self.table, settings["variant"], settings["tie_pays"])
            if had_results:
                await context.pause(new_shoe_screen(context.layout, self.table), _NEW_SHOE_MS)

    async def next_input(self) -> str:
        context, layout = self.context, self.context.layout
        if self.table.state == BET:
            if context.bankroll < SMALLEST_BET:
                await context.offer_fresh_start()
                self.table = self.table.but(notice="")
            await self.refresh()
            screen = bet_screen(layout, self.table, not self.totals["hands"], context.trouble())
            context.show(screen)
            self.save()  # Writes only if a side bet or a setting has changed.
            return await context.ask(screen)
        table = self.table
        screen = hand_screen(layout, table, context.trouble())
        if table.state == FINAL:
            await context.pause(screen, _FINAL_MS)
            return TIMEOUT
        passes_by_itself = table.state == THIRD and table.coup.size() == 4
        if passes_by_itself or (table.is_open() and context.settings["pace"] == "auto"):
            return REFRESH if await context.pause(screen, _READING_MS) == REFRESH else TOP
        return await context.ask(screen)

    async def apply(self, event: str) -> None:
        context, layout = self.context, self.context.layout
        if self.table.state == REPLAY:
            if event == CENTER:
                await context.turn_off()
            elif event in (TOP, BOTTOM):
                await self.refresh()
        elif self.table.state == THIRD and event == TOP:
            context.show(open_hand(layout, self.table, 6))
            with Borrowed():  # The pay tables are needed only now.
                from firmware.games.baccarat import bookkeeping

                self.table = step(self.table, event)
                bookkeeping.record(self)
            return
        before = self.table
        table = self.table = step(before, event)
        if table.state == before.state:
            if table.bets != before.bets:
                context.sound(_CHIP_TUNE)
        elif table.state == DEAL:
            context.hand_open = True
            if before.state == REPLAY:  # The same bet is seen going down, as any other is.
                screen = bet_screen(layout, before, False, context.trouble())
                await context.pause(screen, _SAME_BET_MS)
            context.bankroll = table.bankroll
            context.show(open_hand(layout, table, 0))
            self.save()  # Before any card shows, so that a power cut cannot dodge the hand.
            await self._turn_cards(1, 4)
        elif table.state == THIRD:
            await self._turn_cards(5, table.coup.size())
        elif table.state == REPLAY:
            await context.linger(hand_screen(layout, table, ""), _REPLAY_GUARD_MS)

    def save(self) -> None:
        table = self.table
        self.context.save(
            {
                "open": table.is_open(),
                "bets": table.bets if table.is_open() else table.side_bets(),
                "variant": table.variant,
                "tie_pays": table.tie_pays,
                "results": table.results,
                "totals": self.totals,
            }
        )

    async def _turn_cards(self, first: int, last: int) -> None:
        context, table = self.context, self.table
        frames = (open_hand(context.layout, table, count) for count in range(first, last))
        await context.animate(frames, _CARD_MS)
        if first <= last == table.coup.size() and context.settings["pace"] == "squeeze":
            from firmware.games.baccarat import squeeze

            await squeeze.last_card(context, table)

    def _menu(self) -> "list[Entry]":
        from firmware.games.baccarat import menu

        return menu.entries(self)
