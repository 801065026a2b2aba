"""Works on a virtual board's `flash.img` directly, which is far quicker than its cable."""

import subprocess

from sim import runtimes

_CHIP = """
import binascii, os, vfs
class Chip:
    def __init__(self, image):
        self.image, self.reads = open(image, 'rb+'), 0
    def readblocks(self, block, into, offset=0):
        self.reads += 1
        self.image.seek(block * 4096 + offset)
        self.image.readinto(into)
    def writeblocks(self, block, data, offset=0):
        self.image.seek(block * 4096 + offset)
        self.image.write(data)
    def ioctl(self, request, block):
        if request == 6:
            self.writeblocks(block, b'\\xff' * 4096)
        return {4: 512, 5: 4096}.get(request, 0)
"""
_WRITE = """
vfs.VfsLfs2.mkfs(chip)
flash = vfs.VfsLfs2(chip)
for folder in folders:
    flash.mkdir(folder)
for path, content in files.items():
    with flash.open(path, 'wb') as file:
        file.write(binascii.unhexlify(content))
"""
_COUNT_READS = """
flash = vfs.VfsLfs2(chip)
chip.reads = 0
for path in paths:
    flash.stat(path)
print(chip.reads)
"""


def write(image, tree):
    """Makes a new image that holds these files, each written in its place."""
    image.write_bytes(b"\xff" * 4096 * 512)
    folders = {path[:at] for path in tree for at, letter in enumerate(path) if letter == "/"}
    files = {path: content.hex() for path, content in tree.items()}
    _run(image, _WRITE, folders=sorted(folders), files=files)


def reads_to_look_up(image, paths):
    return int(_run(image, _COUNT_READS, paths=list(paths)))


def _run(image, code, **values):
    script = image.with_name("script.py")
    script.write_text(f"{_CHIP}chip = Chip({str(image)!r})\nglobals().update({values!r}){code}")
    try:
        return subprocess.check_output(
            [runtimes.micropython_executable(), "-X", "heapsize=16M", script]
        )
    finally:
        script.unlink()
