"""Reckoner: builds the board and the app, and runs the loop."""

import os
import time

import machine

from reckoner.board.storage import FOLDER
from reckoner.device import Device

device = Device(machine, time, FOLDER, seed=int.from_bytes(os.urandom(4), "big") >> 2)
device.run()
