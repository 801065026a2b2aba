"""Whatever release 2 stored still opens, whole. No sample in this folder is ever edited to pass.

`device/` is a data folder that release 2 saved in the middle of all three games. Its journal has
rolled over, and it has spare shoes of both kinds: six decks in the record, and eight in `shoes-8`.
`browser/` has a browser's storage, and the save that was downloaded from it. `history.csv` and the
cards below are what release 2 itself gave.
"""

import shutil
from pathlib import Path

from click.testing import CliRunner

from punto.cli import main
from tests.web.tab import Tab

HERE = Path(__file__).parent
NETWORK = "Made Up", "not-a-real-password"
DOWNLOAD = HERE / "browser" / "punto-save.txt"
BROWSERS_OPEN_HAND = "5D 8C 8S", "7H QH", "api"


def dealt(coup):
    return " ".join(coup["player"]), " ".join(coup["banker"]), coup["source"]


def first_hand_of_a_new_shoe(player):
    player.menu("New shoe")
    player.press("center")
    return dealt(player.hand())


def history_of(device):
    listed = CliRunner().invoke(main, ["history", "--data", str(device), "--csv"])
    assert (listed.exit_code, listed.stderr) == (0, "")
    return listed.stdout.splitlines()


def test_a_saved_device_carries_on(punto, runtime, tmp_path):
    device = shutil.copytree(HERE / "device", tmp_path / "device")
    player = punto(runtime=runtime, data=device, https=True, networks=[NETWORK], faults="wifi-off")
    assert player.events("boot")[0]["bankroll"] == 90000
    player.expect("5..7.....", "3..4..6.8")
    player.hold("bottom")  # Undo.
    player.expect("5..7.....", "...4..6.8")

    player.menu("Games", "Baccarat")
    assert dealt(player.hand()) == ("7S 9D", "KC 6D", "api")
    # With Wi-Fi off, these can only be the spare shoes.
    assert first_hand_of_a_new_shoe(player) == ("9S 5D 2D", "6C 9H", "api")
    assert first_hand_of_a_new_shoe(player) == ("5S 9D", "9D JH", "api")
    player.menu("Decks")
    player.leave_menu()
    assert first_hand_of_a_new_shoe(player) == ("JD KS", "9S KC", "api")

    player.menu("Games", "Blackjack")
    player.key("s")
    (played,) = player.events("round")
    assert (played["hands"], played["dealer"]) == ([["JS", "4D"]], ["7H", "6D", "AC", "KH"])
    assert played["bankroll"] == player.events("coup")[-1]["bankroll"] + 2000

    # No single deck is in stock, and only networks.json has the password.
    player.press("top", until="BET")
    player.menu("Preset", "Classic")
    player.wifi(True)
    player.power_cut()
    player.wait(15_000)
    player.press("top", until="BET")
    player.expect("online")

    assert not list(device.glob("flash/saves/damaged-*"))
    history, recorded = history_of(device), (HERE / "history.csv").read_text().splitlines()
    assert len(history) == len(recorded) + len(player.events("coup"))
    for row, recorded_row in zip(history, recorded, strict=False):
        assert row.startswith(recorded_row)  # A later release may add columns.


def test_a_downloaded_save_carries_on_as_a_boards_own(punto, runtime, tmp_path):
    (tmp_path / "flash" / "saves").mkdir(parents=True)
    shutil.copy(DOWNLOAD, tmp_path / "flash" / "saves" / "state")
    player = punto(runtime=runtime, data=tmp_path, faults="wifi-off")
    assert dealt(player.hand()) == BROWSERS_OPEN_HAND
    player.menu("Games", "Blackjack")
    player.key("s")
    (played,) = player.events("round")
    assert (played["hands"], played["dealer"]) == ([["QS", "7S"]], ["9D", "3D", "9H"])
    assert played["bankroll"] == 98000
    player.menu("Games", "Sudoku")
    player.expect("144.9....")


def test_a_browser_opens_its_storage_and_loads_its_download(context, site):
    stored = (HERE / "browser" / "storage.json").read_text()
    context.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {stored});")
    tab = Tab(context, site.url)
    assert tab.events("boot")[-1]["bankroll"] == 98000
    tab.press_until("top", "REPLAY")
    assert dealt(tab.events("coup")[0]) == BROWSERS_OPEN_HAND

    tab.page.on("dialog", lambda question: question.accept())
    tab.page.get_by_role("button", name="Options").click()
    tab.answer_to(lambda: tab.page.set_input_files("input[type=file]", DOWNLOAD))
    tab.press_until("top", "REPLAY")
    assert tab.events("coup")[1] == tab.events("coup")[0]
