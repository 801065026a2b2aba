"""Each Wi-Fi fault is named on the screen, and the firmware reconnects by itself."""

import pytest

from sim.hardware.access_point import OPEN
from sim.hardware.clock import Clock
from sim.hardware.radio import CONNECTING, GOT_IP, NO_AP_FOUND, Radio
from tests.reliability.helpers import (
    is_troubled,
    on_micropython,
    rest,
    run_until,
    status,
    troubles,
    write_config,
)


@pytest.mark.usefixtures("psram")
@pytest.mark.parametrize(
    ("fault", "headline", "detail"),
    [
        ("wifi-password", "Wi-Fi password refused", "wrong password for Simulator"),
        ("wifi-off", "Wi-Fi not found", "2.4 GHz"),
        ("no-internet", "No internet", "DNS"),
        ("wifi-memory", "Wi-Fi cannot start", "memory"),
        ("thread-memory", "Out of memory", "no room for a name look-up"),
    ],
)
def test_a_fault_is_named_and_outlived(punto, runtime, fault, headline, detail):
    player = punto(runtime=runtime, faults=[fault])
    assert player.hardware.clock.now <= 15_000
    run_until(player, lambda: is_troubled(player), 15_000)
    player.expect(headline, "offline")
    assert detail in status(player)
    player.fault(fault, False)
    run_until(player, lambda: player.sees("online"), 75_000)
    assert not is_troubled(player)


@pytest.mark.usefixtures("psram")
def test_not_every_failure_is_a_wrong_password_or_too_little_memory(punto, runtime):
    player = punto(runtime=runtime, settle=False)
    for fault, words in [
        ("wifi-driver", "Wi-Fi radio failed: its driver says Wifi Unknown Error 0x3014."),
        ("wifi-security", "Wi-Fi security differs"),
        ("wifi-no-dhcp", "Wi-Fi gave no address"),  # The driver's status is stale by now.
    ]:
        player.fault(fault)
        run_until(player, lambda words=words: words in " ".join(troubles(player)), 75_000)
        player.hardware.set_fault(fault, False)


def test_a_router_that_is_slow_to_give_an_address_is_waited_for(punto):
    player = punto(faults=["wifi-slow-dhcp"])
    run_until(player, lambda: player.sees("online"), 15_000)
    assert not troubles(player)


@pytest.mark.parametrize(
    ("password", "headline"), [("", "Wi-Fi needs a password"), ("wrong", "Wi-Fi password refused")]
)
def test_a_network_that_answers_is_blamed_before_one_that_is_absent(
    punto, tmp_path, password, headline
):
    write_config(tmp_path, {"wifi": [{"ssid": "Home", "password": password}, {"ssid": "Work"}]})
    player = punto(data=tmp_path, networks=[("Home", "12345678")])
    run_until(player, lambda: is_troubled(player), 15_000)
    player.expect(headline)


@pytest.mark.usefixtures("psram")
def test_a_drop_in_mid_request_and_a_return_an_hour_later(punto, runtime):
    player = punto(runtime=runtime, faults=["slow-link"])
    sockets = player.hardware.sockets
    assert any(connection.received > 1000 for connection in sockets.connections.values())
    player.fault("wifi-off")
    run_until(player, lambda: player.sees("Wi-Fi lost"), 3000)
    assert not sockets.connections
    requests = len(sockets.request_times)
    player.wait(3_600_000)
    player.expect("Wi-Fi not found", "offline")
    assert len(sockets.request_times) == requests
    player.fault("slow-link", False)
    player.fault("wifi-off", False)
    run_until(player, lambda: player.sees("online"), 75_000)
    assert not is_troubled(player)


@pytest.mark.usefixtures("psram")
def test_a_stale_status_does_not_hide_the_next_fault(punto, runtime):
    player = punto(runtime=runtime, faults=["wifi-off"])
    run_until(player, lambda: player.sees("Wi-Fi not found"), 15_000)
    player.fault("wifi-password")
    player.fault("wifi-off", False)
    run_until(player, lambda: player.sees("Wi-Fi password refused"), 30_000)


def test_the_network_that_answers_is_found_among_several(punto, runtime, tmp_path):
    networks = [{"ssid": name, "password": "12345678"} for name in ("Work", "Home")]
    write_config(tmp_path, {"wifi": networks})
    player = punto(runtime=runtime, data=tmp_path, settle=False)
    player.hardware.radio.air.add("Home", "12345678")
    run_until(player, lambda: player.sees("online"), 20_000)
    assert not troubles(player)


def test_tx_power_does_not_stop_another_network_being_tried_after_a_lost_link(punto, tmp_path):
    write_config(tmp_path, {"tx_power": 8, "wifi": [{"ssid": "Home"}, {"ssid": "Work"}]})
    player = punto(data=tmp_path, networks=[("Home", "")])
    rest(player)
    player.hardware.radio.air.named.clear()
    player.network("Work")  # The driver goes on looking for Home by itself.
    player.wait(20_000)
    assert "Wi-Fi: Work" in status(player)
    assert [trouble.partition(":")[0] for trouble in troubles(player)] == ["Wi-Fi lost"]


def test_with_no_network_set_up_nothing_waits(punto, runtime):
    player = punto(runtime=runtime, faults=["wifi-unset"])
    assert player.screens() == ["BET"]
    assert "Wi-Fi: not set up Cards: offline" in status(player)


@pytest.mark.usefixtures("psram")
def test_turning_off_in_mid_request_frees_the_socket_and_on_reconnects(punto, runtime):
    player = punto(runtime=runtime, faults=["slow-link"])
    player.menu("Turn off")
    player.wait(1000)
    assert not player.hardware.radio.is_active and not player.hardware.sockets.connections
    player.fault("slow-link", False)
    player.press("top")
    run_until(player, lambda: player.sees("online"), 10_000)
    rest(player)
    assert not troubles(player)


def test_the_fake_radio_is_as_awkward_as_the_real_one():
    clock, faults = Clock(), {"wifi-off"}
    radio = Radio(clock, faults)
    radio.active(True)
    radio.connect("Home", "")
    clock.advance(1000)
    assert radio.status() == NO_AP_FOUND
    with pytest.raises(OSError, match="Wifi Internal Error"):
        radio.connect("Home", "")
    with pytest.raises(OSError, match="Wifi Internal State Error"):
        radio.config(txpower=8)
    faults.clear()
    radio.disconnect()
    radio.connect("Home", "")
    assert radio.status() == NO_AP_FOUND
    clock.advance(1000)
    assert radio.status() == GOT_IP


def test_the_fake_radio_scans_and_serves_as_awkwardly_as_the_real_one():
    clock = Clock()
    radio = Radio(clock, set())
    radio.air.add("Home", "12345678")
    with pytest.raises(OSError, match="STA must be active"):
        radio.scan()
    radio.active(True)
    radio.connect("Home", "wrong")
    clock.advance(1000)
    assert radio.status() == CONNECTING
    assert radio.scan() == []
    radio.disconnect()
    assert [found[0] for found in radio.scan()] == [b"Home"]
    assert clock.now == 3000

    own = radio.access_point
    with pytest.raises(OSError, match="Invalid Mode"):
        own.config(ssid="Punto")
    own.active(True)
    own.config(ssid="Punto", key="12345678", channel=1)
    assert own.security == OPEN
    radio.connect("Home", "12345678")
    clock.advance(1000)
    assert radio.isconnected() and own.channel == 6 and not own.is_in_reach()


def test_there_are_only_ten_sockets(punto):
    sockets = punto(settle=False).hardware.sockets
    for _ in range(10):
        sockets.open()
    with pytest.raises(OSError, match="Errno 23"):
        sockets.open()


def test_a_real_thread_carries_a_blocking_call_on_real_micropython():
    code = """
import asyncio, sys, time
sys.modules["ntptime"] = time  # Only a board has it.
from firmware.net.http import in_thread

turns = 0

threads = []

def block_until_the_loop_has_turned(answer):
    while turns < 5:
        time.sleep_ms(1)
    return answer

def fail():
    raise OSError(-202)

async def turn():
    global turns
    while True:
        turns += 1
        await asyncio.sleep_ms(1)

async def main():
    asyncio.create_task(turn())
    answers = []
    for number in range(20):
        answers.append(await in_thread(threads, block_until_the_loop_has_turned, number))
    try:
        await in_thread(threads, fail)
    except OSError as error:
        print(json.dumps([answers, error.errno]))

asyncio.run(main())
"""
    assert on_micropython(code) == [list(range(20)), -202]
