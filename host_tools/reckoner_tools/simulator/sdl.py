"""Starting the parts of pygame that a computer may not have the hardware for."""

import os
from collections.abc import Callable

import pygame


def start(init: Callable[[], object]) -> bool:
    """Whether `init` worked. The system's libraries print a screenful about a missing device, which is held back."""
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        init()
    except pygame.error:
        return False
    finally:
        os.dup2(saved, 2)
        os.close(saved)
    return True


def has_display() -> bool:
    # With no display, SDL falls back on a driver that shows nothing.
    return start(pygame.display.init) and pygame.display.get_driver() not in ("offscreen", "dummy")
