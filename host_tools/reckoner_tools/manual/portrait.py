"""Remake the manual's picture of the window: python -m reckoner_tools.manual.portrait docs/pictures/simulator.png"""

import sys
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from reckoner_tools.simulator import handheld
from reckoner_tools.simulator.desktop import Desktop
from reckoner_tools.simulator.frame import Frame

CODE = 42
KEYS = "2 1 buzz1 buzz2 buzz3 ok wait:6 buzz2 9 ok 4 + 5 ="


def frame() -> Frame:
    with tempfile.TemporaryDirectory() as folder:
        desktop = Desktop(Path(folder), CODE, CODE)
        desktop.rig.press(KEYS)
        return desktop.look().frame()


def portrait() -> Image.Image:
    surface = pygame.Surface(handheld.SIZE)
    handheld.draw(surface, frame())
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")).quantize(128)


if __name__ == "__main__":
    portrait().save(sys.argv[1], optimize=True)
