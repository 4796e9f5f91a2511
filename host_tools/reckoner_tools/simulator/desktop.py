"""The firmware on this computer's own processor."""

import traceback
from contextlib import suppress
from pathlib import Path

from reckoner.link import status
from reckoner_tools.errors import Failure
from reckoner_tools.simulator.frame import Look
from reckoner_tools.virtual.rig import Rig


class Desktop:
    idle_s = 0.02  # shorter than any note

    def __init__(self, folder: Path, code: int | None, seed: int) -> None:
        self.rig = Rig(str(folder), code, seed, reraise=False)

    def run(self, duration_us: int) -> None:
        self.rig.run(duration_us)

    def hurry(self) -> bool:
        device = self.rig.device
        if not (device.loop and device.loop.working):
            return False
        with suppress(Exception):
            device.step()
        if device.error:
            self.rig.run(1)  # which collects the error, and starts the app again
        return True

    def look(self) -> Look:
        app, loop = self.rig.app, self.rig.device.loop
        code_waits = bool(app.game and app.code is not None)
        return Look(bytes(app.canvas.pixels), app.text(), status(app), code_waits, bool(loop and loop.asleep))

    def keep(self) -> None:
        """The firmware writes straight to the folder."""

    def failure(self) -> Failure | None:
        if not self.rig.errors:
            return None
        error = self.rig.errors[0]
        place = traceback.extract_tb(error.__traceback__)[-1]
        return Failure(f"the firmware raised {error!r} in {Path(place.filename).name}, line {place.lineno}")
