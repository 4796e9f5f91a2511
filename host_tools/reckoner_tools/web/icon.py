"""The icon for a browser's tab and a phone's home screen."""

import io

from PIL import Image, ImageDraw

from reckoner_tools.virtual import face

_DOTS = 16


def icon_png(size: int) -> bytes:
    image = Image.new("RGB", (_DOTS, _DOTS), face.PLATE_COLOUR)
    box = ImageDraw.Draw(image).rectangle
    box((3, 2, 12, 8), "#05070d")
    for y in (4, 6):
        box((6, y, 9, y), face.PRINT_COLOUR)
    for x, colour in ((3, face.BUZZER_COLOUR), (7, face.KEY_COLOURS["0"]), (11, face.BUZZER_COLOUR)):
        box((x, 11, x + 1, 12), colour)
    image.resize((size, size), Image.Resampling.NEAREST).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
