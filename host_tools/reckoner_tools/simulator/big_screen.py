"""The screen, lamps and scores, to be read from the back of a room."""

import pygame

from reckoner_tools.simulator.frame import PLAYERS, Frame
from reckoner_tools.simulator.paint import GLASS, LAMP_LIT, Painter

SIZE = (1280, 720)

CARD, WHITE, FAINT = "#1c2433", "#ffffff", "#9aa6ba"
_PLAYING = "Enter OK  ·  Backspace DEL  ·  Esc MENU  ·  R √  ·  F11 window  ·  Ctrl+Q switches off"
WATCHING = "F11 window or full screen  ·  Esc closes"


def draw(surface: pygame.Surface, frame: Frame, playing: bool, letters: dict[int, str]) -> None:
    paint = Painter(surface, SIZE)
    surface.fill(GLASS)
    paint.panel(frame.pixels, (96, 16, 1088, 544))
    cards = {score.player: (score.name, str(score.points)) for score in frame.scores}
    for player in frame.lamps if cards else PLAYERS:
        cards.setdefault(player, (f"Player {player}", ""))
    pitch = min(250, 1260 / len(cards))
    for place, (player, (name, points)) in enumerate(sorted(cards.items())):
        x = 640 + pitch * (place - (len(cards) - 1) / 2)
        lit = player in frame.lamps
        paint.box(LAMP_LIT if lit else CARD, (x - pitch / 2 + 6, 574, pitch - 12, 112), 14)
        size = min(28, 1.4 * pitch / max(len(name), 1))
        paint.text(name, (x, 598 if points else 626), size, GLASS if lit else WHITE)
        paint.text(points, (x, 650), 64, GLASS if lit else WHITE)
        if playing and player in letters:
            paint.text(letters[player], (x + pitch / 2 - 22, 670), 20, GLASS if lit else FAINT)
    if playing:
        paint.text(frame.notice or _PLAYING, (640, 704), 18, LAMP_LIT if frame.notice else FAINT)
        return
    paint.text(WATCHING, (640, 704), 18, FAINT)
    if frame.notice:
        paint.box(CARD, (64, 150, 1152, 280), 20)
        paint.text(frame.notice, (640, 290), 44, LAMP_LIT, width=1080)
