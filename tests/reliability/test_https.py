"""Certificates are checked, with the clock set first, and Status names each failure."""

import pytest
import trustme

from punto.doctor.roots import SHIPPED
from sim.card_server import CardServer
from tests.reliability.helpers import (
    is_troubled,
    on_micropython,
    rest,
    run_until,
    status,
    troubles,
    write_config,
)

CERTIFICATE_FAULTS = {
    "ntp": "Clock not set",  # It comes first, as a clock that has been set stays set.
    "tls-wrong-name": "certificate is for the wrong host name",
    "tls-expired": "certificate has expired",
    "tls-unknown-root": "certificate comes from an unknown root",
}
OTHER_FAULTS = {
    "tls-memory": "No memory for TLS",
    "tls-broken": "TLS failed",
    "refused": "Service unreachable",
}


@pytest.mark.usefixtures("psram")
def test_a_good_certificate_gives_a_shoe_for_one_handshake(punto, runtime):
    player = punto(runtime=runtime, https=True)
    player.expect("online")
    rest(player)
    assert len(player.hardware.internet.handshakes) == 2  # This shoe's, and the spare one's.
    assert not troubles(player)


@pytest.mark.usefixtures("psram")
def test_status_names_each_failure_and_no_request_is_sent(punto, runtime):
    player = punto(runtime=runtime, https=True, faults=["ntp"])
    player.expect("offline")
    requests = player.hardware.stand_in.requests
    for fault, words in (CERTIFICATE_FAULTS | OTHER_FAULTS).items():
        if fault != "ntp":
            requests.clear()
            player.hardware.set_fault(fault, True)
            player.menu("New shoe")  # That takes the spare one, so the next must be fetched.
        run_until(player, lambda: is_troubled(player), 30_000)
        assert words in status(player), fault
        assert not requests and not player.hardware.sockets.connections, fault
        player.fault(fault, False)
        run_until(player, lambda: not is_troubled(player), 30_000)
        rest(player)
        assert player.sees("online") and "draw" in requests[-1], fault


def test_verify_false_takes_any_certificate_and_needs_no_clock(punto, runtime, tmp_path):
    write_config(tmp_path, {"verify": False})
    player = punto(runtime=runtime, data=tmp_path, https=True, faults=list(CERTIFICATE_FAULTS))
    player.expect("online")
    assert not troubles(player)


def test_roots_that_find_no_memory_are_never_called_a_bad_file(tmp_path):
    """This mbedTLS has no room at the first try, and never has room for the larger file."""
    (tmp_path / "many.pem").write_bytes(3 * SHIPPED.read_bytes()[:5400])
    code = """
import time
class tls:
    PROTOCOL_TLS_CLIENT = CERT_REQUIRED = 0
    class SSLContext:
        def __init__(self, _protocol):
            self.loads = 0
        def load_verify_locations(self, roots):
            self.loads += 1
            if self.loads == 1 or len(roots) > 10_000:
                raise ValueError("invalid cert")
sys.modules.update(tls=tls, ntptime=time)
from firmware.net import http
said = []
for path in given:
    try:
        http._tls_context(True, path)
    except http.RequestError as error:
        said.append(str(error))
print(json.dumps(said))
"""
    own, many = on_micropython(code, [str(tmp_path / name) for name in ("absent", "many.pem")])
    assert own.startswith("No memory for TLS")
    assert many.startswith("Roots not loaded: there is too little memory")


def test_a_roots_file_on_the_flash_replaces_the_shipped_one(punto, runtime, tmp_path):
    with CardServer(tls=True) as server:
        both = trustme.CA().cert_pem.bytes() + server.root_pem
        player = punto(runtime=runtime, data=tmp_path, api=f"https://localhost:{server.port}")
        assert "unknown root" in status(player)
        for roots, trouble in [
            (b"not a certificate", "no certificate that can be read"),
            (b"", "no certificate that can be read"),
            (both * 20, "larger than 16 KB"),
            (both.replace(b"\nM", b"\nA"), "a certificate in it is damaged"),
            (both, ""),
            (b"\xef\xbb\xbf" + both.replace(b"\n", b"\r\n"), ""),
            (both.decode().encode("utf-16"), ""),
        ]:
            player.device.cut_power()
            (tmp_path / "flash/roots.pem").write_bytes(roots)
            for save in (tmp_path / "flash/saves").iterdir():
                save.unlink()
            player.settle()
            assert (player.sees("online"), is_troubled(player)) == (not trouble, bool(trouble))
            assert trouble in troubles(player)[-1]


@pytest.mark.usefixtures("psram")
def test_no_look_up_or_handshake_starts_during_a_hand(punto, runtime):
    player = punto(runtime=runtime, https=True, faults=["error-500"])
    handshakes = player.hardware.internet.handshakes
    player.press("center", "top")
    player.fault("error-500", False)
    before = len(handshakes), len(player.hardware.sockets.request_times)
    player.wait(30_000)
    player.menu("Status")
    player.leave_menu()
    player.press("top")
    assert (len(handshakes), len(player.hardware.sockets.request_times)) == before
    player.hand()
    rest(player)
    assert len(handshakes) == before[0] + 1


@pytest.mark.usefixtures("psram")
def test_a_draw_waits_if_a_hand_began_after_the_shuffle(punto, runtime):
    player = punto(runtime=runtime, faults=["error-500"])
    requests = player.hardware.stand_in.requests
    player.press("center")
    player.fault("error-500", False)
    player.fault("slow")
    run_until(player, lambda: len(player.hardware.sockets.connections) == 1, 10_000)
    player.press("top")
    player.wait(30_000)
    assert player.screen == "DEAL" and "shuffle" in requests[-1]
    player.hand()
    rest(player)
    assert "draw" in requests[-1]
