import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from punto.course import wire
from punto.course.store import Store
from punto.course.table import Average

DEAL = "BEGIN|CARD Six of Spades|CARD Four of Clubs|DEALER Ace of Hearts|DECISION|"
TO_21 = DEAL + "CARD Ace of Diamonds|DECISION|"
WIN = TO_21 + "RESULT WIN|"


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(20)
        yield server


@pytest.fixture
def call(listener, tmp_path):
    """A player whose tables are all zeros, so that it hits up to 21."""
    Store(tmp_path, start_empty=True).save()
    return ["player", "Ada", "127.0.0.1", listener.getsockname()[1], "--tables", tmp_path]


@pytest.fixture
def face(run_punto, listener, call):
    """Run the player against a scripted dealer; `heard` is all that the player sent."""

    def deal(script, piece, hang_up):
        with listener.accept()[0] as connection, suppress(ConnectionError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for start in range(0, len(script), piece):
                connection.sendall(script[start : start + piece])
                time.sleep(0.001)
            if hang_up:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_WR)
            return b"".join(iter(lambda: connection.recv(4096), b""))

    def run(script, *options, end="\0", piece=10**6, hang_up=True):
        with ThreadPoolExecutor() as pool:
            dealing = pool.submit(deal, script.replace("|", end).encode(), piece, hang_up)
            result = run_punto(*call, *options)
        result.heard = dealing.result()
        return result

    return run


def learnt(folder):
    return Store(folder, start_empty=False).table


@pytest.mark.parametrize("end", ["\0", "\n", "\r\n", "", "\0\0\0"])
@pytest.mark.parametrize("piece", [3, 1000])
def test_messages_may_end_in_anything_and_arrive_in_any_pieces(face, tmp_path, end, piece):
    result = face(WIN + "QUIT", end=end, piece=piece)
    assert (result.exit_code, result.heard) == (0, b"JOIN Ada\0HIT\0STAND\0")
    assert learnt(tmp_path)[10, False, 11].hit == Average(1, 1)
    assert learnt(tmp_path)[21, True, 11].stand == Average(1, 1)


def test_results_make_a_running_average_and_the_better_move_is_played(face, tmp_path):
    script = WIN + TO_21 + "RESULT LOOSE|" + TO_21 + "RESULT LOSE|" + DEAL + "RESULT PUSH|QUIT|"
    result = face(script)
    assert result.heard == b"JOIN Ada\0" + b"HIT\0STAND\0" * 3 + b"STAND\0"
    assert result.stdout == "Ada: 4 games, 1 won, 2 lost, 1 pushed (-25.00% a hand)\n"
    assert (tmp_path / "qtable").read_text().split()[106:108] == ["-0.333333", "0.000000"]
    assert (tmp_path / "qtablecount").read_text().split()[106:108] == ["3", "1"]


def test_a_dealer_may_begin_once_ask_after_a_bust_and_leave_without_quit(face):
    bust = DEAL + "CARD King of Clubs|DECISION|CARD Two of Clubs|DECISION|RESULT BUST|"
    result = face(bust + DEAL.removeprefix("BEGIN|") + "RESULT WIN|")
    assert (result.exit_code, result.heard) == (0, b"JOIN Ada\0HIT\0HIT\0STAND\0STAND\0")
    assert "2 games" in result.stdout


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (DEAL, "disconnected in mid-game"),
        ("BEG", "disconnected in the middle of a message"),
        ("CARD One of Cups", "sent 'CARD One of Cups' in place of a dealer's message"),
        ("A" * 70_000, "sent 'AAAA"),
        ("|" * 75_000, "sent endless padding"),
        ("DECISION|", "sent DECISION out of turn"),
        ("RESULT WIN|", "sent RESULT WIN out of turn"),
        ("CARD Ten of Clubs|" * 4, "sent CARD Ten of Clubs out of turn"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_dealer_is_named_and_finished_games_are_kept(face, tmp_path, script, message):
    result = face(WIN + script)
    assert result.exit_code == 1
    assert f"Error: the dealer {message}" in result.stderr
    assert learnt(tmp_path)[10, False, 11].hit == Average(1, 1)


def test_a_dealer_that_never_deals_is_an_error(face):
    assert "disconnected before dealing" in face("").stderr
    assert "silent for 0.1 s" in face("", "--timeout", 0.1, hang_up=False).stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_player_keeps_what_it_learnt(spawn, listener, call, tmp_path, stop):
    player = spawn(*call)
    with listener.accept()[0] as connection:
        connection.sendall((WIN + DEAL).replace("|", "\0").encode())
        replies = b"JOIN Ada\0HIT\0STAND\0HIT\0"
        assert connection.recv(len(replies), socket.MSG_WAITALL) == replies
        player.send_signal(stop)
        assert player.wait(20) == 130
    assert learnt(tmp_path)[10, False, 11].hit == Average(1, 1)


def test_only_training_starts_without_tables_and_it_tries_both_moves(
    run_punto, face, call, tmp_path
):
    (tmp_path / "qtable").unlink()
    assert "qtable is missing" in run_punto(*call).stderr
    assert face((DEAL + "RESULT WIN|") * 100, "--train").exit_code == 0
    hit, stand = learnt(tmp_path)[10, False, 11]
    assert 0 < hit.count == 100 - stand.count < 100


def test_a_refused_connection_is_named(run_punto, listener, call):
    listener.close()
    result = run_punto(*call, "--timeout", 0.2)
    assert result.exit_code == 1
    assert f"cannot connect to 127.0.0.1:{call[3]}: Connection refused" in result.stderr


def test_a_player_waits_for_a_dealer_that_is_still_starting(monkeypatch):
    with socket.socket() as dealer:
        dealer.bind(("127.0.0.1", 0))
        monkeypatch.setattr(wire.time, "sleep", lambda _: dealer.listen())
        with wire.connect(*dealer.getsockname(), patience=20) as connection:
            assert connection.getpeername() == dealer.getsockname()


@pytest.mark.parametrize("name", ["", "Ada Lovelace", "Ada\nHIT", "é" * 13])
def test_a_name_that_a_dealer_would_misread_is_refused(run_punto, call, name):
    assert run_punto("player", name, *call[2:]).exit_code == 2
