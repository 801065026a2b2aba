"""`punto card-server`."""

import signal
import subprocess
import sys

import pytest
import requests
from click.testing import CliRunner

from punto.cli import main
from tests.card_server.client import ROOT


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_command_prints_its_url_and_serves_until_stopped(tmp_path, stop):
    root = tmp_path / "root.pem"
    arguments = ["card-server", "--fault", "error-429", "--seed", "1", "--tls", root]
    with subprocess.Popen(
        [sys.executable, "-m", "punto", *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        text=True,
        # A test run in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            url = process.stdout.readline().strip()
            assert requests.get(url, verify=str(root), timeout=5).status_code == 429
        finally:
            process.send_signal(stop)
    assert process.returncode == 0
    assert not root.exists()


def test_the_command_says_when_its_port_is_taken(server):
    result = CliRunner().invoke(main, ["card-server", "--port", str(server.port)])
    assert result.exit_code == 1
    assert f"port {server.port}: it is already in use" in result.output


def test_the_command_overwrites_no_file(tmp_path):
    (tmp_path / "roots.pem").write_text("mine")
    result = CliRunner().invoke(main, ["card-server", "--tls", str(tmp_path / "roots.pem")])
    assert (result.exit_code, (tmp_path / "roots.pem").read_text()) == (1, "mine")


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [("--fault oops", "error-500"), ("--fault tls-expired", "--tls"), ("--port 70000", "65535")],
)
def test_a_wrong_call_of_the_command_is_explained(arguments, hint):
    result = CliRunner().invoke(main, ["card-server", *arguments.split()])
    assert result.exit_code == 2
    assert hint in result.output
