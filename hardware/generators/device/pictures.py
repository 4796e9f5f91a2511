"""The guide's pictures of the device: both sides of the board, each step of the build, and the finished thing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from hardware.generators.device import gerbers, render, shell, solids
from hardware.generators.device.boards import Board
from hardware.generators.device.kicad import Saved
from hardware.generators.device.render import Place, Print, View
from hardware.generators.device.solids import Solid
from reckoner_tools.manual import portrait
from reckoner_tools.virtual import face
from reckoner_tools.virtual.picture import picture

_FRONT, _BACK = View(0, -22, 38), View(180, -22, 38)
_NEAR_SCREW = face.SCREWS[2]
_WALLS_APART = {"left": (-12, 0), "right": (12, 0), "top": (0, -12), "bottom": (0, 12)}


def pictures(boards: dict[str, Board], saved: dict[str, Saved], order: Path) -> Iterator[tuple[str, bytes]]:
    """By their paths from hardware/. Both sides and the closed device come first.

    The boards are coloured from the Gerbers in `order`.
    """
    game = picture(portrait.frame().pixels, 4, dark="#000000")
    prints = {"picture": Print(game, game, face.PICTURE)}
    for name in ("board", "face", "back", "pod"):
        size = boards[name].shape.outline.bounds[2:]
        colour = solids.BOARD_COLOUR if boards[name].components else face.PLATE_COLOUR
        front, back = (gerbers.surface(order / f"{name}.zip", size, colour, back) for back in (False, True))
        prints[name] = Print(front, back, (0, 0, *size))
    whole, pod = solids.device(boards, saved["board"]), solids.pod(boards["pod"], saved["pod"])

    def only(*names: str) -> list[Solid]:
        return [solid for solid in whole if solid.name in names]

    def lifted(z: float, *names: str) -> list[Solid]:
        return [solid.moved(z=z) for solid in only(*names)]

    def step(number: int, shown: list[Solid], view: View, *labels: tuple[str, Place]) -> tuple[str, bytes]:
        dark = [replace(solid, printed="") if solid.printed == "picture" else solid for solid in shown]
        return f"pictures/step-{number}.png", render.picture(dark, prints, view, labels, 9 if number == 1 else 4)

    delivered = only("board", *(component.name for component in boards["board"].components if component.part.lcsc))
    soldered = delivered + only("Pico", "holder", "screen")
    fixed = soldered + only("caps", "spacers", "posts")
    walls = [solid.moved(x, y) for name, (x, y) in _WALLS_APART.items() for solid in only(name)]
    open_backed = fixed + only("face", "face screws", "left", "right", "top", "bottom")
    closed = [solid for solid in whole if solid.name != "cover"]  # which is clear
    x, y = shell.PICO

    yield "pictures/board-front.png", render.picture(delivered, prints, View(), pixels_per_mm=7)
    yield "pictures/board-back.png", render.picture(delivered, prints, View(180), pixels_per_mm=7)
    yield step(
        9,
        closed,
        View(0, 158, 58),
        ("Power switch", (shell.SWITCH_X - 1, 0, 2.3)),
        ("Strap", (14, 1.6, -8)),
        ("Sockets for pods", (*face.SOCKETS[4], 2.5)),
    )
    yield step(
        1, only("Pico"), View(180, -25, 35), ("Hold BOOTSEL", (x - 3.3, y + 13.4, -7.3)), ("USB", (x, y + 25, -7.4))
    )
    yield step(
        2,
        delivered + lifted(-12, "Pico", "holder"),
        _BACK,
        ("The Pico's USB socket\nat the board's edge", (x, y + 25, -19)),
        ("The holder's legs\ngo in these two holes", (79, 36.7, -1.2)),
    )
    yield step(
        3,
        delivered + only("Pico", "holder") + [solid.moved(y=8, z=6) for solid in only("screen")],
        View(0, 0, 12),
        ("Upper row: GND first\nLower row: VCC first", (38.7, 12.6, 0)),
        ("Foam tape under\nthis edge", (70, 63, 10)),
    )
    yield step(
        4,
        soldered + lifted(10, "caps", "spacers") + lifted(-10, "posts"),
        View(0, -22, 55),
        ("Spacer in front", (*_NEAR_SCREW, 14)),
        ("Post behind", (*_NEAR_SCREW, -15)),
        ("Caps", (*face.BUZZERS[2], 20)),
    )
    yield step(
        5, only("face") + lifted(-6, "cover"), _BACK, ("The clear sheet, on the\nside with no printing", (60, 30, 0.4))
    )
    yield step(
        6,
        fixed + walls + lifted(34, "face") + lifted(44, "face screws"),
        View(0, -22, 52),
        ("Four short screws", (*face.SCREWS[1], 52)),
        ("The bottom wall has\nthe hole for USB", (x + 4, 145.4, -6)),
        ("The sides are alike", (-10.4, 110, -8)),
    )
    yield step(
        7,
        only("back", "back screws", "nuts"),
        View(0, -22, 62),
        ("3 mm of thread\nshows beyond the nut", (*_NEAR_SCREW, -7)),
        ("The side with\nno printing", (60, 60, -14.4)),
    )
    lid = [solid.moved(-95, 0, -4) for solid in only("back", "back screws", "nuts")]
    yield step(8, open_backed + only("cells") + lid, View(180, 0, 30), ("Three AAA cells", (60, 36, -14)))
    lifted_pod = [solid.moved(z={"caps": 8, "foam": -8}.get(solid.name, 0)) for solid in pod]
    labels: Sequence[tuple[str, Place]] = (("Cap", (*face.POD_BUZZER, 18)), ("Foam", (28, 42, -11)))
    yield "pictures/pod.png", render.picture(lifted_pod, prints, View(0, -22, 55), labels, 7)
    beside = [solid.moved(98, 62, shell.BOTTOM + 4) for solid in pod]
    yield "../docs/pictures/device.png", render.picture(closed + beside, prints, View(0, -12, 28), pixels_per_mm=6)
