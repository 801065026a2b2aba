"""Lists the names that MicroPython itself defines, for the linker: `python -m art.rom_names`.

They come from the desktop interpreter and from the ESP32's type stubs, which `make check` installs.
"""

import keyword
import re
import subprocess
import textwrap
from pathlib import Path

from sim.linker.names import NAMES_FILE
from sim.runtimes import micropython_executable

STUBS = Path(__file__).parent.parent / ".venv" / "stubs"
# The stubs of `os` and `sys` serve every port, and have these, which the ESP32's build leaves out.
_NOT_ON_THE_ESP32 = {"atexit", "exc_info", "getenv", "putenv", "system", "unsetenv"}
_WALK = """
import select, sys
names = '''array asyncio asyncio.core asyncio.event asyncio.funcs asyncio.lock asyncio.stream
binascii btree builtins cmath collections cryptolib deflate errno framebuf gc hashlib heapq io json
machine math micropython os platform random re select socket struct sys time tls uctypes vfs'''
for name in names.split():
    __import__(name)
    module = sys.modules.get(name) or __import__(name)
    for member in dir(module):
        value = getattr(module, member)
        print(member, *(dir(value) if isinstance(value, type) else ()))
print(*dir(open(sys.executable)), *dir(select.poll()))
"""


def _defined_in(stubs: list[Path]) -> set[str]:
    text = "\n".join(path.read_text(encoding="utf-8") for path in stubs)
    code = re.sub(r'(?s)""".*?"""', "", text)
    return set(re.findall(r"^\s*(?:def |class |async def )?(\w+)\s*[(:=]", code, re.MULTILINE))


def listing() -> str:
    walked = subprocess.run(
        [micropython_executable(), "-c", _WALK], capture_output=True, text=True, check=True
    )
    desktop = set(walked.stdout.split())
    board = _defined_in(list(STUBS.rglob("*.pyi"))) - _NOT_ON_THE_ESP32
    hardware = _defined_in([STUBS / f"{name}.pyi" for name in ("machine", "network", "ntptime")])
    groups = (desktop & board, (desktop - board) | (hardware - desktop))
    words = (
        sorted(name for name in group if name[0] != "_" and not keyword.iskeyword(name))
        for group in groups
    )
    return "\n\n".join(textwrap.fill(" ".join(group), 100) for group in words) + "\n"


if __name__ == "__main__":
    NAMES_FILE.write_text(listing())
