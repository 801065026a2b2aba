"""Copies the folder `saves` out of a simulator's littlefs image, and back into it."""

import subprocess
from pathlib import Path

from firmware.storage.saves import SAVES
from sim.errors import SimulatorError

# Runs on MicroPython, which has littlefs built in. The image is changed only in memory.
_COPY = """
import os, sys, vfs
image, block_size, outside, saves, new_image = sys.argv[1:]
BLOCK = int(block_size)

class Chip:
    def __init__(self, file):
        self.data = memoryview(bytearray(file.read()))
    def readblocks(self, block, into, offset=0):
        into[:] = self.data[block * BLOCK + offset :][: len(into)]
    def writeblocks(self, block, data, offset=0):
        self.data[block * BLOCK + offset :][: len(data)] = data
    def ioctl(self, request, block):
        if request == 6:  # Erase. The other two ask for the number of blocks and their size.
            self.writeblocks(block, b'\\xff' * BLOCK)
        return {4: len(self.data) // BLOCK, 5: BLOCK}.get(request, 0)

def is_folder(path):
    return os.stat(path)[0] & 0x4000
def copy(source, target):
    if is_folder(source):
        os.mkdir(target)
        for name in os.listdir(source):
            copy(source + '/' + name, target + '/' + name)
    else:
        with open(source, 'rb') as old, open(target, 'wb') as new:
            new.write(old.read())
def remove(path):
    if is_folder(path):
        for name in os.listdir(path):
            remove(path + '/' + name)
    (os.rmdir if is_folder(path) else os.remove)(path)

with open(image, 'rb') as file:
    chip = Chip(file)
if not bytes(chip.data[: 2 * BLOCK]).strip(b'\\xff'):
    vfs.VfsLfs2.mkfs(chip)
vfs.mount(vfs.VfsLfs2(chip), '/punto-image')
inside, has_saves = '/punto-image/' + saves, saves in os.listdir('/punto-image')
if new_image:
    if has_saves:
        remove(inside)
    copy(outside + '/' + saves, inside)
    with open(new_image, 'wb') as file:
        file.write(chip.data)
elif has_saves:
    copy(inside, outside + '/' + saves)
"""
_NO_ROOM = " 28"  # How MicroPython's message for ENOSPC ends.


def copy_saves_out(image: Path, folder: Path) -> None:
    if image.exists():
        _copy(image, folder, "")


def copy_saves_in(folder: Path, image: Path) -> None:
    """All or nothing. If there is no image, this makes one."""
    from sim.hardware.flash import mapped

    mapped(image).close()
    unfinished = image.with_suffix(".new")
    _copy(image, folder, str(unfinished.absolute()))
    unfinished.replace(image)


def _copy(image: Path, folder: Path, new_image: str) -> None:
    from sim.hardware.flash import BLOCK_SIZE  # These are slow to import, and seldom needed.
    from sim.runtimes import micropython_executable

    heap = f"heapsize={4 * image.stat().st_size + 1_000_000}"
    arguments = str(image.absolute()), str(BLOCK_SIZE), str(folder), SAVES, new_image
    command = [str(micropython_executable()), "-X", heap, "-c", _COPY, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = (done.stdout + done.stderr).strip().rpartition("\n")[2]
        if cause.endswith(_NO_ROOM):
            raise SimulatorError(f"there is no room in {image}")
        raise SimulatorError(f"{image} holds no file system that can be used ({cause})")
