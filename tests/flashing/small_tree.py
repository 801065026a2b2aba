"""A firmware that is small enough to send often."""

from sim import build

ENTRY = {name: (build.entry_folder() / name).read_bytes() for name in build.ENTRY_FILES}
MODULES = ("__init__", "app", "log", "ui/font", "ui/screen")
SOURCE = {f"firmware/{name}.py": b"# " + name.encode() for name in MODULES} | ENTRY
COMPILED = {f"firmware/{name}.mpy": b"M\x06" + name.encode() for name in MODULES} | ENTRY
COMPILED["firmware/assets/all.bin"] = bytes(range(256)) * 30
