"""The panel's pixels as a picture."""

from PIL import Image, ImageOps

WIDTH, HEIGHT = 128, 64


def picture(pixels: bytes | bytearray, scale: int = 4, lit: str = "#e8f4ff", dark: str = "#05070d") -> Image.Image:
    """An RGB image of 1,024 bytes in the panel's page order, with each pixel `scale` wide."""
    levels = bytes(255 * (pixels[y // 8 * WIDTH + x] >> y % 8 & 1) for y in range(HEIGHT) for x in range(WIDTH))
    image = ImageOps.colorize(Image.frombytes("L", (WIDTH, HEIGHT), levels), black=dark, white=lit)
    return image.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)
