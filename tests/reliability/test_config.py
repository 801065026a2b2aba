"""config.json as people really save it."""

import json
from pathlib import Path

import pytest

from firmware.boards import identity
from firmware.storage import config
from tests.flashing.desk import run_punto
from tests.reliability.helpers import is_troubled, on_micropython, run_until, status, write_config

CLEAN = {
    "board": "m5stack-core",
    "wifi": {"ssid": "Café 🎲", "password": "12345678"},
    "api": "https://cards.example",
    "log": False,
}
MEANING = CLEAN | {"wifi": [["Café 🎲", "12345678"]]}
TEXT = json.dumps(CLEAN, indent=2, ensure_ascii=False)
INPUTS = Path(__file__).parent.parent / "data/inputs"
SECRET = "hunter2hunter2"

SAME = {
    "clean": TEXT.encode(),
    "escaped": json.dumps(CLEAN).encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "notepad": b"\xff\xfe" + TEXT.replace("\n", "\r\n").encode("utf-16-le"),
    "big-endian": b"\xfe\xff" + TEXT.encode("utf-16-be"),
    "utf-16 with no mark": TEXT.encode("utf-16-le"),
    "crlf, tabs, blank lines": ("\n" + TEXT).replace("\n", "\r\n\r\n\t").encode(),
    "keys in capitals": TEXT.replace("wifi", "WiFi").replace('"ssid"', '"SSID "').encode(),
    "board in capitals": TEXT.replace("m5stack-core", " M5Stack_Core").encode(),
    "numeric password": TEXT.replace('"12345678"', "12345678").encode(),
    "trailing slash": TEXT.replace("example", "example/").encode(),
    "the service's own URL": TEXT.replace("cards.example", "Cards.Example/api/deck/").encode(),
    "quoted flag": TEXT.replace("false", '"No"').encode(),
    "trailing comma": TEXT.replace("false", "false,").encode(),
}
BROKEN = {
    b'{\n"log": true\n"verify": false}': "not valid JSON near line 3",
    b'{"board": ,\n"log": true, "verify": 1}': "not valid JSON near line 1",
    b'{"log": true': "not valid JSON",
    b'{"log": true}}': "not valid JSON",
    b"{'log': true}": "not valid JSON",
    b"{1: 2}": "not valid JSON",
    b'{"log": tru}': "not valid JSON",
    b'{"wifi": {"ssid": "a", "password": "back\\slash"}}': "not valid JSON",
    b'{"wifi": {"ssid": "a", "password": "\\u12zz5678"}}': "not valid JSON",
    b"[" * 4000: "not valid JSON",
    b"[]": "not a JSON object",
    b" " * 5000: "larger than 4096 bytes",
    '{"wifi": {"ssid": "Café"}}'.encode("cp1252"): "not UTF-8 or UTF-16",
    b'{"colour": 1}': 'unknown key "colour"',
    b'{"pins": {"led": 1}}': 'unknown key "pins.led"',
    b'{"board": "uno"}': 'board "uno" is unknown',
    b'{"api": "cards.example"}': "api must be a URL",
    b'{"api": "http://a/b c"}': "api must be a URL",
    b'{"wifi": {"password": "12345678"}}': "wifi needs an ssid",
    b'{"panel": {"rotation": 45}}': "panel.rotation must be one of 0, 90, 180, 270",
}


@pytest.fixture
def parse_all(runtime):
    def parse(files):
        if runtime == "cpython":
            return json.loads(json.dumps([config.parse(raw) for raw in files]))
        code = "from firmware.storage.config import parse\n"
        code += "print(json.dumps([parse(bytes.fromhex(raw)) for raw in given]))"
        return on_micropython(code, [raw.hex() for raw in files])

    return parse


def test_every_way_of_saving_it_reads_like_the_clean_one(parse_all):
    assert dict(zip(SAME, parse_all(SAME.values()), strict=True)) == {
        name: [MEANING, []] for name in SAME
    }


def test_a_numeric_password_stays_as_it_was_typed(parse_all):
    typed = ["00123456", "1234e567", "1234.5600", "9" * 40, "-0000001", "12345678.0"]
    files = [b'{"wifi": {"ssid": 42, "password": %s}}' % word.encode() for word in typed]
    assert parse_all(files) == [[{"wifi": [["42", word]]}, []] for word in typed]


def test_a_whole_number_arrives_exact_however_it_is_written(parse_all):
    cases = [
        ("pins", "buzzer", "32.0", 32),
        ("pins", "buzzer", '"32.00"', 32),
        ("pins", "rst", "-1.0", None),
        ("panel", "rotation", "90.0", 90),
        ("panel", "row_offset", "0.0", 0),
        ("panel", "bgr", "1.0", True),
        ("panel", "width", "3200e-1", 320),
        ("panel", "baudrate", "40000000.0", 40_000_000),
        ("panel", "baudrate", "4e7", 40_000_000),
        ("panel", "baudrate", "26666667.0", 26_666_667),  # No 32-bit float has this value.
        ("panel", "baudrate", "2.6666667E+07", 26_666_667),
    ]
    files = [f'{{"{group}": {{"{key}": {typed}}}}}'.encode() for group, key, typed, _ in cases]
    wanted = [[{group: {key: value}}, []] for group, key, _, value in cases]
    assert json.dumps(parse_all(files)) == json.dumps(wanted)  # As text, since 32.0 == 32.


def test_a_number_that_is_nearly_whole_or_out_of_range_is_refused(parse_all):
    typed = ["40000000.5", "40000000.0000000000000001", "80000001.0", "-4e7", "4e-7", "4e999"]
    typed += ["4e99999999", '"4000000e"', '"4e+-7"', '"4_0e6"', '".-4e9"', '"."', '"4.0.0e7"']
    files = [b'{"panel": {"baudrate": %s}}' % word.encode() for word in typed]
    refusal = [{"panel": {}}, ["panel.baudrate must be a whole number from 1000000 to 80000000"]]
    assert dict(zip(typed, parse_all(files), strict=True)) == dict.fromkeys(typed, refusal)


def test_an_empty_file_is_an_empty_config(parse_all):
    assert parse_all([b"", b"\r\n", b"\xef\xbb\xbf", b"\xff\xfe"]) == [[{}, []]] * 4


def test_what_is_wrong_is_named(parse_all):
    for (raw, words), (_, problems) in zip(BROKEN.items(), parse_all(BROKEN), strict=True):
        assert len(problems) == 1 and words in problems[0], raw


def test_a_network_with_an_unknown_key_is_named_and_still_used(parse_all):
    networks = [{"ssid": "Home", "password": SECRET, "hidden": True}, {"ssid": "Library"}]
    assert parse_all([json.dumps({"wifi": networks}).encode()]) == [
        [{"wifi": [["Home", SECRET], ["Library", ""]]}, ['unknown key "wifi.hidden"']]
    ]


def test_a_key_that_ran_into_its_value_is_quoted_only_as_far_as_the_key(parse_all):
    network = {"ssid": "Home", "password:hunter2": "", "hunter2": ""}
    [[_, problems]] = parse_all([json.dumps({"wifi": network}).encode()])
    assert problems == ["wifi has an unknown key", 'unknown key "wifi.password..."']


@pytest.mark.parametrize(
    "words",
    ["set wifi.password:%s", "set password:%s true", "set wifi.password%s x", "unset password:%s"],
)
def test_the_config_command_quotes_no_password_that_ran_into_its_key(words, tmp_path):
    write_config(tmp_path, {f"password:{SECRET}": ""})
    result = run_punto("config", *(words % SECRET).split(), "--data", tmp_path)
    assert "password" in result.output and SECRET[:6] not in result.output


def test_one_bad_network_is_named_and_the_others_are_kept(parse_all):
    assert parse_all([(INPUTS / "config-one-bad-network.json").read_bytes()]) == [
        [{"wifi": [["Home", "secret123"]]}, ["wifi.2 needs an ssid"]]
    ]


def test_the_wiring_is_picked_out_of_a_file_that_cannot_be_read(parse_all):
    board, pins = {"board": "m5stack-core"}, {"pins": {"dc": 16}}
    salvaged = {
        (INPUTS / "config-broken.json").read_bytes(): board,
        b"{'log': True, 'board': 'M5Stack_Core'}": board,
        "{“board”: “m5stack-core”}".encode(): board,
        '{"wifi": {"ssid": "Café"}, "board": "m5stack-core"}'.encode("cp1252"): board,
        '{"log": tru, "Pins": {"dc": 16}, "panel": {"bgr": '.encode("utf-16"): pins,
        b'{"board": "m5stack-core" "pins": {"dc": 16}, "buttons": 1}': board | pins,
        b'{"board": "cyd-24" "log": 1}': {"board": "cyd-24"},
        b'{"wifi": {"ssid": "cyd", "password": "t-display"}': {},
    }
    results = parse_all(salvaged)
    assert [given for given, _ in results] == list(salvaged.values())
    assert [len(problems) for _, problems in results] == [1] * len(salvaged)


@pytest.mark.parametrize(
    ("named", "flashed", "chip", "board", "words"),
    [
        ("cyd", "t-display", "esp32", "cyd", ""),
        ("", "t-display", "esp32", "t-display", ""),
        ("reference", "t-display", "esp32", "t-display", "board reference has no ESP32"),
        ("reference", "", "esp32c3", "c3-st7735", "board reference has no ESP32C3"),
        ("", "reference", "esp32", "devkitc-ili9341", "no board is named"),
        ("", "", "esp32s3", "feather-s3-reverse", "no board is named"),
        ("", "", "esp32s2", "reference", ""),
        ("c3-st7735", "", "esp32c6", "c3-st7735", ""),
    ],
)
def test_another_chips_board_is_never_chosen(named, flashed, chip, board, words):
    chosen, problem = identity.choose(named, flashed, chip)
    assert (chosen, problem.partition(",")[0]) == (board, words)


def test_no_message_quotes_the_password(parse_all):
    network = {"ssid": "Home", "password": SECRET}
    files = [
        {"wifi": network | {"password": [SECRET]}},
        {"wifi": network | {"password": SECRET * 9}},
        {"wifi": {"ssid": "Home", "pass": SECRET}},
        {"wifi": ["Home", SECRET]},
        {"wifi": SECRET},
        {"board": {"password": SECRET}},
        {"api": f"https://me:{SECRET}@cards.example"},
        network,
        {"board": f"cyd, password: {SECRET}"},
        {"wifi": {"ssid": "Home", SECRET: ""}},
        {"wifi": {"ssid": "Home", "hunter2": ""}},
        {"wifi": {"ssid": "Home", "hunterhunter": ""}},
    ]
    for key in "password:%s", "Password = %s", "password%s", "pasword %s", "wifi_pass_%s", "psk-%s":
        slip = {key % SECRET: ""}
        files += [slip, {"wifi": {"ssid": "Home"} | slip}, {"pins": slip}]
    raws = [json.dumps(file).encode() for file in files]
    raws.append(b'{"wifi": {"ssid": "Home", "password": %s}}' % SECRET.encode())
    for _, problems in parse_all(raws):
        assert problems and SECRET[:6] not in str(problems)


@pytest.mark.parametrize(
    ("board", "pins", "words"),
    [
        ("devkitc-ili9341", {"dc": 34}, "pins.dc: GPIO34 is input only"),
        ("devkitc-ili9341", {"top": "GPIO6"}, "pins.top: GPIO6 is taken by the flash memory"),
        ("devkitc-ili9341", {"cs": 1}, "pins.cs: GPIO1 is taken by the USB console"),
        ("devkitc-ili9341", {"cs": 45}, "pins.cs: GPIO45 does not exist on the ESP32"),
        ("reference", {"buzzer": 46}, "pins.buzzer: GPIO46 is input only"),
        ("reference", {"top": 39}, "pins.center and pins.top are both GPIO39"),
        ("reference", {"sck": None}, "pins.sck needs a pin"),
        ("c3-st7735", {"dc": 15}, "pins.dc: GPIO15 is taken by the flash memory"),
        ("c3-st7735", {"dc": 22}, "pins.dc: GPIO22 does not exist on the ESP32C3"),
        ("cyd", {"touch_cs": None}, "pins.touch_cs needs a pin"),
        ("cyd", {"touch_sck": 14}, "pins.sck and pins.touch_sck are both GPIO14"),
        ("cyd-24", {"cs": None}, "pins.cs needs a pin, since the touch screen shares"),
        ("cyd", {"touch_irq": None}, "pins.top needs a pin"),
        ("feather-s3-reverse", {"buzzer": 23}, "GPIO23 does not exist on the ESP32S3"),
    ],
)
def test_a_pin_that_cannot_work_is_explained_and_not_used(board, pins, words):
    given, _ = config.parse(json.dumps({"board": board, "pins": pins}).encode())
    settings, problems = config.complete(given)
    assert len(problems) == 1 and words in problems[0]
    assert settings == config.complete({"board": board})[0]


def test_minus_one_means_no_pin():
    assert config.parse(b'{"pins": {"rst": -1}}') == ({"pins": {"rst": None}}, [])


def test_a_device_joins_the_network_in_the_largest_file_from_notepad(punto, runtime, tmp_path):
    write_config(tmp_path, TEXT.ljust(2040).encode("utf-16"))
    player = punto(runtime=runtime, data=tmp_path, settle=False)
    player.hardware.radio.air.add("Café 🎲", "12345678")
    player.settle()
    player.expect("online")  # No other name or password would have been let in.


def test_a_problem_is_on_the_console_and_the_screen_and_the_file_stays(punto, runtime, tmp_path):
    player = punto(runtime=runtime, data=tmp_path, settle=False)
    for raw, words in [
        (b'{"board": ,\n"log": true, "verify": 1}', "config.json: not valid JSON near line 1"),
        (b'{"board": "uno"}', 'config.json: board "uno" is unknown'),
        (b'{"%s\\u001b": 1}' % (b"w" * 300), 'config.json: unknown key "wwww'),
        (b'{"pins": {"top": 27}}', "config.json: pins.top: GPIO27 is taken by the flash memory"),
    ]:
        write_config(tmp_path, raw)
        player.power_cut()
        player.expect(words)
        assert words in player.printed[-1]
        player.press("top")
        assert player.screen == "BET"
        assert (tmp_path / "flash/config.json").read_bytes() == raw


def test_a_file_full_of_problems_takes_five_presses_at_most(punto, tmp_path):
    write_config(tmp_path, {f"key{number}": 1 for number in range(100)})
    player = punto(data=tmp_path)
    player.press(*["top"] * 4)
    player.expect("96 more problems")
    player.press("top")
    assert player.screen == "BET"


def test_the_password_is_in_no_log_and_no_other_file(punto, runtime, tmp_path):
    write_config(tmp_path, {"wifi": {"ssid": "Home", "password": SECRET}})
    player = punto(runtime=runtime, data=tmp_path, faults=["wifi-password"])
    player.device.stops_on_crash = False
    run_until(player, lambda: is_troubled(player), 15_000)
    assert "wrong password for Home" in status(player)
    player.fault("crash")
    player.press("center", "top")
    assert player.screen == "ERROR"
    assert SECRET not in str(player.log) + str(player.printed)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path.name for path in files if SECRET.encode() in path.read_bytes()] == ["config.json"]


def test_status_fits_with_everything_wrong_at_once(punto, board, tmp_path):
    write_config(tmp_path, {"wifi": {"ssid": "W" * 32}})
    player = punto(board=board, data=tmp_path, faults=["drawn-down", "flash-read-only"])
    player.fault("wifi-password")
    run_until(player, lambda: "refused" in str(player.events("trouble")), 20_000)
    player.menu("Status")
    pages = []
    while player.text not in pages:
        pages.append(player.text)
        player.press("bottom")
    assert "Nothing is being saved:" in pages[0]
    assert all(words in str(pages) for words in ("password refused", "said no", "Version"))


def test_a_board_with_a_poor_aerial_joins_at_a_lower_transmit_power(punto, tmp_path):
    player = punto(board="c3-st7735", data=tmp_path, faults=["wifi-aerial"])
    assert not player.hardware.radio.links
    write_config(tmp_path, {"tx_power": 8})
    player.power_cut()
    run_until(player, lambda: player.hardware.radio.links, 5000)
