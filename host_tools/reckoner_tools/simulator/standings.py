"""The leaderboard, to be read from the back of a room."""

import pygame

from reckoner_tools.simulator.big_screen import CARD, FAINT, SIZE, WATCHING, WHITE
from reckoner_tools.simulator.frame import Frame
from reckoner_tools.simulator.paint import GLASS, LAMP_LIT, Painter


def draw(surface: pygame.Surface, frame: Frame) -> None:
    paint, standings = Painter(surface, SIZE), frame.standings or ()
    surface.fill(GLASS)
    paint.text("Leaderboard", (640, 32), 38, WHITE)
    columns = 1 + (len(standings) > 8) + (len(standings) > 20)
    rows = -(-len(standings) // columns)
    width, height = min(900, 1240 / columns), min(100, 620 / (rows or 1))
    for index, standing in enumerate(standings):
        x, y = 640 + width * (index // rows - columns / 2) + 6, 66 + height * (index % rows)
        leads = standing.place == 1 and standings[-1].place > 1
        ink = GLASS if leads else WHITE if standing.connected else FAINT
        paint.box(LAMP_LIT if leads else CARD, (x, y, width - 12, height - 6), 12)
        middle, room = y + height / 2 - 3, width - height * 3.2
        paint.text(str(standing.place), (x + height * 0.45, middle), height * 0.5, ink)
        words = standing.table + "  (unplugged)" * (not standing.connected)
        paint.label(words, (x + height, middle - height * 0.2 * bool(standing.pupils)), height * 0.38, ink, room)
        paint.label(standing.pupils, (x + height, middle + height * 0.22), height * 0.28, ink, room)
        paint.label(standing.points, (x + width - 28, middle), height * 0.62, ink, height * 1.8, align=1)
    paint.text(frame.notice or WATCHING, (640, 704), 18, LAMP_LIT if frame.notice else FAINT)
