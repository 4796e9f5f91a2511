"""Everything that the board house makes: each piece's shape, parts and printing."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hardware.generators.device import circuit, shell
from hardware.generators.device.circuit import Component
from hardware.generators.device.shell import LENGTH, WIDTH, Shape
from reckoner import keys
from reckoner_tools.virtual import face
from reckoner_tools.virtual.face import Point


class Words(NamedTuple):
    text: str
    at: Point
    height: float = 1.2
    back: bool = False
    degrees: float = 0
    width: float = 0  # of a letter, where it is less than the height


@dataclass(frozen=True)
class Board:
    name: str
    shape: Shape
    components: list[Component] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)
    lines: list[tuple[list[Point], float]] = field(default_factory=list)  # printed, each with its width
    untabbed: tuple[float, float, float, float] | None = None  # the bounds of its copper, where it has tabs


def boards() -> dict[str, Board]:
    every = (
        _circuit_board(),
        _face(),
        _back(),
        Board("side", shell.side(sockets=True)),
        Board("side-two-player", shell.side(sockets=False)),
        # The ends are drawn as they are seen from the bottom of the device, so the top's outside is its back.
        Board("top", shell.top(), words=[Words("STRAP", (28, shell.TOP + 8), 2, back=True)]),
        Board("bottom", shell.bottom(), words=[Words("USB", (shell.PICO[0] - 10, shell.TOP + 6), 2)]),
        Board("pod", shell.pod(), circuit.pod(), [Words("RECKONER", (face.POD_SIZE[0] / 2, 37.5), 2)]),
    )
    return {board.name: board for board in every}


def _circuit_board() -> Board:
    x, y = shell.SCREEN_PINS
    names = ("", "", "SCL", "SDA", "RES", "DC", "CS")
    words = [Words(name, (x - 3.81 + 2.54 * index, y + 6), 1, degrees=90) for index, name in enumerate(names) if name]
    words += [
        Words("GND first >", (x - 11, y)),
        Words("VCC first >", (x - 11, y + 2.54)),
        Words("Read the name of the screen's left pin.", (x, 31), 1.6),
        Words("That chooses its row.", (x, 34.5), 1.6),
        Words("Pico and cell holder go on the other side.", (x, 41), 1.6),
        Words("Pico here", (shell.PICO[0], 104), 1.6, back=True),
        Words("USB this end", (shell.PICO[0], 127), 1.2, back=True),
        Words("Cell holder here", (55, 35), 1.6, back=True),
        Words("+", (75.5, 24), 2, back=True),
    ]
    return Board("board", shell.board(), circuit.device(), words, untabbed=shell.BOARD_BOUNDS)


def _face() -> Board:
    words = [Words("RECKONER", face.NAME, 3), Words("OFF  ON", (shell.SWITCH_X - 1.5, 3), 1.4)]
    for key, (x, y) in face.LEGEND_PLACES.items():
        rows = [] if key == keys.ROOT else face.LEGENDS[key].split()
        for index, line in enumerate(rows):
            height = 4.5 if len(face.LEGENDS[key]) == 1 else 2.8
            at = x, y + 4 * (index - (len(rows) - 1) / 2)
            words.append(Words(line, at, height, width=min(height * 0.9, 5.3 / len(line))))
    words += [Words(str(player), (x, y - 10.5), 4) for player, (x, y) in face.BUZZERS.items()]
    words += [Words(str(player), (abs(x - 6.5), y), 3) for player, (x, y) in face.SOCKETS.items()]
    frames = [shell.rounded(*shell.middle_and_size(box), 1.5) for box in face.KEY_FRAMES.values()]
    lines = [([(x, y) for x, y in frame.exterior.coords], 0.2) for frame in frames]
    # KiCad's own root sign has no bar, and looks like a tick.
    x, y = face.LEGEND_PLACES[keys.ROOT]
    lines.append(([(x - 2.6, y + 0.3), (x - 1.9, y), (x - 1, y + 2.3), (x + 0.1, y - 2.3), (x + 2.7, y - 2.3)], 0.6))
    return Board("face", shell.front(), words=words, lines=lines)


def _back() -> Board:
    lines = (
        "3 x AAA, alkaline or NiMH.",
        "Never 10440 lithium cells.",
        "Change all three together.",
        "",
        "Small parts: not for under-threes.",
        "The sockets are for pods only.",
    )
    words = [Words(line, (WIDTH / 2, 28 + 5 * index), 2.2, back=True) for index, line in enumerate(lines) if line]
    words.append(Words("Name or number:", (WIDTH / 2, LENGTH - 45), 2.2, back=True))
    return Board("back", shell.back(), words=words)
