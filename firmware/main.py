"""Reckoner: builds the board and the app, and runs the loop."""

import gc
import os
import time

import machine

gc.threshold(48_000)  # type: ignore[attr-defined]  # so that the first code loads close together

from reckoner.board.storage import FOLDER  # noqa: E402
from reckoner.device import Device  # noqa: E402

device = Device(machine, time, FOLDER, seed=int.from_bytes(os.urandom(4), "big") >> 2)
device.run()
