"""The keys that go by their place on the keyboard, whatever its layout types there."""

import pygame

from reckoner_tools.simulator.shortcuts import BUZZER_LETTERS

_PLACES = 512  # SDL's number of scancodes
_ALPHABETS = range(0x21, 0x1400)  # Latin to Ethiopic


def place_of(letter: str) -> int:
    """The scancode of the key that has this letter on a US keyboard."""
    return pygame.KSCAN_A + ord(letter.upper()) - ord("A")


BUZZER_PLACES = {place_of(letter): player for player, letter in BUZZER_LETTERS.items()}


def local_letters() -> dict[int, str]:
    """What the present layout has on each player's key."""
    # pygame turns a character into a scancode only when it looks one up in a list of the keys' states.
    places = pygame.key.ScancodeWrapper(range(_PLACES))  # type: ignore[arg-type]
    typed = {int(places[code]): chr(code).upper() for code in _ALPHABETS}
    return {player: typed.get(place, BUZZER_LETTERS[player]) for place, player in BUZZER_PLACES.items()}
