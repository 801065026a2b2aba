"""The stand-in answers as the real service does, and keeps its decks."""

import json
import re
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from sim.card_server import CardServer
from sim.card_server.decks import FACTORY_ORDER, MAX_DECKS
from tests.card_server.client import (
    ROOT,
    WHOLE_SHOE,
    codes,
    draw,
    get,
    new_deck,
    remaining,
    wire,
)


def test_it_answers_the_recorded_exchanges_as_the_real_service_did(server):
    recording = (ROOT / "tests/data/card-api-exchanges.json").read_text()
    ids = {}
    for recorded in json.loads(recording)["exchanges"]:

        def with_our_ids(value):
            return json.loads(re.sub(r"deck0{7}\d", lambda id: ids[id[0]], json.dumps(value)))

        response = requests.request(
            recorded["method"],
            server.url + with_our_ids(recorded["path"]),
            data=recorded.get("form"),
            allow_redirects=False,
        )
        if "creates" in recorded:
            ids[recorded["creates"]] = response.json()["deck_id"]
            assert re.fullmatch("[a-z0-9]{12}", ids[recorded["creates"]])
        expected, name = with_our_ids(recorded), recorded["name"]
        assert response.status_code == expected["status"], name
        assert response.headers["Content-Type"] == expected["content_type"], name
        assert response.headers.get("Location") == expected.get("location"), name
        if expected.get("random_cards"):
            body, wanted = response.json(), expected["body"]
            assert list(map(list, body.pop("cards"))) == list(map(list, wanted.pop("cards")))
            assert body == wanted
            continue
        assert len(response.content) == expected["body_bytes"], name
        if "body" in expected:
            assert response.text == json.dumps(expected["body"]), name
    assert len(server.requests) == 40


def test_a_head_request_draws_too(server):
    deck = new_deck(server)
    assert requests.head(f"{server.url}/api/deck/{deck}/draw/?count=6").status_code == 200
    assert remaining(server, deck) == 410


def test_a_single_deck_has_working_piles_and_returns(server):
    deck = get(server, "new/").json()["deck_id"]
    get(server, f"{deck}/draw/?count=3")
    assert get(server, f"{deck}/pile/p/add/?cards=AS,2S").json()["piles"] == {"p": {"remaining": 2}}
    assert get(server, f"{deck}/return/").json()["remaining"] == 52


def test_overlapping_draws_share_no_card(server):
    deck = new_deck(server)
    with ThreadPoolExecutor(8) as pool:
        hands = pool.map(lambda _: codes(get(server, f"{deck}/draw/?count=52")), range(8))
    assert sum(map(Counter, hands), Counter()) == WHOLE_SHOE


@pytest.mark.parametrize("junk", [b"hello\r\n", b"\x16\x03\x01\xff\n", b"GET / SPDY\r\n"])
def test_what_is_not_http_gets_a_400_and_prints_nothing(server, capfd, junk):
    with socket.create_connection(("127.0.0.1", server.port), timeout=5) as client:
        client.sendall(junk)
        assert client.recv(100).startswith(b"HTTP/1.1 400")
    assert capfd.readouterr() == ("", "")


def test_a_seed_repeats_ids_and_shuffles():
    def run(seed):
        with CardServer(seed=seed) as server:
            return draw(server, new_deck(server)).text

    assert run(7) == run(7) != run(8)
    assert run(None) != run(None)


def test_a_restart_keeps_the_decks_and_repeats_no_id_or_order(tmp_path):
    with CardServer(tmp_path / "decks.json", seed=1) as server:
        deck = new_deck(server)
        first = codes(draw(server, deck))
    with CardServer(tmp_path / "decks.json", seed=1, port=server.port) as server:
        assert remaining(server, deck) == 0
        get(server, f"{deck}/shuffle/")
        assert codes(draw(server, deck)) != first
        server.faults.add("expired")
        assert new_deck(server) != deck


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\x00",
        b"[]",
        b'{"rolls": 1, "decks": [{"id"',
        b'{"rolls": Infinity}',
        b'{"rolls": 1, "decks": [{"id": "a", "cards": ["??"], "undrawn": 3}]}',
    ],
)
def test_a_damaged_state_file_only_expires_its_decks(tmp_path, damage):
    (tmp_path / "decks.json").write_bytes(damage)
    with CardServer(tmp_path / "decks.json") as server:
        assert draw(server, "a").status_code == 404
        assert Counter(codes(draw(server, new_deck(server)))) == WHOLE_SHOE


def test_the_longest_unused_deck_makes_room(server):
    used, unused = new_deck(server), new_deck(server)
    get(server, f"{used}/shuffle/")
    for _ in range(MAX_DECKS - 1):
        wire(server, "/api/deck/new/")
    assert (draw(server, used).status_code, draw(server, unused).status_code) == (200, 404)


def test_stack_orders_the_next_shuffle_only(server):
    server.stack = sorted
    deck = new_deck(server)
    assert server.stack is None
    assert codes(draw(server, deck)) == sorted(FACTORY_ORDER * 8)
    get(server, f"{deck}/shuffle/")
    assert codes(draw(server, deck)) != sorted(FACTORY_ORDER * 8)
    server.stack = sorted
    get(server, f"{deck}/shuffle/")
    assert codes(draw(server, deck)) == sorted(FACTORY_ORDER * 8)
