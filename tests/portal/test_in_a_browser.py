"""The whole of set-up in a real browser with scripts off, on real MicroPython, in real time."""

import json
import subprocess
import sys
import time

import pytest

NAME = "Zoë's <i>flat</i> & co"
PASSWORD = "made+up 100% = ü"


class Simulator:
    """`punto play --headless`, driven through its pipes."""

    def __init__(self, process):
        self._process = process
        self.log = []

    def run(self, *lines):
        """Returns the simulated time once the lines have been carried out."""
        self._process.stdin.write("".join(line + "\n" for line in (*lines, "stats")))
        self._process.stdin.flush()
        for line in self._process.stdout:
            self.log.append(json.loads(line))
            if self.log[-1]["event"] == "stats":
                return self.log[-1]["time_ms"]
        pytest.fail(f"the simulator stopped at one of {lines}")


@pytest.fixture
def simulator(tmp_path):
    command = [sys.executable, "-m", "punto", "play", "--headless", "--data", tmp_path]
    command += ["--runtime", "micropython", "--network", f"{NAME}={PASSWORD}"]
    command += ["--hidden-network", "Attic"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        yield Simulator(process)
    assert process.returncode == 0


def test_a_phone_fails_then_joins_and_the_game_goes_online(browser, simulator):
    simulator.run("expect offline", 'network "Town library"', "hold top", "choose Set up Wi-Fi")
    [url] = [event["url"] for event in simulator.log if event["event"] == "portal"]
    assert url.startswith("http://127.0.0.1:")
    page = browser.new_page(viewport={"width": 360, "height": 740}, java_script_enabled=False)
    page.goto(url)

    def join(password):
        page.get_by_label("Password").fill(password)
        page.get_by_role("button", name="Join").click()
        return page.get_by_role("status").inner_text()

    assert "Attic" not in page.content()
    page.get_by_label("Network name").fill("Attic ")
    assert "Attic is saved" in join("")
    page.get_by_role("link", name="Town library").click()
    assert "Connected" in join("")
    page.get_by_role("button", name="Forget Town library").click()
    assert "Forgotten" in page.get_by_role("status").inner_text()

    page.get_by_role("link", name=NAME).click()
    started_s, started_ms = time.monotonic(), simulator.run("fault flash-full on")
    assert f"{NAME} works, but the flash is full" in join(PASSWORD)
    simulated_ms = simulator.run("expect flash is full", "fault flash-full off") - started_ms
    assert 900 <= simulated_ms <= 1000 * (time.monotonic() - started_s) + 300

    assert page.get_by_label("Network name").input_value() == NAME
    assert f"{NAME} is saved" in join(PASSWORD)
    assert "made+up" not in page.content()
    simulator.run("expect Connected", "press center", "wait 15000", "expect online")
    assert "made+up" not in json.dumps(simulator.log)
