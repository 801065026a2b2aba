"""What the panel shows during set-up, on every size."""

import zxingcpp

from tests.portal.phone import PASSWORD

WIDEST = "W" * 32


def test_a_real_reader_finds_the_access_point_in_the_code(set_up, board, punto):
    player, phone = set_up(board=board, networks=[(WIDEST, PASSWORD)])
    own = player.hardware.radio.access_point
    [found] = zxingcpp.read_barcodes(player.picture())
    assert found.text == f"WIFI:T:WPA;S:{own.ssid};P:{own.key};;"
    player.expect(own.ssid, own.key, own.address)

    pictures = [player.picture()]
    with phone.connect(phone.form("/", ssid="Home", password="a wrong guess")):
        for ms in 1000, 12_000:
            player.wait(ms)
            pictures.append(player.picture())
    phone.join("Home")
    punto.looks_like(f"wifi-setup-{board}", [*pictures, player.picture()])
    phone.join(WIDEST)
    player.expect("Connected", own.key)
