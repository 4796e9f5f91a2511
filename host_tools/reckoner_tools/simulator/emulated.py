"""The compiled firmware on the emulated RP2040, whose flash is filled from a folder of saves and copied back."""

from pathlib import Path

from reckoner.board.storage import FOLDER
from reckoner_tools.emulator.rig import EmulatedRig
from reckoner_tools.errors import Failure
from reckoner_tools.image.flash import BLOCK_BYTES, BOARDS, FLASH_ADDRESS, filesystem
from reckoner_tools.simulator.frame import Look

_STEP_US = 1000
# The pixels are read from the chip's memory, which may have no room for a copy of them.
_LOOK = (
    "__import__('uctypes').addressof(app.canvas.pixels), app.text(), __import__('reckoner.link').link.status(app), "
    "bool(app.game and app.code is not None), device.loop.asleep"
)


class Emulated:
    idle_s = 0.15  # each turn of the firmware's loop is dear to emulate

    def __init__(self, folder: Path, code: int | None, seed: int, uf2: Path) -> None:
        self._folder = folder
        self._kept = {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
        files = {f"{FOLDER}/{name}": content for name, content in self._kept.items()}
        self.rig = EmulatedRig(uf2, code, seed, reraise=False, files=files)

    def run(self, duration_us: int) -> None:
        rig = self.rig
        rig.run(min(duration_us, _STEP_US))
        if rig.resting and duration_us > 2 * _STEP_US and not (rig.board.hertz or rig.board.keys_down):
            rig.chip.mcu.clock.tick((duration_us - 2 * _STEP_US) * 1000)

    def hurry(self) -> bool:
        return False

    def look(self) -> Look:
        address, *rest = self.rig.evaluate(_LOOK)
        return Look(bytes(map(self.rig.chip.mcu.read_uint8, range(address, address + 1024))), *rest)

    def keep(self) -> None:
        layout = BOARDS["pico"]
        start = layout.filesystem_address - FLASH_ADDRESS
        disk = filesystem(bytearray(self.rig.chip.mcu.flash[start : start + layout.blocks * BLOCK_BYTES]))
        disk.mount()
        for name in disk.listdir(FOLDER):
            with disk.open(f"{FOLDER}/{name}", "rb") as file:
                content = file.read()
            if content and content != self._kept.get(name):
                (self._folder / name).write_bytes(content)
                self._kept[name] = content

    def failure(self) -> Failure | None:
        return self.rig.errors[0] if self.rig.errors else None
