import json
import re
import signal
import socket
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests
from click.testing import CliRunner

from punto.cli import main
from sim.card_server import FAULTS, HARMLESS, HOST_NAME, CardServer, Pacing
from sim.card_server.decks import FACTORY_ORDER, MAX_DECKS

ROOT = Path(__file__).parents[1]
WHOLE_SHOE = Counter(FACTORY_ORDER * 8)


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def server():
    with CardServer(seed=1, paced=False) as server:
        yield server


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
