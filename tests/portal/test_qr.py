"""The QR encoder, against a real reader."""

import random
import string

import numpy as np
import pytest
import zxingcpp

from tests.reliability.helpers import on_micropython

ENCODE_EACH = """
from firmware.portal import qr

def rows_of(text):
    try:
        return [list(row) for row in qr.encode(text)]
    except ValueError as error:
        return str(error)

print(json.dumps([rows_of(text) for text in given]))
"""


@pytest.fixture(scope="module")
def codes():
    chance = random.Random(1)
    texts = ["".join(chance.choices(string.printable, k=length)) for length in range(1, 44)]
    return dict(zip(texts, on_micropython(ENCODE_EACH, texts), strict=True))


def test_every_length_reads_back_with_no_error_to_correct(codes):
    for text, rows in list(codes.items())[:-1]:
        picture = np.pad(255 - 255 * np.array(rows, np.uint8), 4, constant_values=255)
        [found] = zxingcpp.read_barcodes(picture.repeat(3, 0).repeat(3, 1))
        assert found.bytes == text.encode()
        # A reader would forgive a few wrong squares. UEC is the share of that allowance unused.
        assert (found.ec_level, found.extra["UEC"]) == ("M", 1.0)


def test_too_long_a_text_is_refused(codes):
    assert list(codes.values())[-1] == "the code holds 42 bytes at most"
