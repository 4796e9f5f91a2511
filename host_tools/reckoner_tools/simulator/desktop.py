"""The firmware on this computer's own processor."""

import traceback
from pathlib import Path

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
        return self.rig.hurry()

    def look(self) -> Look:
        return Look(*self.rig.look())

    def keep(self) -> None:
        """The firmware writes straight to the folder."""

    def failure(self) -> Failure | None:
        if not self.rig.errors:
            return None
        error = self.rig.errors[0]
        place = traceback.extract_tb(error.__traceback__)[-1]
        return Failure(f"the firmware raised {error!r} in {Path(place.filename).name}, line {place.lineno}")
