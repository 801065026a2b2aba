"""`punto web`: serving, building, and fetching the interpreter."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import zipfile
import zlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from click.testing import CliRunner

from firmware.storage.config import DEFAULT_API
from punto.cli import main
from sim import build
from sim.errors import SimulatorError
from sim.web import npm
from sim.web.site import INTERPRETER, write_site
from tests.web.tab import Tab, quick_context

ROOT = Path(__file__).parent.parent.parent


class PrettyUrls(SimpleHTTPRequestHandler):
    """A static host that, as several do, redirects a page's address to one without ".html"."""

    def send_head(self):
        if self.path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix(".html").removesuffix("index"))
            self.end_headers()
            return None
        if Path(self.translate_path(self.path + ".html")).is_file():
            self.path += ".html"
        return super().send_head()


def punto_web(*arguments):
    return CliRunner().invoke(main, ["web", *map(str, arguments)])


def description_in(page):
    return json.loads(page.partition('id="site">')[2].partition("</script>")[0])


def test_it_serves_an_outside_game_and_opens_the_browser(context, tmp_path):
    opened, fake_browser = tmp_path / "opened", tmp_path / "browser"
    fake_browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    fake_browser.chmod(0o755)
    options = "--port", "0", "--board", "reference", "--game", ROOT / "examples" / "hilo"
    with subprocess.Popen(
        [sys.executable, "-m", "punto", "web", *options],
        env=os.environ | {"BROWSER": str(fake_browser)},
        stdout=subprocess.PIPE,
        text=True,
        cwd=ROOT,
        # A job that a shell runs in the background would otherwise ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            url = server.stdout.readline().split()[-1]
            tab = Tab(context, url)
            tab.press("top")
            stored = " ".join(tab.stored().values())
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0
    assert url.startswith("http://127.0.0.1:")
    assert opened.read_text().strip() == url
    assert [tab.events("boot")[0][key] for key in ("board", "game")] == ["reference", "hilo"]
    assert tab.events("guess")
    assert f'1,"{url.removesuffix("/")}"' in stored  # Its first shoe is the stand-in's.


def test_a_wheel_builds_a_site_that_plays_from_a_folder_of_a_static_host(browser, cards, tmp_path):
    hatchling = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(hatchling, cwd=ROOT, check=True)
    installed, folder = tmp_path / "installed", tmp_path / "host" / "some one" / "punto"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(installed)
    code = f"import sys; sys.path.insert(0, {str(installed)!r}); import punto.cli, sim.build; "
    code += f"assert str(sim.build.PACKAGES) == {str(installed)!r}; punto.cli.main()"
    command = [sys.executable, "-c", code, "web", "--build", folder, "--api", cards.url]
    subprocess.run(command, cwd=tmp_path, check=True)

    licences = (folder / "licences.txt").read_text(encoding="utf-8")
    assert all(name in licences for name in ("Punto maintainers", "Damien P. George", "Emscripten"))

    handler = partial(PrettyUrls, directory=tmp_path / "host")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            url = f"http://127.0.0.1:{host.server_port}/some%20one/punto/"
            context, asked = quick_context(browser), []
            context.on("request", lambda request: asked.append(request.url))
            tab = Tab(context, url)
            coup = tab.first_hand()
            tab.wait_until(lambda: tab.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
            manifest = context.new_cdp_session(tab.page).send("Page.getAppManifest")
        finally:
            host.shutdown()
    tab.reload()  # The host has gone.
    assert tab.events("boot")[1]["bankroll"] == coup["bankroll"]
    assert coup["source"] == "api"
    assert [address for address in asked if not address.startswith((url, cards.url))] == []
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == url + "index.html"
    icons = json.loads(manifest["data"])["icons"]
    assert {icon["sizes"] for icon in icons if (folder / icon["src"]).is_file()} == {
        "192x192",
        "512x512",
    }


def test_a_build_deals_from_the_real_service_and_replaces_only_an_earlier_build(built, tmp_path):
    """This site is never opened."""
    write_site(built[1] | {"app-0123456789ab/old.js": b""}, tmp_path)
    (tmp_path / "CNAME").write_text("example.test")
    assert punto_web("--build", tmp_path).exit_code == 0
    assert len(list(tmp_path.glob("app-*"))) == 1
    assert (tmp_path / "CNAME").exists()

    description = description_in((tmp_path / "index.html").read_text(encoding="utf-8"))
    assert {board["settings"]["api"] for board in description["boards"].values()} == {DEFAULT_API}

    # It is the very firmware that a board gets.
    image, packed = zlib.decompress((tmp_path / description["image"]).read_bytes()), {}
    for path, size in description["files"]:
        packed[path.removeprefix("/lib/")], image = image[:size], image[size:]
    for_a_board = build.contents(build.firmware_files(), compiled=True)
    differing = [path for path, content in for_a_board.items() if packed.get(path) != content]
    assert sorted(differing) == sorted(build.ENTRY_FILES)


def test_another_sites_folder_is_left_alone(built, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SimulatorError, match="another site's page"):
        write_site(built[1], tmp_path)
    with pytest.raises(SimulatorError, match="cannot write the site"):
        write_site(built[1], tmp_path / "index.html" / "inside")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_owners_own_files_are_never_overwritten(built, tmp_path):
    files = built[1]
    manifest = tmp_path / "manifest.json"
    for own in b'{"name": "Mine"}', files["manifest.json"].replace(b'"Punto"', b'"My casino"'):
        manifest.write_bytes(own)
        assert "manifest.json" not in write_site(files, tmp_path)
        assert manifest.read_bytes() == own
    assert "manifest.json is your own" in punto_web("--build", tmp_path).stderr

    earlier_build = re.sub(rb"app-\w+", b"app-0123456789ab", files["manifest.json"])
    manifest.write_bytes(earlier_build.replace(b"\n", b"\r\n"))
    write_site(files, tmp_path)
    assert manifest.read_bytes() == files["manifest.json"]

    for name in "licences.txt", "offline.js":
        (tmp_path / name).write_text("mine")
        with pytest.raises(SimulatorError, match=f"{name} is another site's"):
            write_site(files, tmp_path)
        (tmp_path / name).unlink()


def test_bad_options_are_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, complaint in [
            (["--port", taken.getsockname()[1]], "Choose another --port"),
            (["--live", "--api", "http://127.0.0.1:1"], "not both"),
            (["--build", tmp_path, "--port", 1], "not both"),
            (["--api", "ftp://127.0.0.1"], "--api"),
            (["--build", tmp_path, "--api", ""], "--api: it is empty"),
            (["--board", "nonesuch"], "--board"),
            (["--build", tmp_path, "--game", tmp_path], "no game.py"),
        ]:
            result = punto_web(*arguments)
            assert result.exit_code in (1, 2)
            assert complaint in result.stderr


def test_a_failed_fetch_is_named_and_leaves_nothing_that_looks_installed(tmp_path, monkeypatch):
    for name in "node", "npm":
        (tmp_path / name).write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(npm, "cache_folder", lambda: tmp_path / "cache")
    for _ in range(2):
        with pytest.raises(SimulatorError, match="npm could not fetch"):
            npm.package(INTERPRETER)

    (tmp_path / "node").unlink()
    monkeypatch.setitem(sys.modules, "rattler", None)
    with pytest.raises(SimulatorError, match=r"Node\.js is not installed\. Put `node`"):
        npm.package(INTERPRETER)
