"""A small outside game, to be given one flaw or another."""

COUNTER = """
from firmware.inputs import TOP
from firmware.ui.screen import Screen

async def play(context):
    count = context.load(0)
    while True:
        screen = Screen(context.layout, "COUNT", ("More", "", ""))
        screen.text(0, 0, 100, f"Count {count}", context.layout.caption)
        if await context.ask(screen) == TOP:
            count += 1
            context.save(count)
"""

# What to replace in that source, and with what.
FLAWS = {
    "none": ("", ""),
    "crashes": ("count += 1", "count += 1 // (2 - count) or 1"),
    "clips": ('f"Count {count}"', '"Count " + "wide " * 3 * count'),
    "ignores its save": ("context.load(0)", "0"),
    "cannot read its save": ("context.save(count)", "context.save(str(count))"),
    "saves too much": ("count += 1", "context.settings['notes'] = 'x' * 17000"),
    "never saves winnings": ("context.save(count)", "context.bankroll += 100"),
    "never saves": ("context.save(count)", "pass"),
}


def counter(parent, flaw="none"):
    folder = parent / "counter"
    folder.mkdir(parents=True)
    (folder / "game.py").write_text(COUNTER.replace(*FLAWS[flaw]))
    return folder
