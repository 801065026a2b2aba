"""A new shoe's burn card, where its road will be."""

from firmware.games.baccarat import road_view, rules
from firmware.games.baccarat.table import Table
from firmware.ui import widgets
from firmware.ui.screen import Screen
from firmware.ui.theme import DARK, MUTED


def burn(screen: Screen, table: Table) -> None:
    layout = screen.layout
    y = road_view.rows(layout)[1]
    gap, small, height = layout.gap, layout.small, layout.height - y
    card_width, card_height = widgets.card_size(layout)
    card = table.shoe.card_at(0)
    screen.box(0, y, layout.width, height, DARK, 1)
    widgets.playing_card(
        screen, 2 * gap, y + (height - card_height) // 2, card_width, card_height, card
    )
    x, y = card_width + 5 * gap, y + (height - 2 * small.height - gap) // 2
    count = rules.burn_count(card)
    screen.text(x, y, layout.width - x, "A new shoe burns", small)
    screen.text(x, y + small.height + gap, layout.width - x, f"this and {count} more", small, MUTED)
