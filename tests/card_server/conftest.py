import pytest

from sim.card_server import CardServer


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def server():
    with CardServer(seed=1, paced=False) as server:
        yield server
