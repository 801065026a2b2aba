import os
import shutil
from pathlib import Path

import pytest

from punto.course.formats import format_counts, format_full, format_means
from punto.course.learner import train
from punto.course.store import COUNTS, FULL, MEANS, Store, TableError
from punto.course.table import Average, Moves, empty_table, policy_of

FILES = (MEANS, COUNTS, FULL)
HIT_16_AGAINST_10 = 212


def load(folder):
    return Store(folder, start_empty=True)


def contents(folder):
    return {name: (folder / name).read_bytes() for name in FILES}


def edit(path, index, *new_lines):
    lines = path.read_text().splitlines()
    lines[index : index + 1] = new_lines
    path.write_text("\n".join(lines) + "\n")


def test_the_version_1_sample_reads_and_writes_back(tables):
    before = contents(tables)
    store = load(tables)
    assert store.table[16, False, 10].hit == Average(-0.487577640, 322)
    assert store.replaced == 0
    store.save()
    assert contents(tables) == before


def test_the_course_files_pool_soft_and_hard_hands_and_ours_keeps_the_rest(tmp_path):
    store = load(tmp_path)
    store.table[16, False, 10].hit.add(-2, count=2)
    store.table[16, True, 10].hit.add(1)
    store.table[4, False, 2].stand.add(1)
    store.save()

    for name, zero, pooled in ((MEANS, b"0.000000\n", b"-0.333333\n"), (COUNTS, b"0\n", b"3\n")):
        assert contents(tmp_path)[name] == zero * HIT_16_AGAINST_10 + pooled + zero * 93
    assert load(tmp_path).table == store.table


def test_a_c_players_tables_serve_for_soft_and_hard_hands_and_survive_a_save(tables):
    (tables / FULL).unlink()
    edit(tables / MEANS, HIT_16_AGAINST_10, "-0.620696")
    theirs = [(tables / name).read_bytes() for name in (MEANS, COUNTS)]
    store = load(tables)
    assert store.table[16, False, 10].hit.mean == store.table[16, True, 10].hit.mean == -0.620696
    store.save()
    assert [(tables / name).read_bytes() for name in (MEANS, COUNTS)] == theirs


def test_cells_that_another_program_changed_win_over_our_file(run_punto, tables):
    before = load(tables).table
    edit(tables / MEANS, HIT_16_AGAINST_10, "0.900000")
    after = load(tables).table
    assert {key for key in after if after[key] != before[key]} == {(16, False, 10), (16, True, 10)}
    assert after[16, False, 10].hit.mean == 0.9
    assert "changed 1 of the cells" in run_punto("strategy", "--tables", tables).stderr


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", " \n\n").upper().encode(),
        lambda text: text.replace("\n", "\r").replace(" ", "\t").rstrip().encode(),
    ],
)
def test_tables_read_the_same_however_an_editor_saved_them(tables, resave):
    clean = load(tables).table
    for name in FILES:
        (tables / name).write_bytes(resave((tables / name).read_text()))
    assert load(tables).table == clean


@pytest.mark.parametrize(
    ("name", "index", "lines", "message"),
    [
        (MEANS, 6, ["oops"], "line 7: 'oops' is not a number"),
        (MEANS, 6, ["nan"], "line 7: 'nan' is not a number"),
        (MEANS, 6, ["1.5"], "line 7: '1.5' is not a number from -1 to 1"),
        (MEANS, 6, [], "line 306: the file ends after 305 of its 306"),
        (COUNTS, 6, ["1", "1"], "line 307: the file goes on"),
        (COUNTS, 0, ["-3"], "line 1: '-3' is not a count"),
        (FULL, 0, ["punto-qtable 2"], "line 1: this version of Punto reads 'punto-qtable 1'"),
        (FULL, 2, ["hard 4 2 0 0"], "line 3: expected"),
        (FULL, 3, ["hard 4 2 0 0 0 0"], "line 4: a second row for hard 4 2"),
        (FULL, 2, [], "line 282: the file ends with no row for hard 4 2"),
    ],
)
def test_a_damaged_table_is_named_and_left_alone(run_punto, tables, name, index, lines, message):
    edit(tables / name, index, *lines)
    before = contents(tables)
    result = run_punto("train", 10, "--tables", tables)
    assert result.exit_code == 1
    assert f"{tables / name}, {message}" in result.stderr
    assert contents(tables) == before


def test_a_huge_table_is_refused(tables):
    (tables / MEANS).write_bytes(b"\n" * 1_000_001)
    with pytest.raises(TableError, match="over 1,000,000 bytes"):
        load(tables)


@pytest.mark.parametrize("lost", [[MEANS], [COUNTS], [MEANS, COUNTS]])
def test_training_goes_on_from_our_file_when_the_courses_are_missing(run_punto, tables, lost):
    whole = load(shutil.copytree(tables, tables.with_name("whole")))
    list(train(whole.table, 10, seed=1))
    whole.save()
    for name in lost:
        (tables / name).unlink()
    refused = run_punto("strategy", "--tables", tables)
    assert refused.exit_code == 1
    assert f"{tables / lost[0]} is missing. `punto train 1` writes it again" in refused.stderr

    trained = run_punto("train", 10, "--seed", 1, "--tables", tables)
    assert (f"goes on from {FULL}" in trained.stderr) == (MEANS in lost)
    assert contents(tables) == contents(whole.folder)


def test_with_no_averages_at_all_training_starts_empty(tables):
    for name in MEANS, FULL:
        (tables / name).unlink()
    assert load(tables).table == empty_table()


def hard_totals_hit_against_a_two(table):
    return {total for total, soft, up in policy_of(table) if up == 2 and not soft}


def test_a_c_programs_tables_stand_on_a_hard_17_against_a_two_and_go_on_doing_so(tables):
    (tables / FULL).unlink()
    store = load(tables)
    hits = hard_totals_hit_against_a_two(store.table)
    assert hits >= {9, 10, 11} and not hits & {17, 18, 19, 20}

    for total in range(17, 21):  # Standing loses the first few games that it is tried in.
        store.table[total, False, 2].stand.add(-3, count=3)
    store.save()
    assert load(tables).table[20, False, 2].stand.count == store.table[20, False, 2].stand.count
    assert hard_totals_hit_against_a_two(load(tables).table) == hits


def test_a_table_saved_after_importing_with_nothing_against_a_two_is_mended(tables):
    table = load(tables).table
    table[20, False, 3].stand.add(600, count=1000)
    table[20, False, 2] = Moves(Average(-1, 4), Average(-1, 1))  # Equal averages mean a hit.
    for name, text in zip(FILES, (format_means, format_counts, format_full), strict=True):
        (tables / name).write_text(text(table))
    assert 20 not in hard_totals_hit_against_a_two(load(tables).table)


def test_a_folder_that_cannot_be_made_is_found_before_training(run_punto, tables):
    result = run_punto("train", 10**9, "--tables", tables / MEANS / "below")
    assert result.exit_code == 1
    assert "Error: cannot " in result.stderr


def test_players_that_share_a_folder_both_keep_what_they_learnt(tmp_path):
    first, second = load(tmp_path), load(tmp_path)
    first.table[16, False, 10].hit.add(1)
    second.table[16, False, 10].hit.add(0)
    first.save()
    second.save()
    assert load(tmp_path).table[16, False, 10].hit == Average(0.5, 2)


@pytest.mark.parametrize("steps", range(6))
def test_a_save_cut_short_leaves_all_of_the_old_or_all_of_the_new(tables, monkeypatch, steps):
    def counts():
        store = load(tables)
        assert store.replaced == 0
        return store.table[16, True, 10].hit.count

    def failing_later(operation):
        def step(*arguments):
            if next(allowed, None) is None:
                raise OSError("power cut")
            return operation(*arguments)

        return step

    old, allowed = counts(), iter(range(steps))
    store = load(tables)
    store.table[16, True, 10].hit.add(1)
    with monkeypatch.context() as patch, pytest.raises(TableError, match="power cut"):
        patch.setattr(os, "fsync", failing_later(os.fsync))
        patch.setattr(Path, "replace", failing_later(Path.replace))
        store.save()

    committed = steps > 3  # Three drafts, then the first rename.
    assert counts() == old + committed
    load(tables).save()
    assert counts() == old + committed
    assert not list(tables.glob("*.draft"))
