"""Rebuilds package.json, the list of files for `mpremote mip install`: python -m art.package"""

import json

from firmware import VERSION
from sim import build

FILE = build.PACKAGES / "package.json"


def package() -> str:
    pairs = ",\n".join(f"    {json.dumps([name, name])}" for name in build.firmware_files())
    return f'{{\n  "version": "{VERSION}",\n  "urls": [\n{pairs}\n  ]\n}}\n'


if __name__ == "__main__":
    FILE.write_text(package(), newline="\n")
