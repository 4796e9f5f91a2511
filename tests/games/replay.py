"""Runs on the unix MicroPython: plays a key script, and prints a checksum of the screen after each word."""

import sys
from binascii import crc32

from reckoner_tools.virtual.rig import Rig

rig = Rig(sys.argv[1], int(sys.argv[2]))
for word in sys.stdin.read().split():
    rig.press(word)
    print(crc32(rig.pixels()))
