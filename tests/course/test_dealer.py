import re
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

CARD = r"[A-Z][a-z]+ of (Clubs|Diamonds|Hearts|Spades)\0"
GAME = (
    rf"BEGIN\0(CARD {CARD}){{2}}DEALER {CARD}(DECISION\0CARD {CARD})*"
    r"(DECISION\0RESULT (WIN|LOOSE|PUSH)|RESULT BUST)\0"
)


@pytest.fixture
def deal(spawn):
    def start(games, *options):
        dealer = spawn("dealer", games, 0, "--seed", 1, *options)
        dealer.port = int(dealer.stdout.readline().removeprefix("Listening on 127.0.0.1:"))
        return dealer

    return start


def connect(dealer, opening=b""):
    connection = socket.create_connection(("127.0.0.1", dealer.port), timeout=20)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.sendall(opening)
    return connection


def play(connection, move=b"STAND\0"):
    """Answer every DECISION with one move, and return what each recv brought."""
    reads = []
    with connection:
        while data := connection.recv(4096):
            reads.append(data.decode())
            if "".join(reads).endswith("DECISION\0"):
                connection.sendall(move)
    return reads


def ending(dealer):
    summary, news = dealer.communicate(timeout=20)
    assert "Traceback" not in news
    return dealer.returncode, summary


def test_a_player_that_takes_each_read_for_one_message_can_play(deal):
    dealer = deal(2, "--pace", 80)  # Slower than the default, for a busy test machine.
    reads = play(connect(dealer, b"JOIN Ada\0"))
    assert all(read.count("\0") == 1 and read.endswith("\0") for read in reads)
    assert re.fullmatch(f"({GAME}){{2}}QUIT\0", "".join(reads))


def test_messages_are_paced_unless_asked_otherwise(deal):
    dealer = deal(1)
    start = time.monotonic()
    play(connect(dealer, b"JOIN Ada\0"))
    assert time.monotonic() - start >= 2 * 0.060 + 5 * 0.026


def test_players_are_served_together_and_each_gets_a_summary(deal):
    dealer = deal(50, "--pace", 0)
    waiting = connect(dealer, b"JOIN Ada\0")
    others = [connect(dealer, b"join Bob\r\n"), connect(dealer, b"JOIN Cy")]
    with ThreadPoolExecutor() as pool:
        bob, cy = map("".join, pool.map(play, others, [b"hit\r\n", b"STAND"]))
    ada = "".join(play(waiting, b"STAND" + bytes(25)))

    assert ada == cy, "a seed deals every player the same decks"
    assert re.fullmatch(f"({GAME}){{50}}QUIT\0", ada)
    assert re.fullmatch(f"({GAME}){{50}}QUIT\0", bob)
    status, summary = ending(dealer)
    assert status == 0
    assert f"Ada: 50 games, {ada.count('WIN')} won, {ada.count('LOOSE')} lost" in summary
    assert "Bob: 50 games, 0 won, 50 lost, 0 pushed (-100.00% a hand)" in summary
    assert "Cy: 50 games" in summary


def test_bad_players_are_dropped_with_a_reason_and_disturb_nobody(deal):
    faults = {
        b"GET / HTTP/1.1": "sent 'GET / HTTP/1.1' in place of JOIN",
        b"JOIN " + b"x" * 5000: "sent a name of over 256 bytes",
        b"JOIN \0": "sent JOIN with no name",
        b"JOIN Eve\0\x1b[2J": r"sent '\x1b[2J' in place of HIT or STAND",
        b"JOIN Pad\0" + bytes(75_000): "sent endless padding",
        b"JOIN Cut\0STA": "disconnected in the middle of a message",
        b"JOIN Gone\0": "Gone: 0 games; disconnected in mid-game",
    }
    dealer = deal(3, "--pace", 0)
    good = connect(dealer, b"JOIN Ada\0")
    for opening in faults:
        connect(dealer, opening).close()
    assert play(good)[-1].endswith("QUIT\0")

    status, summary = ending(dealer)
    assert status == 0
    assert "Ada: 3 games" in summary
    assert [fault for fault in faults.values() if fault not in summary] == []


def test_a_silent_player_is_dropped(deal):
    dealer = deal(1, "--timeout", 0.2)
    with connect(dealer):
        status, summary = ending(dealer)
    assert status == 1
    assert "was silent for 0.2 s" in summary


def test_checking_that_the_port_is_open_does_not_end_the_dealer(deal):
    dealer = deal(1, "--pace", 0)
    connect(dealer).close()
    time.sleep(0.3)
    play(connect(dealer, b"JOIN Ada\0"))
    assert ending(dealer)[1].count("\n") == 1


def test_control_characters_in_a_name_do_not_reach_the_terminal(deal):
    dealer = deal(1, "--pace", 0)
    play(connect(dealer, "JOIN \x1b[2JZoë\a\x9b\u202e!\0".encode()))
    for output in dealer.communicate(timeout=20):
        assert "?[2JZoë???!" in output


def test_ctrl_c_still_gives_the_summary(deal):
    dealer = deal(1, "--pace", 0)
    with connect(dealer, b"JOIN Ada\0") as connection:
        connection.recv(1)
        dealer.send_signal(signal.SIGINT)
        assert ending(dealer) == (130, "Ada: 0 games\n")


def test_a_port_in_use_is_named(run_punto):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_punto("dealer", 1, port)
    assert result.exit_code == 1
    assert f"cannot listen on 127.0.0.1:{port}: Address already in use" in result.stderr


@pytest.mark.parametrize(
    "call", [[0, 0], [1, 65536], [1, 0, "--pace", -1], [1, 0, "--timeout", "nan"], [1]]
)
def test_a_wrong_call_is_a_usage_error(run_punto, call):
    assert run_punto("dealer", *call).exit_code == 2


def test_our_player_and_our_dealer_agree_on_the_score(deal, run_punto, tmp_path):
    dealer = deal(300, "--pace", 0)
    result = run_punto("player", "Ada", "127.0.0.1", dealer.port, "--train", "--tables", tmp_path)
    assert result.stdout.startswith("Ada: 300 games")
    assert ending(dealer) == (result.exit_code, result.stdout)
