"""Run by the unix MicroPython: plays the quiz with its saves on a small littlefs, fills the disk, and prints JSON."""

import json

import vfs

from quiz_app import Quiz
from reckoner_tools.virtual.rig import Rig

BLOCK_BYTES = 4096


class Flash:
    def __init__(self, blocks):
        self.data = bytearray(blocks * BLOCK_BYTES)

    def readblocks(self, block, buffer, offset=0):
        start = block * BLOCK_BYTES + offset
        buffer[:] = self.data[start : start + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        start = block * BLOCK_BYTES + offset
        self.data[start : start + len(buffer)] = buffer

    def ioctl(self, operation, argument):
        return {4: len(self.data) // BLOCK_BYTES, 5: BLOCK_BYTES}.get(operation, 0)


flash = Flash(8)
vfs.VfsLfs2.mkfs(flash, progsize=256)
vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/littlefs")
rig = Rig("/littlefs/saves", build_app=Quiz, reraise=False)
rig.press("ok / 7 wait:1 + buzz4 1")
played = [rig.text(), rig.lit_lamps(), rig.tones, list(rig.pixels())]
saved = rig.device.storage.save("game", {"score": 9, "padding": "x" * 8 * BLOCK_BYTES})
problems = rig.device.storage.problems
rig.power_cycle()
print(json.dumps({"played": played, "saved": saved, "problems": problems, "resumed": rig.text()}))
