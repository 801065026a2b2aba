"""Names the stock MicroPython image for a board, and fetches it into the cache."""

import os
import tempfile
from pathlib import Path
from urllib.parse import quote

import click
import requests

from firmware.boards import catalog
from punto.flashing import image, progress
from sim.fetched import cache_folder

VERSION = (1, 29, 0)
ADDRESS_VARIABLE = "PUNTO_IMAGES_URL"

_ADDRESS = "https://micropython.org/resources/firmware"
_RELEASE = "20260824-v1.29.0"
_BUILDS = {
    "esp32": "ESP32_GENERIC",
    "esp32s2": "ESP32_GENERIC_S2",
    "esp32s3": "ESP32_GENERIC_S3",
    "esp32c3": "ESP32_GENERIC_C3",
}
# The builds for the S2 and S3 find PSRAM by themselves, but the classic ESP32 has a variant for it.
_VARIANTS = {"m5stickc-plus2": "-SPIRAM"}
_TIMEOUT_S = 30
_CHUNK_BYTES = 32_768


def file_name(board: str) -> str:
    return f"{_BUILDS[catalog.profile(board)['chip']]}{_VARIANTS.get(board, '')}-{_RELEASE}.bin"


def stock_image(board: str) -> image.Image:
    """Only a whole image is ever cached, and each address has a folder of its own."""
    name = file_name(board)
    address = (os.environ.get(ADDRESS_VARIABLE) or _ADDRESS).rstrip("/")
    cached = cache_folder() / "images" / quote(address, safe="") / name
    try:
        return image.load(cached)
    except image.ImageError:
        click.echo(f"Downloading {address}/{name}")
    try:
        content = _download(f"{address}/{name}")
        found = image.parse(name, content)
    except (requests.RequestException, image.ImageError) as error:
        raise click.ClickException(
            f"the download failed: {_reason(error)}. Nothing was changed. Try again, or get "
            f"{_ADDRESS}/{name} some other way and add --image {name}."
        ) from None
    image.check_suits(found, board)
    _keep(content, cached)
    return found


def _download(url: str) -> bytes:
    content = bytearray()
    with requests.get(url, stream=True, timeout=_TIMEOUT_S) as response:
        response.raise_for_status()
        length = response.headers.get("Content-Length", "")
        with progress.bar("Downloading", int(length) if length.isdecimal() else None) as advance:
            for chunk in response.iter_content(_CHUNK_BYTES):
                content += chunk
                advance(len(chunk))
                if len(content) > image.SIZE_LIMIT:
                    break
    return bytes(content)


def _keep(content: bytes, cached: Path) -> None:
    try:
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as folder:
            unfinished = Path(folder, cached.name)
            unfinished.write_bytes(content)
            unfinished.replace(cached)
    except OSError as error:
        click.echo(f"Warning: cannot keep it in {cached.parent}: {error.strerror}.", err=True)


def _reason(error: Exception) -> str:
    """requests words its errors for programmers."""
    match error:
        case image.ImageError():
            return "what arrived is not a whole image of MicroPython"
        case requests.HTTPError():
            return f"the server answered {error.response.status_code}"
        case requests.exceptions.SSLError():
            return "the server's certificate could not be checked"
        case requests.Timeout() | requests.ConnectionError():
            return "the server could not be reached, or stopped answering"
        case ValueError():
            return f"{ADDRESS_VARIABLE} is not an http or https address"
    return "it was cut short"
