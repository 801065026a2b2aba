"""What the reliability tests share."""

import json
import subprocess

from bench.books import Books
from sim import build
from sim.runtimes import micropython_executable


def audited(player):
    """Books that follow this player from now on, and know all that has happened so far."""
    books = Books()
    for event in player.log:
        books.note(event)
    player.device.console.on_event.append(books.note)
    return books


def run_until(player, happened, most_ms):
    """Returns the simulated milliseconds that it took."""
    started = player.hardware.clock.now
    assert player.device.run(most_ms, happened), f"not within {most_ms} ms; it shows {player.text}"
    return player.hardware.clock.now - started


def troubles(player):
    return [event["text"] for event in player.events("trouble")]


def is_fetching(player):
    return "+" in player.text


def is_troubled(player):
    return "!" in player.text


def rest(player):
    """Wait until the spare shoe has come too."""
    player.wait(100)
    run_until(player, lambda: not is_fetching(player) and not is_troubled(player), 900_000)


def status(player):
    """The first page of Status, which is where it names what is wrong."""
    player.menu("Status")
    text = " ".join(player.text)
    player.leave_menu()
    return text


def write_config(data, content):
    (data / "flash").mkdir(parents=True, exist_ok=True)
    raw = content if isinstance(content, bytes) else json.dumps(content).encode()
    (data / "flash/config.json").write_bytes(raw)


def on_micropython(code, given=None):
    """Run code beside the firmware's source, with no shim. JSON goes in as `given`, and out."""
    prelude = "import json, sys\ngiven = json.loads(sys.stdin.readline())\n"
    done = subprocess.run(
        [micropython_executable(), "-c", prelude + code],
        input=json.dumps(given) + "\n",
        cwd=build.PACKAGES,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)
