"""The portal's DNS and HTTP: what makes a sign-in page pop up, and what is refused."""

import socket
import struct

from punto.testing.saves import write_save
from sim.hardware.air import Network
from tests.portal.phone import PASSWORD, Phone

PROBES = {
    "connectivitycheck.gstatic.com": "/generate_204",
    "captive.apple.com": "/hotspot-detect.html",
    "www.msftconnecttest.com": "/connecttest.txt",
}
A, AAAA = 1, 28


def query(name, kind):
    labels = b"".join(bytes([len(label)]) + label.encode() for label in name.split("."))
    return struct.pack("!6H", 0x1234, 0x0100, 1, 0, 0, 0) + labels + struct.pack("!BHH", 0, kind, 1)


def test_each_system_is_led_to_the_page(set_up):
    player, phone = set_up(runtime="micropython")
    for name, path in PROBES.items():
        reply = phone.look_up(query(name, A))
        assert struct.unpack("!6H", reply[:12]) == (0x1234, 0x8580, 1, 1, 0, 0)
        assert reply[12:-16] == query(name, A)[12:]
        assert socket.inet_ntoa(reply[-4:]) == "192.0.2.1"
        empty = phone.look_up(query(name, AAAA))
        assert struct.unpack("!6H", empty[:12]) == (0x1234, 0x8580, 1, 0, 0, 0)

        probe = phone.get(path, host=name)
        assert (probe.status, probe.headers["Location"]) == (302, player.events("portal")[0]["url"])
        assert probe.body and "Success" not in probe.body
        assert probe.headers["Cache-Control"] == "no-store"
    assert phone.get("/redirect").headers["Location"] == "/"
    assert "Networks in range Home" in phone.get(host="192.0.2.1").words
    assert phone.send(b"GET / HTTP/1.1\r\nCookie: " + b"x" * 3000 + b"\r\n\r\n").status == 200
    head = phone.send(b"HEAD / HTTP/1.0\n\n")
    assert (head.status, head.body) == (200, "")

    good = query("captive.apple.com", A)
    for junk in b"x", good[:-1], good[:12] + b"\xc0\x0c\0\1\0\1", good[:2] + b"\x80" + good[3:]:
        assert phone.look_up(junk) is None
    with_extensions = good[:11] + b"\1" + good[12:] + bytes.fromhex("0000291000000000000000")
    assert phone.look_up(with_extensions) == phone.look_up(good)


def test_a_bad_request_is_refused_and_the_next_is_served(set_up, runtime):
    player, phone = set_up(runtime=runtime)
    post = b"POST / HTTP/1.1\r\n"
    for raw, status in [
        (b"\x16\x03\x01\x02\xfc\xff\n", 400),
        (b"GET /\r\n\r\n", 400),
        (b"GET / SMTP\r\n\r\n", 400),
        (b"GET / HTTP/1.1\r\nno colon\r\n\r\n", 400),
        (b"GET /?ssid=%F HTTP/1.1\r\n\r\n", 400),
        (b"GET /?ssid=%zz HTTP/1.1\r\n\r\n", 400),
        (b"GET /?ssid=%FF HTTP/1.1\r\n\r\n", 400),
        (post + b"Content-Length: -1\r\n\r\n", 400),
        (phone.form("/", origin="http://elsewhere.example", ssid="Home", password=PASSWORD), 403),
        (phone.form("/other"), 404),
        (b"GET / HT", 408),
        (post + b"Content-Length: 20\r\n\r\nssid=Home", 408),
        (post + b"Transfer-Encoding: chunked\r\n\r\n", 411),
        (post + b"Content-Length: 99999999999999999999\r\n\r\n" + bytes(20_000), 413),
        (b"GET /" + b"x" * 20_000, 414),
        (b"GET / HTTP/1.1\r\n" + b"Cookie: crumbs\r\n" * 300, 431),
        (b"DELETE / HTTP/1.1\r\n\r\n", 501),
    ]:
        assert phone.send(raw).status == status, raw[:50]
        assert phone.get().status == 200
    phone.connect(b"GET / HTTP/1.1\r\n\r\n").close()
    assert phone.get().status == 200
    player.wait(100)
    assert len(player.hardware.sockets.connections) == 2
    assert player.hardware.radio.links == 0


def test_idle_connections_crowd_out_neither_a_new_request_nor_a_join(set_up):
    player, phone = set_up(runtime="micropython")
    joining = phone.connect(phone.form("/", ssid="Home", password=PASSWORD))
    player.wait(100)
    idle = [phone.connect(b"GET") for _ in range(14)]
    started = player.hardware.clock.now
    assert "Trying" in phone.get().words
    assert player.hardware.clock.now - started < 1000
    assert "Connected" in phone.reply_on(joining).body
    for link in idle:
        link.close()


def test_a_boards_heap_holds_a_crowded_air_and_every_connection_at_its_largest(punto, tmp_path):
    write_save(tmp_path, bankroll=100, notes="x" * 12_000)
    heap = 112_000 * 95 // 100  # The simulator's bytes may be 5% out.
    player = punto(runtime="micropython", board="cyd", heap=heap, data=tmp_path, settle=False)
    player.hardware.rtc_memory = b"wifi"
    air = player.hardware.radio.air
    air.add("Home", PASSWORD)
    air.named += [Network(b"Flat %d" % number, "x", dbm=-90) for number in range(40)]
    player.settle()
    phone = Phone(player)
    unfinished = b"POST /other HTTP/1.1\r\nContent-Length: 1024\r\n\r\n" + bytes(1023)
    links = [phone.connect(unfinished) for _ in range(6)]
    player.wait(500)
    for link in links:
        link.sendall(b"x")
        assert phone.reply_on(link).status == 404
    assert "Connected" in phone.join("Home")


def test_a_caller_from_another_network_gets_no_answer(set_up):
    player, phone = set_up()
    player.hardware.listeners.stranger = "192.168.1.23"
    assert phone.get() is None
    assert phone.look_up(query("captive.apple.com", A)) is None
    player.hardware.listeners.stranger = None
    assert phone.get().status == 200
