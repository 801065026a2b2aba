import sys

import click
import pytest
from click.testing import CliRunner
from PIL import Image

from punto.commands.sprite import command
from punto.sprites.bitmap import SpriteError, as_asset, as_words
from punto.sprites.pictures import MAX_FILE_BYTES, read_bitmap

SAMPLES = [0 if pixel == "#" else 255 for pixel in "#..#.##.#..." for _ in "RGB"]
WORDS = "4,3,0x96800000"
P3 = "P3\n# Created by GIMP\n4 3\n255\n" + "".join(f"{sample}\n" for sample in SAMPLES)
P6 = b"P6\n# Created by GIMP\n4 3\n255\n" + bytes(SAMPLES)


@pytest.fixture
def saved(tmp_path):
    def save(content, name="picture.ppm"):
        path = tmp_path / name
        if isinstance(content, Image.Image):
            content.save(path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def drawn(*rows, mode="RGB"):
    pixels = bytes(0 if pixel == "#" else 255 for pixel in "".join(rows))
    return Image.frombytes("L", (len(rows[0]), len(rows)), pixels).convert(mode)


def run(*arguments):
    return CliRunner().invoke(command, [str(argument) for argument in arguments])


READABLE = {
    "P3": P3,
    "CRLF": P3.replace("\n", "\r\n"),
    "CR": P3.replace("\n", "\r"),
    "BOM": P3.encode("utf-8-sig"),
    "UTF-16": P3.encode("utf-16"),
    "UTF-16 with no mark": P3.encode("utf-16-le"),
    "UTF-16 with a byte added": P3.encode("utf-16") + b"\n",
    "lower case": P3.lower(),
    "blank lines": "\n" + P3.replace("\n", " \n\n"),
    "one line": "P3 4 3 255 " + " ".join(map(str, SAMPLES)),
    "a comment on every line": P3.replace("\n", "# 1 2\n"),
    "P6": P6,
    "P6 with CRLF": P6.replace(b"\n", b"\r\n"),
    "P6 with a final line end": P6 + b"\n",
    "16-bit P6": b"P6 4 3 65535\n" + b"".join(bytes((0, bool(sample))) for sample in SAMPLES),
    "P5": b"P5 4 3 255\n" + bytes(SAMPLES[::3]),
}


@pytest.mark.parametrize("form", READABLE)
def test_a_picture_reads_the_same_however_it_was_saved(saved, form):
    result = run(saved(READABLE[form]))
    assert (result.exit_code, result.output) == (0, WORDS + "\n")


@pytest.mark.parametrize("end", [b"\n", b"\r"])
@pytest.mark.parametrize("first", b"\n\r #")
def test_a_binary_sample_may_look_like_text(saved, end, first):
    picture = b"P6 2 1 255" + end + bytes((first, 0, 0, 0, 0, 0))
    assert as_words(read_bitmap(saved(picture))) == "2,1,0x40000000"


@pytest.mark.parametrize(
    ("suffix", "mode"),
    [("png", mode) for mode in ("1", "L", "P", "LA", "RGB", "RGBA", "I;16")]
    + [("bmp", "RGB"), ("gif", "P"), ("tiff", "CMYK"), ("pbm", "1")],
)
def test_other_formats_are_read(saved, suffix, mode):
    path = saved(drawn("#..#", ".##.", "#...", mode=mode), f"picture.{suffix}")
    assert as_words(read_bitmap(path)) == WORDS


def test_only_visible_pure_black_is_ink(saved):
    pixels = bytes((0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 1, 255, 0, 0, 0, 128))
    path = saved(Image.frombytes("RGBA", (4, 1), pixels), "picture.png")
    assert read_bitmap(path).ink.tolist() == [[True, False, False, True]]


def test_words_run_on_across_rows_and_end_in_zeros(saved):
    assert as_words(read_bitmap(saved(drawn(".#.", "###", ".#.")))) == "3,3,0x5d000000"
    assert as_words(read_bitmap(saved(drawn(*["#" * 11] * 3)))) == "11,3,0xffffffff,0x80000000"


def test_an_asset_pads_each_row_to_whole_bytes(saved):
    bitmap = read_bitmap(saved(drawn("#.......#", ".######..")))
    assert as_asset(bitmap) == bytes((9, 2, 0x80, 0x80, 0x7E, 0x00))


def test_an_asset_is_at_most_255_pixels_wide(saved):
    assert as_asset(read_bitmap(saved(drawn("#" * 255))))[0] == 255
    result = run(saved(drawn("#" * 256)), "--format", "asset")
    assert result.exit_code == 1
    assert "256x1, but an asset is at most 255x255" in result.stderr


UNREADABLE = {
    "12 pixels (36 samples), but the file holds 39 samples (13 pixels)": P3 + "0 0 0",
    "holds more than 10036 samples": P3 + "0 " * 20_000 + "never read",
    "holds 35 samples (not a multiple of 3)": P3.removesuffix("255\n"),
    "holds 33 samples (11 pixels)": P6[:-3],
    "calls for 6 bytes, but 5 follow": b"P6 1 1 65535\n12345",
    "10,000,000,000 pixels; a sprite has 1 to 1,048,576": "P6 100000 100000 255\n",
    "0x3": "P3 0 3 255\n",
    "the maxval is 0": "P3 1 1 0 0 0 0",
    "256, which is over the maxval of 255": "P3 1 1 255 0 256 0",
    "sample 2 is '-1'": "P3 1 1 255 0 -1 0",
    "must give a width": "P3 four 3 255",
    "not a picture": "Dear diary",
    "empty": "",
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_a_bad_picture_is_refused_with_the_cause(saved, cause):
    result = run(saved(UNREADABLE[cause]))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "picture.ppm: " in result.stderr
    assert cause in result.stderr


def test_a_cut_off_png_is_refused(saved):
    whole = saved(Image.linear_gradient("L"), "whole.png").read_bytes()
    with pytest.raises(SpriteError, match="256x256, which is 65536 pixels"):
        read_bitmap(saved(whole[:100]))


def test_an_oversized_picture_or_file_is_refused(saved):
    with pytest.raises(SpriteError, match="1025x1024"):
        read_bitmap(saved(Image.new("1", (1025, 1024)), "large.png"))
    with pytest.raises(SpriteError, match="33,554,433 bytes"):
        read_bitmap(saved(bytes(MAX_FILE_BYTES + 1)))


def test_an_asset_goes_to_a_pipe_or_a_file(saved, tmp_path):
    asset = bytes((4, 3, 0x90, 0x60, 0x80))
    assert run(saved(P3), "--format", "asset").stdout_bytes == asset
    assert run(saved(P3), "--format", "asset", "--output", tmp_path / "out").output == ""
    assert (tmp_path / "out").read_bytes() == asset


def test_an_asset_never_goes_to_a_terminal(saved, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    with pytest.raises(click.UsageError, match="binary"):
        command.main([str(saved(P3)), "--format", "asset"], standalone_mode=False)


def test_the_output_cannot_replace_the_picture(saved):
    path = saved(P3)
    assert run(path, "--output", path).exit_code == 2
    assert path.read_text() == P3


def test_a_blank_sprite_comes_with_a_warning(saved):
    result = run(saved("P3 1 1 255 1 1 1"))
    assert result.stdout == "1,1,0x00000000\n"
    assert "no pure black" in result.stderr
