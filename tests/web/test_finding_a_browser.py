"""The order in which the tests look for a browser. Nothing is installed here."""

import pytest

from tests import browser


def test_each_source_is_tried_in_turn_and_none_is_an_error(tmp_path, monkeypatch):
    def put_on_path(name):
        (tmp_path / name).touch(0o755)

    def fail(command, **variables):
        tried.append(" ".join(map(str, command)))
        return False

    tried = []
    put_on_path("apt-get")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("PUNTO_CHROMIUM", raising=False)
    monkeypatch.setattr(browser, "CHROME_ON_MACOS", str(tmp_path / "absent"))
    monkeypatch.setattr(browser, "_run", fail)

    for user, may_use_apt in (0, True), (1000, False):
        tried.clear()
        monkeypatch.setattr(browser.os, "geteuid", lambda user=user: user)
        with pytest.raises(RuntimeError, match="apt-get install chromium"):
            browser.find_or_install(tmp_path / "playwrights")
        assert "playwright install" in tried[0]
        assert tried[-1].startswith("apt-get install") == may_use_apt

    tried.clear()
    put_on_path("google-chrome")
    assert browser.find_or_install(tmp_path / "playwrights") == str(tmp_path / "google-chrome")
    assert tried == []
