"""What an author gets wrong either works, or is named at the author's own line."""

import pytest

from firmware.storage import record
from sim.errors import SimulatorError
from sim.mistakes.source import check_source

HEAD = """\
from firmware.cards.card import rank
from firmware.money import amount
from firmware.ui import cards, chips, marks, menus, pages, pieces, theme
from firmware.ui.screen import Screen

async def play(context):
    font, shoe = context.layout.body, await context.shoe(1)
    screen = Screen(context.layout, "TABLE")
"""

# A statement, and what its author is told.
STATEMENTS = {
    "screen.text(0, 0, 50, 21, font)": "`text` of Screen.text() is 21, but must be a string",
    "screen.text(0, 0, 50, 'A', 'body')": "`font` of Screen.text() is 'body', but must be a font",
    "screen.text(0, 0, 50, 'A', font, align='left')": "must be LEFT, MIDDLE or RIGHT",
    "screen.box(9 / 2, 0, 5, 5, 0)": "`x` of Screen.box() is 4.5, but must be a whole number",
    "screen.box(0, None, 5, 5, 0)": "`y` of Screen.box() is None",
    "screen.box(0, 0, 5, 5, (255, 0, 0))": "(255, 0, 0), but must be one of theme's colours",
    "screen.panel(0, 0, 5, 5, 0xFF0000)": "or theme.rgb(0xRRGGBB)",
    "theme.rgb((255, 0, 0))": "must be a number such as 0xFF8800",
    "screen.add(0, 0, 5, 5, paint)": "paint() takes 3 arguments, but will be given 5",
    "screen.taps = 'Hit', 'Stand'": "screen.taps is ('Hit', 'Stand'), but must be three labels",
    "screen.holds = 'Off'": "must be three labels",
    "screen.title = 21": "screen.title is 21, but must be a string",
    "Screen(context, 'TABLE')": "`layout` of Screen() is a Context, but must be context.layout",
    "Screen(context.layout, 'TABLE', (1, 5, 25))": "must be three labels",
    "font.measure(21)": "must be a string",
    "cards.card(screen, 0, 0, 31, 43, 52)": "`face` of card() is 52, but must be a card",
    "cards.fan(screen, 0, 0, 90, 31, 43, ['AS'])": "must be a list of cards",
    "cards.card(screen, 0, 0, 31, 43, 'AS')": "card.parse() makes one from a code",
    "pieces.tag(screen, 0, 0, 50, 'Mine', 7, 0)": "`total` of tag() is 7, but must be a string",
    "rank(None)": "`card` of rank() is None",
    "amount(9.5)": "must be a whole number of hundredths",
    "pieces.banner(screen, 0, 'You win', '+10')": "must be pieces.WIN, LOSS, PUSH or BIG_WIN",
    "chips.tray(screen, 90, [], 0)": "must be a list of chips' values",
    "marks.grid(screen, 0, 0, 2, 2, 30, b'')": "must be from 4 to 21 pixels",
    "context.sound((440, 20, 880))": "must be whole numbers in pairs",
    "context.sound([(440, 20), (880, 20)])": "must be whole numbers in pairs",
    "context.save({'seen': {1, 2}})": "is {'seen': {1, 2}}, but must be JSON",
    "context.log('dealt', shoe=shoe)": "`shoe` of Context.log() is a Shoe, but must be JSON",
    "context.journal(b'won')": "must be a string",
    "context.bankroll *= 1.5": "context.bankroll is 150000.0, but must be a whole number",
    "context.bankroll = -1; context.save()": "must be whole hundredths, from 0 up",
    "context.bankroll = 0; context.settings['on'] = {1}; context.save()": "context.settings is",
    "await context.shoe(0)": "`decks` of Context.shoe() is 0",
    "await context.ask(None)": "must be a Screen, or a function that returns one",
    "await context.ask(lambda: None)": "what the `view` function returned is None",
    "await context.pause(screen, 0.5)": "`ms` of Context.pause() is 0.5",
    "await context.animate(screen, 50)": "must be a list or a generator of screens",
    "await context.animate([None], 50)": "a frame of animate() is None",
    "await menus.choose(context, 'Pick', [])": "must be a function",
    "await pages.browse(context, 'HELP', 'Help', lambda: 'Words')": "must be a list of strings",
    "await pages.turn(context, 'LOG', 'Log', lambda: 0, print)": "a number of pages, from 1 up",
    "shoe.card_at(52)": "is 52, but must be from 0 to 51",
    "shoe.discard(); shoe.draw()": "the shoe is empty",
}

WAITS = HEAD + "    while True:\n        while await context.ask(screen) != 'center': pass\n"
LATE = WAITS + "        {}\n"  # Its last line, the 11th, runs after a press of CENTER.
MENU = 'def entries(context):\n    return [\n        ("Fine", "", "", ""),\n        {},\n    ]\n'


def game(tmp_path, **modules):
    folder = tmp_path / "dud"
    folder.mkdir()
    for name, source in ({"game": WAITS} | modules).items():
        (folder / f"{name}.py").write_text(source)
    return folder


def headline(punto, folder, runtime="cpython", **options):
    """The first two lines of what goes wrong in a press, and a visit to the menu's second entry."""
    with pytest.raises(SimulatorError) as caught:
        player = punto(game=folder, runtime=runtime, **options)
        player.press("center")
        player.hold("top")
        player.press("bottom", "center")
    return "\n".join(str(caught.value).replace(f"{folder}/", "").splitlines()[:2])


def test_each_wrong_argument_is_named_with_its_line(punto, tmp_path):
    source, lines = "def paint(canvas, x, y): pass\n" + HEAD, []
    for statement in STATEMENTS:
        lines.append(len(source.splitlines()) + 2)
        source += f"    try:\n        {statement}\n    except TypeError as error:\n"
        source += "        context.log('told', text=str(error))\n"
    player = punto(game=game(tmp_path, game=source + "    await context.ask(screen)\n"))
    told = [event["text"] for event in player.events("told")]
    for message, line, words in zip(told, lines, STATEMENTS.values(), strict=True):
        assert message.startswith(f"game.py, line {line}: ") and words in message


def test_a_mistake_that_crashes_later_is_traced_to_its_line(punto, runtime, tmp_path):
    statement = "screen.box(0, 0, context.layout.width / 2, 5, theme.RED)"
    assert headline(punto, game(tmp_path, game=LATE.format(statement)), runtime) == (
        "game.py, line 11: `width` of Screen.box() is 59.0, but must be a whole number: "
        f"divide with //\n    {statement}"
    )


@pytest.mark.parametrize(
    ("statement", "subject"),
    [
        ("context.save([shoe])", "`state` of Context.save()"),
        ("context.settings['on'] = font; context.save()", "context.settings"),
        ("context.bankroll /= 2; context.save()", "context.bankroll"),
    ],
)
def test_what_could_not_be_read_back_never_reaches_the_flash(punto, tmp_path, statement, subject):
    folder, data = game(tmp_path, game=LATE.format(statement)), tmp_path / "device"
    told = headline(punto, folder, "micropython", data=data)
    assert told.startswith(f"game.py, line 11: {subject} is ")
    assert "game.dud.shoe" in record.parse((data / "flash/saves/state").read_bytes())


def test_a_set_that_micropython_would_save_as_something_else_is_named(punto, tmp_path):
    folder = game(tmp_path, game=LATE.format("context.save({1, 2})"))
    assert "line 11: `state` of Context.save() is {1, 2}" in headline(punto, folder, "micropython")


def test_an_entry_with_three_items_is_named(punto, runtime, tmp_path):
    folder = game(tmp_path, menu=MENU.format('("Help", "", "help")'))
    assert headline(punto, folder, runtime).startswith(
        "menu.py, line 4: a menu's entry is ('Help', '', 'help'), but must be (label, value, note, "
    )


@pytest.mark.parametrize(
    ("modules", "told"),
    [
        ({"game": "\ndef play(context): pass"}, "game.py, line 2: `play` must be async"),
        ({"game": "async def main(): pass"}, "must define `async def play(context)`"),
        ({"game": LATE.format("{}['key']")}, "game.py, line 11: KeyError: 'key'"),
        ({"menu": "async def entries(context): return []"}, "a function that is not async"),
        ({"menu": MENU.format('("Help", "", "", "hlep")')}, "line 4: the action of 'Help' is"),
        ({"menu": MENU.format('("Go", "", "", lambda context: 1)')}, "must take no arguments"),
        ({"menu": MENU.format('("Go", "", "", lambda: 5)')}, "the action of 'Go' returned is 5"),
        (
            {"menu": MENU.format('("Help", "", "", "page")'), "page": "def show(context): pass"},
            "page.py, line 1: `show` must be async",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_the_shell_calls_is_checked(punto, tmp_path, modules, told):
    assert told in headline(punto, game(tmp_path, **modules))


def test_numbers_in_a_menu_an_empty_list_and_a_list_of_taps_work(punto, runtime, tmp_path):
    source = LATE.format("await menus.choose(context, 'Pick', list)")
    source = source.replace('"TABLE"', '"TABLE", ["Hit", None, "Stand"]')
    menu = "from firmware.ui.menus import next_choice\n"
    menu += MENU.format("(25, next_choice(None, (8, 6)), 0.5, ''), ('Blank', None, None, '')")
    player = punto(game=game(tmp_path, game=source, menu=menu), runtime=runtime)
    player.expect("Hit", "Stand")
    player.press("center", "center")
    player.expect("Pick Nothing here")
    player.hold("top")
    player.menu("25")
    player.expect("25 8 Blank Games", "0.5")


@pytest.mark.parametrize(
    "statement",
    [
        "context.pause(screen, 500)",
        "event = context.ask(screen)",
        "if context.ask(screen) == 'top': pass",
        "card = context.shoe(1).draw()",
        "pages.browse(context, 'HELP', 'Help', list)",
        "play(context)",
    ],
)
def test_a_forgotten_await_is_refused_before_the_game_starts(punto, runtime, tmp_path, statement):
    folder = game(tmp_path, game=LATE.format(statement))
    told = headline(punto, folder, runtime)
    assert told.startswith("game.py, line 11: ")
    assert told.endswith(f"does nothing without `await` before it\n    {statement}")


@pytest.mark.parametrize(
    "statement",
    [
        "waiting = context.ask(screen); await waiting",
        "action = lambda: pages.browse(context, 'HELP', 'Help', list)",
        "import asyncio; asyncio.create_task(context.linger(screen, 5))",
        "def later(): return context.ask(screen)",
    ],
)
def test_a_call_that_is_awaited_later_is_let_through(tmp_path, statement):
    path = game(tmp_path, game=LATE.format(statement)) / "game.py"
    check_source(path)
    path.write_text(path.read_text() + "        context.turn_off()\n")
    with pytest.raises(SimulatorError, match="line 12"):
        check_source(path)
