"""Drawing on a surface of any size, in the units of a fixed layout that is centred on it."""

import io
import math
from functools import cache, lru_cache

import pygame
import pymupdf_fonts

from reckoner_tools.virtual.face import Box, Point
from reckoner_tools.virtual.picture import HEIGHT, WIDTH, picture

LAMP_LIT = "#ffd73c"
GLASS = "#000000"


@cache
def _typeface() -> bytes:
    return bytes(pymupdf_fonts.myfont("figbo"))


@lru_cache(maxsize=32)
def _font(size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(io.BytesIO(_typeface()), size)


@lru_cache(maxsize=256)
def _lettering(words: str, size: int, colour: str, width: int) -> pygame.Surface:
    font = _font(size)
    font.align = pygame.FONT_CENTER
    return font.render(words, True, colour, wraplength=width if font.size(words)[0] > width else 0)


@lru_cache(maxsize=1)
def _glass(pixels: bytes, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.image.frombytes(picture(pixels, 1, dark=GLASS).tobytes(), (WIDTH, HEIGHT), "RGB")
    # Enlarging by a whole number and then shrinking a little keeps the pixels sharp and all of one size.
    return pygame.transform.smoothscale(pygame.transform.scale_by(image, math.ceil(size[0] / WIDTH)), size)


class Painter:
    def __init__(self, surface: pygame.Surface, layout: Point) -> None:
        self.surface = surface
        self._scale = min(surface.width / layout[0], surface.height / layout[1])
        self._origin = (pygame.Vector2(surface.size) - pygame.Vector2(layout) * self._scale) / 2

    def to_layout(self, pixel: Point) -> pygame.Vector2:
        return (pygame.Vector2(pixel) - self._origin) / self._scale

    def box(self, colour: str, box: Box, radius: float) -> None:
        pygame.draw.rect(self.surface, colour, self._rect(box), border_radius=round(radius * self._scale))

    def disc(self, colour: str, centre: Point, radius: float) -> None:
        pygame.draw.aacircle(self.surface, colour, self._pixel(centre), radius * self._scale)

    def line(self, colour: str, points: list[Point], width: float) -> None:
        pixels = [self._pixel(point) for point in points]
        pygame.draw.lines(self.surface, colour, False, pixels, max(1, round(width * self._scale)))
        for point in points:
            self.disc(colour, point, width / 2)

    def text(self, words: str, centre: Point, size: float, colour: str, width: float = 2000) -> None:
        """Words that are wider than `width` are wrapped."""
        if words:
            image = _lettering(words, max(4, round(size * self._scale)), colour, round(width * self._scale))
            self.surface.blit(image, image.get_rect(center=self._pixel(centre)))

    def label(self, words: str, start: Point, size: float, colour: str, width: float, align: int = 0) -> None:
        """One line from `start`, or up to it if `align` is 1. It shrinks to fit `width`."""
        if words:
            pixels = max(4, round(size * self._scale))
            pixels = max(4, min(pixels, int(pixels * width * self._scale / (_font(pixels).size(words)[0] or 1))))
            image = _lettering(words, pixels, colour, 1 << 16)
            self.surface.blit(image, self._pixel(start) - (image.width * align, image.height / 2))

    def panel(self, pixels: bytes, box: Box) -> None:
        space = self._rect(box)
        self.surface.blit(_glass(pixels, space.size), space)

    def _pixel(self, point: Point) -> pygame.Vector2:
        return self._origin + pygame.Vector2(point) * self._scale

    def _rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self._pixel(box[:2]), pygame.Vector2(box[2:]) * self._scale)
