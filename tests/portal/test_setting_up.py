"""Wi-Fi set-up as the player meets it, from the menu to the game that follows."""

import json
import shutil
from pathlib import Path

import pytest

from sim.hardware.access_point import WPA2
from sim.hardware.air import Network
from tests.portal.phone import PASSWORD, Phone
from tests.reliability.helpers import run_until, status, write_config

SAMPLE = Path(__file__).parent / "networks-v1.json"
LONGEST = "W" * 32
MARKUP = '<b>"Zoë\'s" & {co}</b> '


def saved(data):
    content = json.loads((data / "flash/networks.json").read_bytes())
    return [(entry["ssid"], entry["password"]) for entry in content["networks"]]


def test_a_network_is_tried_kept_used_and_forgotten(set_up, tmp_path):
    player, phone = set_up(runtime="micropython", networks=[("Library",)])
    radio = player.hardware.radio
    for ssid, password, said in [
        ("Home", "a wrong guess", "wrong password for Home"),
        ("Home", "", "Home is not an open network"),
        ("Library", PASSWORD, "Library takes no password"),
        ("Far away", PASSWORD, "no sign of Far away"),
        ("", PASSWORD, "choose a network"),
        ("é" * 17, PASSWORD, "32 bytes at most"),
        ("Home", "x" * 65, "64 bytes at most"),
        ("Home\0", PASSWORD, "control character"),
    ]:
        assert said in phone.join(ssid, password)
        player.expect(said)
    assert 'value="Far away"' in phone.get().body  # The last that was tried is filled in again.
    assert not (tmp_path / "flash/networks.json").exists()

    assert "Connected Home is saved" in phone.join("home ")
    player.expect("Connected", "Home")
    assert saved(tmp_path) == [("Home", PASSWORD)]
    assert not radio.isconnected()
    player.press("center")
    assert player.screen == "BET" and not radio.access_point.is_active
    assert not player.hardware.memory.has_radio_started  # Only a hard reset gives its memory back.
    run_until(player, lambda: player.sees("online"), 15_000)

    again = Phone(player)
    assert "Known networks Home Forget" in again.get().words
    assert "Not forgotten" in again.submit("/forget", forget="Library")
    assert "Known networks" not in again.submit("/forget", forget="Home")
    player.expect("Forgotten", "Home")
    player.press("bottom")
    assert "choose Set up Wi-Fi under Device. Wi-Fi: not set up" in status(player)
    assert not (tmp_path / "flash/config.json").exists()

    everything = str([phone.heard, again.heard, player.log, player.printed, player.device.output()])
    assert "horse" not in everything and "guess" not in everything


def test_the_access_point_is_new_each_time_and_closes_after_ten_minutes(set_up, runtime):
    player, _ = set_up(runtime=runtime, board="m5stack-core")  # Its backlight can be dimmed.
    hardware, own = player.hardware, player.hardware.radio.access_point
    first = own.ssid, own.key
    assert own.security == WPA2 and len(own.key) == 10
    hardware.clock.advance(598_000)
    player.wait(1000)
    assert player.screen == "SETUP" and hardware.panel.brightness() == 1
    player.wait(2000)
    assert player.screen == "BET"
    assert not own.is_active and not hardware.listeners.is_serving()
    Phone(player)
    assert own.ssid != first[0] and own.key != first[1]


def test_networks_are_found_though_the_game_left_the_radio_trying_to_join(punto, tmp_path):
    write_config(tmp_path, {"tx_power": 8})
    player = punto(data=tmp_path, networks=[("Home", PASSWORD)], settle=False)
    player.hardware.radio.active(True)
    player.hardware.radio.connect("Work", PASSWORD)
    player.hardware.rtc_memory = b"wifi"
    player.settle()
    assert "Networks in range Home" in Phone(player).get().words


def test_names_stay_text_and_the_list_is_tidy(set_up, tmp_path):
    write_config(tmp_path, {"wifi": {"ssid": "Work", "password": PASSWORD}})
    player, phone = set_up(runtime="micropython")
    assert "Networks in range Home Look again" in phone.get().words
    air = player.hardware.radio.air
    air.add(MARKUP)
    air.named += [
        Network(b"Attic", is_hidden=True),
        Network(b"Caf\xe9"),
        Network(b"Home", "other", dbm=-85),
    ]
    air.named += [Network(b"Flat %d" % number, "x", dbm=-90) for number in range(40)]
    phone.get("/scan")
    page = phone.get()
    assert page.words.count("Home") == 1 and f"Home {MARKUP}open Flat" in page.words
    assert page.body.count('href="/?ssid=') == 20
    assert "Work in config.json" in page.words and "Attic" not in page.words
    assert f"{MARKUP}is saved" in phone.join(MARKUP, "")
    assert b'<b>"Zo' not in phone.heard and b"horse" not in phone.heard
    assert saved(tmp_path) == [(MARKUP, "")]


def test_a_stray_space_is_forgiven_whether_it_was_typed_or_is_in_the_name(set_up, tmp_path):
    names = "Back Room ", "Den", "Den "
    player, phone = set_up(networks=[(name, PASSWORD) for name in names])
    player.script(f'hidden-network Attic "{PASSWORD}"\nhidden-network "Loft " "{PASSWORD}"')
    player.hidden_network(LONGEST, PASSWORD)
    phone.get("/scan")
    assert "Attic" not in phone.get().words
    for typed, name in [
        ("Back Room", "Back Room "),
        (" back room", "Back Room "),
        ("Den ", "Den "),
        ("Den", "Den"),
        ("Attic ", "Attic"),
        ("Loft", "Loft "),
        ("Loft ", "Loft "),
        (LONGEST + " ", LONGEST),
    ]:
        assert "Connected" in phone.join(typed), typed
        assert saved(tmp_path)[0] == (name, PASSWORD)
    assert "wrong password for Attic," in phone.join("Attic ", "a wrong guess")
    assert "wrong password for Loft" in phone.join("Loft", "a wrong guess")
    assert "choose a network" in phone.join("  ")


@pytest.mark.parametrize("littlefs", [False, True])
def test_only_its_owner_can_read_a_file_with_a_password_in_it(set_up, tmp_path, littlefs):
    _, phone = set_up(runtime="micropython", littlefs=littlefs)
    assert "Connected" in phone.join("Home")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    [secret] = [path for path in files if PASSWORD.encode() in path.read_bytes()]
    assert secret.stat().st_mode & 0o077 == 0


def test_files_that_an_earlier_simulator_left_readable_are_made_private(punto, tmp_path):
    write_config(tmp_path, {})
    files = [Path(shutil.copy(SAMPLE, tmp_path / "flash/networks.json")), tmp_path / "flash.img"]
    for file in files:
        file.touch()
        file.chmod(0o644)
    punto(data=tmp_path, settle=False)
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600, 0o600]


def test_the_outcome_outlasts_a_phone_that_drops_off_at_the_change_of_channel(set_up):
    player, phone = set_up(networks=[("Upstairs", PASSWORD)])
    player.fault("phone-drops")
    assert "Connected" in phone.join("Home")  # The access point opened on Home's channel.
    assert phone.send(phone.form("/", ssid="Upstairs", password=PASSWORD)) is None
    player.expect("Connected", "Upstairs")
    assert "Upstairs is saved" in phone.get().words


def test_a_second_try_replaces_the_first_and_a_press_ends_either(set_up, tmp_path):
    player, phone = set_up(runtime="micropython", networks=[("Upstairs", PASSWORD)])
    with phone.connect(phone.form("/", ssid="Home", password="a wrong guess")):
        player.wait(500)
        player.expect("Trying", "Home")
        assert "Connected" in phone.join("Home")
    with phone.connect(phone.form("/", ssid="Upstairs", password=PASSWORD)):
        player.wait(100)
        player.press("top")
    assert player.screen == "BET"
    assert saved(tmp_path) == [("Home", PASSWORD)]


def test_a_board_with_a_poor_aerial_sets_up_at_its_lower_power(set_up, tmp_path):
    write_config(tmp_path, {"tx_power": 8})
    player, phone = set_up()
    player.fault("wifi-aerial")
    assert "Connected" in phone.join("Home")


def test_a_crash_shows_error_closes_the_access_point_and_leads_back_to_the_game(set_up):
    player, phone = set_up(runtime="micropython")
    player.device.stops_on_crash = False
    player.fault("crash")
    phone.send(phone.form("/", ssid="Home", password=PASSWORD))
    player.settle()
    assert player.screen == "ERROR" and not player.hardware.radio.access_point.is_active
    assert "horse" not in str([player.log, player.device.output()])
    player.press("top")
    assert player.screen == "BET"


def test_a_ninth_network_is_refused_and_none_is_dropped(set_up, tmp_path):
    names = [f"Flat {number}" for number in range(8)]
    _, phone = set_up(networks=[(name, PASSWORD) for name in names])
    for name in names:
        assert "Connected" in phone.join(name)
    assert "forget one first" in phone.join("Home")
    assert "Connected" in phone.join("Flat 3")
    assert [name[-1] for name, _ in saved(tmp_path)] == list("37654210")


def test_a_flash_that_cannot_be_written_is_named_and_loses_no_play(set_up, tmp_path):
    player, phone = set_up(cards="4S 2H 5D 3C")
    phone.join("Home")
    player.fault("flash-full")
    assert "Home works, but the flash is full" in phone.join("Home")
    player.fault("flash-read-only")
    assert "Home stays, as the flash is read-only" in phone.submit("/forget", forget="Home")
    assert saved(tmp_path) == [("Home", PASSWORD)]

    player.press("top")
    player.press("center")
    coup = player.hand()
    Phone(player)
    player.press("top")
    assert player.events("boot")[-1]["bankroll"] == coup["bankroll"] != 100_000

    player.fault("nvs-full")  # With nowhere to leave it, a restart would lose that hand.
    player.menu("Set up Wi-Fi")
    assert player.screen == "NOTICE"
    player.expect("would lose your play")


@pytest.mark.parametrize(
    ("fault", "said"), [("wifi-memory", "too little memory"), ("wifi-driver", "Error 0x3014")]
)
def test_a_radio_that_fails_is_named_and_a_press_leads_back(punto, fault, said):
    player = punto(faults=[fault, "wifi-unset"])
    player.menu("Set up Wi-Fi")
    player.expect(said)
    player.press("top")
    assert player.screen == "BET" and not player.events("portal")


def test_a_power_cut_while_saving_leaves_the_old_networks_or_the_new(set_up):
    player, phone = set_up(runtime="micropython", littlefs=True, networks=[("Library",)])
    flash = player.hardware.flash
    phone.join("Library", "")
    cuts = 0
    while True:
        flash.cut_at = flash.operations + cuts + 1
        phone.send(phone.form("/", ssid="Home", password=PASSWORD))
        if flash.cut_at:
            break
        cuts += 1
        player.settle()
        assert player.screen == "BET"
        phone = Phone(player)
        assert "Library Forget" in phone.get().words
    assert cuts >= 2
    assert "Home Forget Library Forget" in phone.get().words


def test_the_sample_file_opens_and_comes_before_the_config(punto, runtime, tmp_path):
    write_config(tmp_path, {"wifi": {"ssid": "Café 🎲", "password": "out of date"}})
    shutil.copy(SAMPLE, tmp_path / "flash/networks.json")
    player = punto(runtime=runtime, data=tmp_path, networks=[("Café 🎲", "made-up-for-a-test")])
    player.expect("online")  # The config's password would not have been let in.


@pytest.mark.parametrize(
    ("raw", "notice", "outcome", "kept_as"),
    [
        (SAMPLE.read_bytes()[:70], "is damaged", "Connected", "networks.json.damaged"),
        (b'{"format": 2}', "from a newer Punto", "Not saved", "networks.json"),
    ],
    ids=["damaged", "newer"],
)
def test_a_file_that_cannot_be_read_is_named_and_kept(
    punto, tmp_path, raw, notice, outcome, kept_as
):
    (tmp_path / "flash").mkdir()
    (tmp_path / "flash/networks.json").write_bytes(raw)
    player = punto(data=tmp_path, networks=[("Home", PASSWORD)])
    player.expect("networks.json", notice)
    player.press("top")
    assert outcome in Phone(player).join("Home")
    assert (tmp_path / "flash" / kept_as).read_bytes() == raw
