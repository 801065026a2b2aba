"""Download save and Load save, with the same file as `punto backup` and `punto restore`."""

from pathlib import Path

from sim.backup import format as backup
from tests.backups.samples import BACKUP_V1, BAD_FILES
from tests.flashing.desk import run_punto
from tests.web.tab import Tab
from tests.web.test_saves import FILL_THE_STORAGE

RELEASED_SAVE = Path(__file__).parents[1] / "data/saves-v1/state"


def load(tab, content, name="backup.txt"):
    with tab.page.expect_file_chooser() as chooser:
        tab.page.get_by_role("button", name="Load save", exact=True).click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def refusal(tab, content, name):
    load(tab, content, name)
    problem = tab.page.get_by_text(f"{name} was not loaded")
    box = problem.bounding_box()
    assert 0 <= box["y"] < box["y"] + box["height"] <= tab.page.viewport_size["height"]
    return problem.text_content()


def test_a_game_goes_to_a_device_and_another_comes_back_with_its_own_hands(tab, tmp_path):
    tab.page.set_viewport_size({"width": 667, "height": 331})
    coup = tab.first_hand()
    own = tab.download()
    (tmp_path / "own.txt").write_bytes(own)
    assert run_punto("restore", tmp_path / "own.txt", "--data", tmp_path / "device").exit_code == 0
    (row,) = run_punto("history", "--data", tmp_path / "device", "--csv").stdout.splitlines()[1:]
    assert row.startswith(f"1,1,{' '.join(coup['player'])},")

    stored = tab.stored()
    tab.page.get_by_role("button", name="Options").click()
    for name, (content, reason) in BAD_FILES.items():
        assert reason in refusal(tab, content, name)
    assert "you chose to keep" in refusal(tab, BACKUP_V1, "unwanted")  # Playwright answers no.
    assert tab.stored() == stored

    questions = []
    tab.page.on("dialog", lambda asked: (questions.append(asked.message), asked.accept()))
    tab.page.evaluate(FILL_THE_STORAGE)
    stored = tab.stored()
    assert "refuses to store it" in refusal(tab, BACKUP_V1, "unlucky")
    assert tab.stored() == stored
    tab.page.evaluate("localStorage.removeItem('filler 0')")

    tab.answer_to(lambda: load(tab, BACKUP_V1.decode().replace("\n", "\r\n").encode("utf-16")))
    assert questions[-1].endswith("1 hand of baccarat with 900 credits and 230 hands of baccarat?")
    assert tab.events("boot")[-1]["bankroll"] == 90000
    loaded, expected = backup.unpack(tab.download()), backup.unpack(BACKUP_V1)
    assert loaded | {"state": b""} == expected | {"state": b""}
    replaced = tab.download("and 1 hand of baccarat")
    assert backup.unpack(replaced) == backup.unpack(own)

    # A released download has no past hands, and must not show those of the game that it replaces.
    tab.page.get_by_role("button", name="Options").click()
    as_notepad_saves_it = b"\xef\xbb\xbf" + RELEASED_SAVE.read_bytes().replace(b"\n", b"\r\n")
    tab.answer_to(lambda: load(tab, as_notepad_saves_it))
    assert b"bankroll %d\n" % tab.events("boot")[-1]["bankroll"] in RELEASED_SAVE.read_bytes()
    assert list(backup.unpack(tab.download())) == ["state"]


def test_a_backup_with_the_full_journals_of_several_games_loads_and_downloads(tab):
    page_of_hands = b"1 1 2SKD 9HQC banker:1000 -1000 100000\n" * 200
    journals = {f"older/game{n % 4}.{n:09d}": page_of_hands for n in range(120)}
    journals["mine.log"] = bytes(range(256))
    tab.page.get_by_role("button", name="Options").click()
    tab.answer_to(lambda: load(tab, backup.pack(backup.unpack(BACKUP_V1) | journals)))
    assert journals.items() < backup.unpack(tab.download()).items()


def test_a_backup_is_suggested_only_if_the_browser_will_not_keep_the_save(context, site):
    context.add_init_script("navigator.storage.persist = async () => location.search === '?kept'")
    tab = Tab(context, site.url + "?kept")
    suggestion = tab.page.get_by_role("button", name="Back up")
    assert not suggestion.is_visible()
    tab.page.set_viewport_size({"width": 320, "height": 560})
    tab.page.goto(site.url)
    suggestion.wait_for()
    box = tab.page.get_by_role("button", name="Options").bounding_box()
    assert box["x"] + box["width"] <= 320
    suggestion.click()
    assert tab.page.get_by_text("This browser may delete it").is_visible()
