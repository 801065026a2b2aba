"""Ways to call the stand-in card service."""

import socket
from collections import Counter
from pathlib import Path

import requests

from sim.card_server import HOST_NAME
from sim.card_server.decks import FACTORY_ORDER

ROOT = Path(__file__).parents[2]
WHOLE_SHOE = Counter(FACTORY_ORDER * 8)


def get(server, path, **options):
    return requests.get(f"{server.url}/api/deck/{path}", **{"timeout": 5} | options)


def new_deck(server):
    return get(server, "new/shuffle/?deck_count=8").json()["deck_id"]


def draw(server, deck, **options):
    return get(server, f"{deck}/draw/?count=416", **options)


def codes(response):
    return [card["code"] for card in response.json()["cards"]]


def remaining(server, deck):
    server.faults.clear()
    return get(server, f"{deck}/").json()["remaining"]


def connect(server, path):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=5)
    client.sendall(f"GET {path} HTTP/1.1\r\nHost: {HOST_NAME}\r\n\r\n".encode())
    return client


def wire(server, path):
    with connect(server, path) as client, client.makefile("rb") as stream:
        return stream.read()
