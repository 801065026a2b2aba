"""With no display, the simulator serves the page while it waits for a key."""

import os
import subprocess
import sys

import requests


def test_the_page_answers_until_enter_is_pressed(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "punto", "play", "--data", tmp_path, "--network", "Library"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
        process.stdin.write("Ttctc")  # The menu's last item, and then the last of Device's.
        process.stdin.flush()
        url = next(line for line in process.stdout if "page is at" in line).split()[-1]
        with requests.Session() as session:
            session.trust_env = False
            assert "Connected" in session.post(url, {"ssid": "Library"}, timeout=20).text
        rest = process.communicate("\n", timeout=60)[0]
    assert "Library is saved" in rest and "== BET ==" in rest
