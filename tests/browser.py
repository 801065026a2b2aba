"""A real Chromium for the tests, driven by Playwright. Ask for the `browser` fixture.

A missing browser is an error, never a skip.
"""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from sim.fetched import cache_folder

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
CHROME_ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"

# The browser must talk only to the servers that a test starts, so no other name resolves.
ONLY_LOOPBACK = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)

# There is no graphics card, and imitating one costs more than drawing without it.
WITHOUT_GRAPHICS_CARD = ("--disable-gpu", "--disable-software-rasterizer")

# The address bar's pop-ups are web pages, which take most of a second to load for each window.
# Naming any feature replaces Playwright's own list, so the ones that matter here are repeated.
UNUSED_FEATURES = (
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "SpareRendererForSitePerProcess",  # A process for the next page, which few tests open.
)

MISSING = (
    "These tests need Chromium or Chrome, and none could be found or installed. Put one on the "
    "PATH (on Debian: `sudo apt-get install chromium`), name one in $PUNTO_CHROMIUM, or run "
    "`.venv/bin/playwright install --with-deps chromium`."
)


@pytest.fixture
def browser(shared_browser):
    """A Playwright `Browser`. The pages and contexts that a test opens are closed after it."""
    launched, loop = shared_browser
    asyncio._set_running_loop(loop)
    yield launched
    for context in launched.contexts:
        context.close()
    asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def shared_browser():
    """The browser, and Playwright's event loop.

    That loop counts as running for as long as Playwright lives, which would make `asyncio.run`
    refuse in every later test. So it is marked as running only while a test has the browser.
    """
    with chromium() as launched:
        loop = asyncio.get_running_loop()
        yield launched, loop
        asyncio._set_running_loop(loop)


@contextmanager
def chromium():
    """Starts a headless browser, and installs one first if there is none."""
    with sync_playwright() as playwright:
        executable = find_or_install(Path(playwright.chromium.executable_path))
        features = "--disable-features=" + ",".join(UNUSED_FEATURES)
        flags = [*ONLY_LOOPBACK, *WITHOUT_GRAPHICS_CARD, features]
        with playwright.chromium.launch(executable_path=executable, args=flags) as launched:
            yield launched


def find_or_install(playwrights_own):
    """One that is there, else Playwright's own, else as root Debian's."""
    # Several pytest workers may get here at once.
    with FileLock(cache_folder() / "browser.lock"):
        found = _on_this_machine() or _from_playwright(playwrights_own) or _from_debian()
    if not found:
        raise RuntimeError(MISSING)
    return found


def _on_this_machine():
    if chosen := os.environ.get("PUNTO_CHROMIUM"):
        return chosen
    return next(filter(None, map(shutil.which, (*NAMES, CHROME_ON_MACOS))), None)


def _from_playwright(executable):
    if not executable.exists():
        _run(
            [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"],
            PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT="3000",
        )
    # The download lacks the system's libraries, so being there does not mean that it starts.
    return executable if _run([executable, "--version"]) else None


def _from_debian():
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return None
    _run(["apt-get", "update"])
    _run(
        ["apt-get", "install", "--yes", "--no-install-recommends", "chromium"],
        DEBIAN_FRONTEND="noninteractive",
    )
    return shutil.which("chromium")


def _run(command, **variables):
    """Whether it succeeded. pytest shows what it printed if no browser is found in the end."""
    try:
        return subprocess.run(command, env=os.environ | variables, timeout=300).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False
