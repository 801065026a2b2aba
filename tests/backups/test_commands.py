"""`punto backup` and `punto restore`, on a data folder, a littlefs image and a virtual board."""

import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from punto.backups import saves
from punto.backups.flash import Folder
from punto.testing.saves import read_save, write_save
from sim.backup import format as backup
from tests.backups.samples import BACKUP_V1, BAD_FILES
from tests.flashing.desk import desk_with, run_punto

RELEASED = Path(__file__).parents[1] / "release2"
HISTORY = (RELEASED / "history.csv").read_text().splitlines()
OPEN_HAND = ["7S", "9D"], ["KC", "6D"]


@pytest.fixture
def device(tmp_path):
    return shutil.copytree(RELEASED / "device", tmp_path / "device")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backup.txt").write_bytes(BACKUP_V1)
    return tmp_path / "backup.txt"


def contents(device):
    flash = Folder(device)
    return {name: flash.read(f"flash/{name}") for name in flash.files_in("flash")}


def has_the_released_hands(listed):
    rows = listed.stdout.splitlines()[: len(HISTORY)]
    return all(row.startswith(recorded) for row, recorded in zip(rows, HISTORY, strict=True))


def test_a_backup_has_the_save_and_every_journal_and_no_password(device, tmp_path):
    every_byte = bytes(range(256))
    Folder(device / "flash").write("saves/older/my_game.000000001", every_byte)
    made = run_punto("backup", tmp_path / "new.txt", "--data", device)
    assert "900 credits and 230 hands" in made.stdout
    raw = (tmp_path / "new.txt").read_bytes()
    assert raw.isascii() and b"not-a-real-password" not in raw
    assert backup.unpack(raw) == backup.unpack(BACKUP_V1) | {"older/my_game.000000001": every_byte}


def test_a_backup_replaces_only_a_backup_and_never_with_a_damaged_save(device, file):
    networks = device / "flash/networks.json"
    assert "not a Punto backup" in run_punto("backup", networks, "--data", device).stderr
    assert b"Made Up" in networks.read_bytes()

    (device / "flash/saves/state").write_text("junk")
    assert run_punto("backup", file, "--data", device).exit_code == 0  # It takes `state.old`.
    earlier = file.read_bytes()
    (device / "flash/saves/state.old").unlink()
    assert "cannot be backed up" in run_punto("backup", file, "--data", device).stderr
    shutil.rmtree(device / "flash/saves")
    assert "no save yet" in run_punto("backup", file, "--data", device).stderr
    assert file.read_bytes() == earlier


def test_a_restore_asks_first_and_keeps_what_it_replaces(device):
    (device / "flash/saves/damaged-1").write_text("kept")
    before = contents(device)
    download = RELEASED / "browser/punto-save.txt"
    for answer in "n\n", "":
        refused = run_punto("restore", download, "--data", device, input=answer)
        assert "Replace 900 credits and 230 hands of baccarat with 980 credits" in refused.stdout
        assert (refused.exit_code, contents(device)) == (1, before)

    done = run_punto("restore", download, "--data", device, input="y\n")
    assert sorted(contents(device)) == ["networks.json", "saves/damaged-1", "saves/state"]
    assert "Hands 1 to 3 are no longer" in run_punto("history", "--data", device).stdout

    kept = device / "replaced-1.txt"
    assert str(kept) in done.stdout
    assert run_punto("restore", kept, "--data", device, "--yes").exit_code == 0
    assert has_the_released_hands(run_punto("history", "--data", device, "--csv"))
    assert b"bankroll 98000" in (device / "replaced-2.txt").read_bytes()


def test_a_device_that_was_only_switched_on_is_not_asked_but_one_in_use_is_refused(
    punto, tmp_path, file
):
    punto(data=tmp_path / "new")
    assert "another simulator" in run_punto("restore", file, "--data", tmp_path / "new").stderr
    closed = shutil.copytree(tmp_path / "new", tmp_path / "closed")
    assert run_punto("restore", file, "--data", closed).exit_code == 0


def test_a_bad_file_is_refused_with_the_reason_and_changes_nothing(device, file):
    before = contents(device)
    for content, reason in BAD_FILES.values():
        file.write_bytes(content)
        refused = run_punto("restore", file, "--data", device, "--yes")
        assert refused.exit_code == 1 and reason in refused.stderr
    assert contents(device) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_backup_that_an_editor_has_resaved_is_the_same(encoding):
    resaved = ("\r\n" + BACKUP_V1.decode().replace("\n", " \r\n\r\n")).encode(encoding)
    assert backup.unpack(resaved) == backup.unpack(BACKUP_V1)


def test_a_restore_that_is_cut_short_anywhere_leaves_one_game_or_the_other(tmp_path):
    class Unplugged(Folder):
        steps_left = 0

        def _with_its_folder(self, path):  # Every write and every move starts here.
            self.steps_left -= 1
            if self.steps_left < 0:
                raise OSError("unplugged")
            return super()._with_its_folder(path)

    new = backup.unpack(BACKUP_V1)
    for steps in count():
        data = tmp_path / str(steps)
        write_save(data, bankroll=5)
        flash, failing = Folder(data / "flash"), Unplugged(data / "flash")
        flash.write("saves/hilo.log", b"won\n")
        flash.write("saves/damaged-1", b"kept")
        old, failing.steps_left = saves.read(flash), steps
        with suppress(OSError):
            saves.replace(failing, new)
        is_whole = failing.steps_left >= 0
        assert saves.read(flash) in ([new] if is_whole else [old, new])

        saves.replace(flash, new)
        assert sorted(contents(data)) == sorted(f"saves/{name}" for name in [*new, "damaged-1"])
        if is_whole:
            break
    assert steps > len(new)


def test_a_device_cut_off_between_a_restores_renames_starts_with_its_own_game(
    punto, runtime, device
):
    (device / "flash/saves").rename(device / "flash/saves.outgoing")
    write_save(device / "other", bankroll=5)
    (device / "other/flash/saves").rename(device / "flash/saves.incoming")
    player = punto(runtime=runtime, data=device, faults="wifi-off")
    assert player.events("boot")[0]["bankroll"] == 90000


def test_an_outside_games_state_and_journal_go_with_the_rest(tmp_path, file):
    write_save(tmp_path / "old", game__Hi_Lo2={"run": 3}, game__Hi_Lo2__settings={"name": "Zo\xeb"})
    Folder(tmp_path / "old/flash").write("saves/Hi_Lo2.log", "Zo\xeb won\n".encode())
    assert run_punto("backup", file, "--data", tmp_path / "old").exit_code == 0
    assert run_punto("restore", file, "--data", tmp_path / "new").exit_code == 0
    assert contents(tmp_path / "new") == contents(tmp_path / "old")
    assert "Replace" in run_punto("restore", file, "--data", tmp_path / "new").stdout


def test_a_restore_never_brings_back_a_spare_shoe(punto, device, file):
    """The device may have dealt them since the backup was made."""
    run_punto("restore", file, "--data", device, "--yes")
    player = punto("baccarat", data=device, https=True, faults="wifi-off")
    player.hand()
    for items in ["New shoe"], ["Decks", "New shoe"]:
        player.menu(*items)
        player.press("center")
        assert player.hand()["source"] == "local"


def test_a_shoe_and_its_roads_carry_on_with_another_card_service(punto, runtime, tmp_path, file):
    run_punto("restore", file, "--data", tmp_path / "elsewhere")
    roads = read_save(tmp_path / "elsewhere")["game.baccarat"]["results"]
    player = punto("baccarat", runtime=runtime, data=tmp_path / "elsewhere")  # It is on plain HTTP.
    coups = [player.hand(), player.hand()]
    assert (coups[0]["player"], coups[0]["banker"]) == OPEN_HAND
    assert {(coup["shoe"], coup["deck_id"]) for coup in coups} == {(3, "jfw1cubdd8vu")}
    assert read_save(tmp_path / "elsewhere")["game.baccarat"]["results"][:-2] == roads


def test_a_littlefs_image_takes_a_backup_and_gives_it_back(punto, tmp_path, file):
    data = tmp_path / "littlefs"
    assert run_punto("restore", file, "--data", data, "--littlefs").exit_code == 0
    coup = punto("baccarat", runtime="micropython", littlefs=True, data=data).hand()
    assert (coup["player"], coup["banker"]) == OPEN_HAND
    assert "231 hands" in run_punto("backup", file, "--data", data).stdout
    assert has_the_released_hands(run_punto("history", "--data", data, "--csv"))

    small = tmp_path / "small" / "flash.img"
    small.parent.mkdir()
    small.write_bytes(blank := b"\xff" * 4096 * 6)
    assert "no room" in run_punto("restore", file, "--data", small.parent).stderr
    assert small.read_bytes() == blank


def test_a_board_takes_a_backup_whole_or_not_at_all(tmp_path, file, monkeypatch):
    monkeypatch.setattr("punto.options.default_data", lambda: tmp_path / "punto" / "device")
    data = tmp_path / "board"
    data.mkdir()
    (data / "flash.img").write_bytes(b"\xff" * 4096 * 12)  # Room for this backup once, not twice.
    with desk_with(data=data) as desk:
        assert desk.punto("restore", file).exit_code == 0
        assert "no room" in desk.punto("restore", file, "--yes").stderr
        assert desk.punto("backup", tmp_path / "back.txt").exit_code == 0
        assert desk.punto("restore", RELEASED / "browser/punto-save.txt", "--yes").exit_code == 0
        assert sorted(desk.files()) == ["boot.py", "saves/state"]
    for copy in tmp_path / "back.txt", tmp_path / "punto/replaced-2.txt":
        assert backup.unpack(copy.read_bytes()) == backup.unpack(BACKUP_V1)
