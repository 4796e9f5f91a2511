"""The window: the handheld or the big screen, and the keyboard and mouse that work it."""

from typing import Self

import pygame

from reckoner_tools.puzzles.notation import plain
from reckoner_tools.simulator import big_screen, handheld, standings
from reckoner_tools.simulator.frame import Frame, Press
from reckoner_tools.simulator.keyboard import BUZZER_PLACES, local_letters, place_of
from reckoner_tools.simulator.shortcuts import SHORTCUTS

_MOUSE = -1
_SHARE_OF_DESKTOP = 0.88
_CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Window:
    def __init__(self, full: bool, playing: bool) -> None:
        """A window that is not for `playing` shows the big screen at any size."""
        self.closed = False
        self._full = full
        self._playing = playing
        self._frame = Frame()
        self._held: dict[int, Press] = {}  # by the scancode or mouse button that holds it
        self._typing: int | None = None  # the key whose character comes next

    def __enter__(self) -> Self:
        pygame.display.init()
        width, height = handheld.SIZE if self._playing else big_screen.SIZE
        desktop = pygame.display.get_desktop_sizes()[0]
        scale = min(1, _SHARE_OF_DESKTOP * desktop[0] / width, _SHARE_OF_DESKTOP * desktop[1] / height)
        self._size = round(width * scale), round(height * scale)
        # With no window manager, as on a kiosk, a window stays the size that it was made.
        self._window = pygame.Window("Reckoner", desktop if self._full else self._size, resizable=True)
        self._window.minimum_size = (400, 300)
        self._letters = local_letters()
        self._fit()
        return self

    def __exit__(self, *_: object) -> None:
        self._window.destroy()
        pygame.display.quit()

    @property
    def held(self) -> set[Press]:
        return set(self._held.values())

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def show(self, frame: Frame) -> None:
        self._frame = frame
        if frame.standings is not None:
            standings.draw(self.surface, frame)
        elif self._big:
            big_screen.draw(self.surface, frame, self._playing, self._letters)
        else:
            handheld.draw(self.surface, frame, self._letters)
        self._window.flip()

    def wait(self, timeout_s: float) -> list[Press]:
        events = pygame.event.get()
        if timeout_s and not events:
            events = [pygame.event.wait(max(1, round(timeout_s * 1000))), *pygame.event.get()]
        return [press for event in events if (press := self._handle(event)) is not None]

    @property
    def _big(self) -> bool:
        return self._full or not self._playing

    def _fit(self) -> None:
        if self._full:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self._window.size = self._size
        pygame.mouse.set_visible(not self._full)
        self.show(self._frame)

    def _handle(self, event: pygame.event.Event) -> Press | None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.closed = True
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                self.show(self._frame)
            case pygame.KEYMAPCHANGED:
                self._letters = local_letters()
                self.show(self._frame)
            case pygame.KEYDOWN:
                return self._key_down(event.key, event.scancode, event.mod)
            # Only the text knows the keyboard's layout. A held key repeats its text, but not its KEYDOWN.
            case pygame.TEXTINPUT if self._typing is not None:
                place, self._typing = self._typing, None
                return self._hold(place, SHORTCUTS.get(plain(event.text).lower()))
            case pygame.KEYUP:
                self._held.pop(event.scancode, None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT and not self._big:
                return self._hold(_MOUSE, handheld.press_at(self.surface, event.pos))
            case pygame.MOUSEBUTTONUP:
                self._held.pop(_MOUSE, None)
        return None

    def _key_down(self, key: int, place: int, modifiers: int) -> Press | None:
        self._typing = None
        name = pygame.key.name(key)  # empty for a letter of another alphabet
        if not name or (name == ";" and place == place_of("q")):  # Greek has no letter there
            name = next((letter for letter in "qrx" if place == place_of(letter)), "")
        # Windows reports AltGr, which types signs, as Ctrl with the right Alt.
        typing_a_sign = modifiers & (pygame.KMOD_RALT | pygame.KMOD_MODE)
        if modifiers & _CONTROL and not typing_a_sign:
            self.closed |= name == "q"
        elif name == "escape" and not self._playing:
            self.closed = True
        elif name == "f11":
            self._full = not self._full
            self._fit()
        elif place in BUZZER_PLACES and not typing_a_sign:
            return self._hold(place, BUZZER_PLACES[place])
        elif name.isalpha() and name in SHORTCUTS and not (typing_a_sign and len(name) == 1):
            return self._hold(place, SHORTCUTS[name])
        else:
            self._typing = place
        return None

    def _hold(self, holder: int, press: Press | None) -> Press | None:
        if press is not None:
            self._held[holder] = press
        return press
