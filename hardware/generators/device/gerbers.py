"""The zipped Gerber and drill files of a board, and what gerbv, which shares no code with KiCad, makes of them."""

import io
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path

from PIL import Image

from reckoner_tools.virtual.face import Point

PIXELS_PER_MM = 16
_MM_PER_INCH = 25.4
_DATED_LINE = re.compile(rb"^(G04|;).*(Date| date ).*\n", re.MULTILINE)


def to_zip(files: dict[str, bytes]) -> bytes:
    """With no dates in it, so that the same board gives the same bytes."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, _DATED_LINE.sub(b"", content), zipfile.ZIP_DEFLATED)
    return output.getvalue()


def layer(archive: Path, ending: str, size: Point) -> Image.Image:
    """The file whose name ends so, white on black and seen from the front, from the origin out to `size`."""
    pixels = [round(length * PIXELS_PER_MM) for length in size]
    with zipfile.ZipFile(archive) as files, tempfile.TemporaryDirectory() as folder:
        (name,) = (name for name in files.namelist() if name.endswith(ending))
        command = ["gerbv", "--export=png", "--border=0", "--origin=0x0", "--background=#000000"]
        command += ["--foreground=#ffffffff", f"--dpi={PIXELS_PER_MM * _MM_PER_INCH}", f"--output={folder}/layer.png"]
        command += [
            "--window_inch={:f}x{:f}".format(*((count + 0.01) / PIXELS_PER_MM / _MM_PER_INCH for count in pixels))
        ]
        subprocess.run([*command, files.extract(name, folder)], check=True, capture_output=True)
        return Image.open(f"{folder}/layer.png").convert("L")


def surface(archive: Path, size: Point, colour: str, back: bool) -> Image.Image:
    """One side as it comes from the board house. The back too is seen from the front, through the board."""
    copper, bare, printed = (layer(archive, f".g{'b' if back else 't'}{kind}", size) for kind in "lso")
    picture = Image.new("RGB", copper.size, colour)
    picture.paste(picture.point(lambda level: level * 1.25 + 8), mask=copper)
    picture.paste("white", mask=printed)
    picture.paste("#d5d7d2", mask=Image.composite(copper, bare, bare))
    return picture
