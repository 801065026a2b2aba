"""The cache of compiled files never gives a wrong one."""

import pytest

from sim import build


@pytest.fixture
def compile_afresh(tmp_path, monkeypatch):
    """Compiles as a new process would, with a cache in `tmp_path`."""
    monkeypatch.setattr(build, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(build, "_compiled", build._compiled.__wrapped__)

    def compile_source(source):
        (tmp_path / "game.py").write_text(source)
        return build.contents({"game.py": tmp_path / "game.py"}, compiled=True)["game.mpy"]

    return compile_source


def test_a_file_that_has_not_changed_is_not_compiled_again(compile_afresh, monkeypatch):
    first = compile_afresh("apple = 1")
    monkeypatch.delattr(build.mpy_cross, "run")
    assert compile_afresh("apple = 1") == first


def test_an_edit_or_a_damaged_cache_compiles_again(compile_afresh, tmp_path):
    compile_afresh("apple = 1")
    edited = compile_afresh("lemon = 1")
    assert b"lemon" in edited
    (entry,) = (tmp_path / "cache/compiled").iterdir()
    for damaged in b"", entry.read_bytes()[:-1], entry.read_bytes().replace(b"lemon", b"melon"):
        entry.write_bytes(damaged)
        assert compile_afresh("lemon = 1") == edited


def test_it_compiles_where_no_cache_can_be_written(compile_afresh, tmp_path):
    (tmp_path / "cache").write_text("This file is in the folder's way.")
    assert b"apple" in compile_afresh("apple = 1")
