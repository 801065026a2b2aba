"""Each of the stand-in's faults, as a client sees it."""

import re
import socket
from collections import Counter

import pytest
import requests

from sim.card_server import FAULTS, HARMLESS, CardServer, Pacing
from tests.card_server.client import (
    ROOT,
    WHOLE_SHOE,
    codes,
    connect,
    draw,
    get,
    new_deck,
    remaining,
    wire,
)


@pytest.mark.parametrize(
    ("fault", "status"),
    [(f"error-{status}", status) for status in (500, 403, 429, 502, 522)]
    + [("error-500-once", 500), ("html-404", 404), ("portal", 200)],
)
def test_a_page_in_place_of_the_reply_takes_no_card(server, fault, status):
    deck = new_deck(server)
    server.faults.add(fault)
    response = draw(server, deck)
    assert (response.status_code, response.headers["Content-Type"]) == (status, "text/html")
    assert bool(server.faults) == (fault != "error-500-once")
    assert remaining(server, deck) == 416


@pytest.mark.parametrize(
    ("fault", "left"), [("closed", 416), ("silent", 416), ("cut-early", 416), ("lost", 0)]
)
def test_a_reply_with_no_whole_head(server, fault, left):
    deck = new_deck(server)
    server.faults.add(fault)
    reply = wire(server, f"/api/deck/{deck}/draw/?count=416")
    assert b"\r\n\r\n" not in reply
    assert bool(reply) == (fault == "cut-early")
    assert remaining(server, deck) == left


@pytest.mark.parametrize("faults", [{"cut-short"}, {"cut-short", "chunked"}])
def test_a_draw_cut_short_burns_its_cards(server, faults):
    server.faults |= faults
    deck = new_deck(server)
    with pytest.raises(requests.exceptions.ChunkedEncodingError):
        draw(server, deck)
    assert remaining(server, deck) == 0


@pytest.mark.parametrize("fault", sorted(HARMLESS))
def test_a_client_that_tries_twice_gets_a_shoe_under_a_harmless_fault(server, fault):
    server.faults.add(fault)
    draw(server, "zzzzzzzzzzzz")
    response = draw(server, new_deck(server))
    assert Counter(codes(response)) == WHOLE_SHOE
    pacing = server.pacing()
    assert (
        2 * pacing.delay_ms / 1000 + len(response.content) / (pacing.bytes_per_second or 1e9) < 60
    )


@pytest.mark.parametrize(
    ("fault", "present", "absent"),
    [
        ("chunked", b"Transfer-Encoding: chunked", b"Content-Length"),
        ("no-length", b"Connection: close", b"Content-Length"),
        ("lower-case", b"content-length: 80", b"Content-"),
        ("compact", b'"success":true,"', b'": '),
    ],
)
def test_good_replies_in_other_forms(server, fault, present, absent):
    server.faults.add(fault)
    reply = wire(server, "/api/deck/new/")
    assert present in reply
    assert absent not in reply


@pytest.mark.parametrize(
    ("fault", "shows"),
    [
        ("huge", lambda reply: len(reply.content) > 2**20 and len(codes(reply)) == 416),
        ("broken-json", lambda reply: reply.text.count("{") > reply.text.count("}")),
        ("missing-fields", lambda reply: reply.json() == {"success": True}),
        ("no-success", lambda reply: not reply.json()["success"] and len(codes(reply)) == 416),
        ("too-few", lambda reply: len(codes(reply)) == 415),
        ("too-many", lambda reply: len(codes(reply)) == 417),
        ("unknown-card", lambda reply: Counter(codes(reply)) - WHOLE_SHOE == {"ZZ": 1}),
        ("impossible-card", lambda reply: max(Counter(codes(reply)).values()) == 9),
        ("drawn-down", lambda reply: "Not enough" in reply.text and len(codes(reply)) == 410),
        ("bad-id", lambda reply: set("/? \n") < set(reply.json()["deck_id"])),
    ],
)
def test_a_false_reply_with_status_200(server, fault, shows):
    deck = new_deck(server)
    server.faults.add(fault)
    reply = draw(server, deck)
    assert reply.status_code == 200
    assert shows(reply)


@pytest.mark.parametrize(("fault", "shuffle_status"), [("expired", 404), ("expired-at-draw", 200)])
def test_decks_expire_once(server, fault, shuffle_status):
    deck = new_deck(server)
    server.faults.add(fault)
    assert get(server, f"{deck}/shuffle/").status_code == shuffle_status
    assert draw(server, deck).json() == {"success": False, "error": "Deck ID does not exist."}
    assert not server.faults


@pytest.mark.parametrize(("fault", "start"), [("redirect", "/"), ("redirect-absolute", "http://")])
def test_a_redirect_leads_to_the_cards(server, fault, start):
    deck = new_deck(server)
    server.faults.add(fault)
    response = draw(server, deck)
    [redirect] = response.history
    assert (redirect.status_code, redirect.headers["Location"][: len(start)]) == (301, start)
    assert response.url.startswith(server.url)
    assert Counter(codes(response)) == WHOLE_SHOE


def test_a_redirect_loop_never_ends(server):
    server.faults.add("redirect-loop")
    with pytest.raises(requests.TooManyRedirects):
        get(server, "new/")


@pytest.mark.parametrize(
    ("faults", "pacing"),
    [
        (set(), Pacing()),
        ({"refused"}, Pacing(refused=True)),
        ({"silent"}, Pacing(21_600_000)),
        ({"slow", "slow-link"}, Pacing(2000, 2000)),
        ({"slow", "late", "drip", "slow-link"}, Pacing(150_000, 20)),
    ],
)
def test_pacing_is_that_of_the_worst_fault(server, faults, pacing):
    server.faults = faults
    assert server.pacing() == pacing


def test_unpaced_it_answers_at_once(server):
    server.faults = {"refused", "late", "drip"}
    assert Counter(codes(draw(server, new_deck(server)))) == WHOLE_SHOE


@pytest.mark.parametrize(
    ("fault", "left"), [("silent", 416), ("redirect-silent", 416), ("late", 0), ("slow", 0)]
)
def test_paced_it_keeps_a_client_waiting(fault, left):
    with CardServer() as server:
        deck = new_deck(server)
        server.faults.add(fault)
        with pytest.raises(requests.ReadTimeout):
            draw(server, deck, timeout=0.3)
        assert remaining(server, deck) == left


def test_paced_the_answer_follows_the_delay(monkeypatch):
    monkeypatch.setattr("sim.card_server.server.pacing_under", lambda _: Pacing(20, 2000))
    with CardServer() as server:
        assert get(server, "new/").json()["remaining"] == 52


def test_paced_it_turns_connections_away_until_the_fault_is_off():
    with CardServer() as server:
        server.faults.add("refused")
        with pytest.raises(requests.ConnectionError):
            new_deck(server)
        assert server.requests == []
        assert remaining(server, "new") == 52


def test_stopping_ends_a_drip_and_an_idle_connection():
    with CardServer() as server:
        server.faults.add("drip")
        idle = socket.create_connection(("127.0.0.1", server.port), timeout=5)
        client = connect(server, "/api/deck/new/draw/?count=52")
        assert client.recv(1) == b"H"
    with idle, client, client.makefile("rb") as rest:
        assert len(rest.read()) < 1000
        assert idle.recv(1) == b""


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [("tls-unknown-root", "issuer"), ("tls-wrong-name", "match"), ("tls-expired", "expired")],
)
def test_a_tls_fault_swaps_the_certificate(tmp_path, fault, complaint):
    root = tmp_path / "root.pem"
    with CardServer(tls=True) as server:
        root.write_bytes(server.root_pem)
        server.faults.add(fault)
        with pytest.raises(requests.exceptions.SSLError, match=complaint):
            get(server, "new/", verify=str(root))
        server.faults.clear()
        assert get(server, "new/", verify=str(root)).ok


def test_the_manual_lists_every_fault():
    manual = (ROOT / "docs/card-service.md").read_text()
    rows = re.findall(r"^\| `([a-z0-9-]+)` \| (.+) \| *(yes)? *\|$", manual, re.MULTILINE)
    assert {name: text.replace("`", "") for name, text, _ in rows} == FAULTS
    assert {name for name, _, harmless in rows if harmless} == HARMLESS
