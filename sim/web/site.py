"""Builds the static site: the page, the interpreter and the compiled firmware.

Everything but the four files at the top lies in a folder that is named after its version, so no
cache can ever mix two builds.
"""

import hashlib
import json
import re
import shutil
import zlib
from dataclasses import asdict
from pathlib import Path
from typing import Any

from sim import build
from sim.backup.format import SIZE_LIMIT
from sim.boards import BOARDS, BUTTONS, Board
from sim.errors import SimulatorError
from sim.web import npm
from sim.web.icon import icon

DEFAULT_BOARD = "m5stack-core"
INTERPRETER = "@micropython/micropython-webassembly-pyscript"

Files = dict[str, bytes]

_HERE = Path(__file__).parent
_PAGE = _HERE / "page"
_SPARE_PINS = (13, 17, 18, 19, 22, 23, 27)  # Of an ESP32.
_ICON_SIZES = (192, 512)
_VERSIONED_FOLDER = re.compile(r"(app|micropython)-[0-9a-f]{12}")
_MANIFEST = "manifest.json"
# What each of the other files at the top is, and words that tell Punto's from an owner's.
_OUR_FILES = {
    "index.html": ("page", b'<main id="handheld"'),
    "offline.js": ("script", b"`punto ${SCOPE} `"),
    "licences.txt": ("file", b"Punto maintainers"),
}


def site_files(api: str, board: str = DEFAULT_BOARD, game_folder: Path | None = None) -> Files:
    """The whole site, by path. `api` is the card service's URL."""
    game, game_files = build.game_files(game_folder) if game_folder else (None, {})
    firmware = _firmware(game_files)
    app, files = _in_versioned_folder("app", _app_files(firmware))
    interpreter, interpreter_files = _in_versioned_folder("micropython", _interpreter_files())
    files |= interpreter_files

    description = {  # page/site.js says what each of these is.
        "board": board,
        "boards": {name: _describe(name, each, api) for name, each in BOARDS.items()},
        "game": game,
        "interpreter": interpreter,
        "image": f"{app}/firmware.bin",
        "files": [(path, len(content)) for path, content in firmware.items()],
        "backup_limit": SIZE_LIMIT,
    }
    # No text, such as a file's name, may close the script element that holds the description.
    as_json = json.dumps(description, separators=(",", ":")).replace("<", "\\u003c")
    page = (_PAGE / "index.html").read_bytes().replace(b"$app", app.encode())
    files["index.html"] = page.replace(b"$site", as_json.encode())
    files[_MANIFEST] = _manifest(app)
    files["licences.txt"] = _licences()
    return files | {"offline.js": _service_worker(files)}


def write_site(files: Files, folder: Path) -> Files:
    """Replaces an earlier build in the folder, and leaves anything else there alone.

    Returns what it wrote, which is all but the manifest if the owner has one of their own.
    """
    try:
        for name, (kind, mark) in _OUR_FILES.items():
            path = folder / name
            if path.exists() and mark not in path.read_bytes():
                raise SimulatorError(f"{path} is another site's {kind}: choose an empty folder")
        manifest = folder / _MANIFEST
        if manifest.exists() and not _is_our_manifest(manifest.read_bytes()):
            files = {path: content for path, content in files.items() if path != _MANIFEST}
        build.write_tree(files, folder)
        in_use = {path.partition("/")[0] for path in files}
        for old in folder.iterdir():
            if _VERSIONED_FOLDER.fullmatch(old.name) and old.name not in in_use:
                shutil.rmtree(old)
    except OSError as error:
        raise SimulatorError(f"cannot write the site to {folder}: {error.strerror}") from None
    return files


def _is_our_manifest(content: bytes) -> bool:
    """One that the owner has edited is theirs. Git may have changed its line ends."""
    app = _VERSIONED_FOLDER.search(content.decode(errors="replace"))
    return app is not None and content.split() == _manifest(app[0]).split()


def _firmware(game_files: dict[str, Path]) -> Files:
    """What `punto flash` would install, and the stand-ins, by their paths in the interpreter."""
    stand_ins = {f"sim/web/shim/{path.name}": path for path in sorted(_HERE.glob("shim/*.py"))}
    backups = build.files_under(_HERE.parent / "backup", "sim/backup")
    sources = build.firmware_files() | game_files | stand_ins | backups
    compiled = build.contents(sources, compiled=True)
    return {
        f"/lib/{path}": content
        for path, content in compiled.items()
        if path not in build.ENTRY_FILES  # shim/start.py takes their place.
    }


def _app_files(firmware: Files) -> Files:
    sources = sorted([*_PAGE.glob("*.js"), *_PAGE.glob("*.css")])
    files = {path.name: path.read_bytes() for path in sources if path.name != "offline.js"}
    files |= {f"icon-{size}.png": icon(size) for size in _ICON_SIZES}
    # Hosts compress scripts and WebAssembly by themselves, but not a file of an unknown kind.
    return files | {"firmware.bin": zlib.compress(b"".join(firmware.values()), level=9)}


def _interpreter_files() -> Files:
    package = npm.package(INTERPRETER)
    return {
        "chip.html": (_PAGE / "chip.html").read_bytes(),
        # Some hosts do not know that a name ending in .mjs is JavaScript.
        "micropython.js": (package / "micropython.mjs").read_bytes(),
        "micropython.wasm": (package / "micropython.wasm").read_bytes(),
    }


def _describe(name: str, board: Board, api: str) -> dict[str, Any]:
    settings: dict[str, Any] = {"board": name, "api": api, "log": True}
    settings["pins"] = pins = {} if board.has_own_buzzer else {"buzzer": board.wires["buzzer"]}
    switches = {button: asdict(switch) for button, switch in board.buttons.items()}
    if not switches.keys() >= set(BUTTONS):
        # The page has three buttons and a touch screen of its own, whatever the board has.
        taken = {*board.wires.values(), *(switch.pin for switch in board.buttons.values())}
        spare = [pin for pin in _SPARE_PINS if pin not in taken]
        switches = {button: {"pin": spare.pop(), "closes_to": 0} for button in BUTTONS}
        pins |= {button: switch["pin"] for button, switch in switches.items()}
        settings["pins"] = pins | {"touch_irq": None}
    return {
        "title": board.title,
        "glass": asdict(board.glass) | {"size": board.glass.size},
        "wires": board.wires,
        "buttons": switches,
        "buttons_side": board.buttons_side,
        "settings": settings,
    }


def _manifest(app: str) -> bytes:
    """What a home screen needs to know."""
    icons = [
        {"src": f"{app}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    manifest = {
        "name": "Punto",
        "start_url": "index.html",
        "display": "standalone",
        "background_color": "#6b1420",
        "theme_color": "#6b1420",
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _licences() -> bytes:
    """Punto's, its fonts', and those of what is compiled into the interpreter."""
    assets = build.PACKAGES / "firmware" / "assets"
    fonts = [path for path in sorted(assets.rglob("*")) if "licen" in path.name.lower()]
    texts = [build.entry_folder() / "LICENSE", *fonts, _HERE / "interpreter-licences.txt"]
    rule = b"\n" + b"=" * 79 + b"\n\n"
    return b"Punto\n\n" + rule.join(path.read_bytes() for path in texts)


def _service_worker(files: Files) -> bytes:
    kept = {"version": _version(files), "files": sorted(files)}
    as_string = json.dumps(json.dumps(kept))
    return (_PAGE / "offline.js").read_bytes().replace(b'"$build"', as_string.encode())


def _in_versioned_folder(name: str, files: Files) -> tuple[str, Files]:
    folder = f"{name}-{_version(files)}"
    return folder, {f"{folder}/{path}": content for path, content in files.items()}


def _version(files: Files) -> str:
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(path.encode() + content)
    return digest.hexdigest()[:12]
