"""Tunes, as notes of (hertz, milliseconds). A small piezo is loudest between 1 and 4 kHz."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Tune: TypeAlias = tuple[tuple[int, int], ...]

SLIP = ((330, 70),)
GOOD = ((1319, 70), (1760, 110))
GREAT = ((1047, 70), (1319, 70), (1568, 70), (2093, 160))
FAILED = ((392, 160), (0, 30), (262, 320))
START = ((1568, 120),)
TICK = ((2093, 25),)
WARNING = ((1760, 110), (0, 70), (1760, 110), (0, 70), (1760, 110))
TIME_UP = ((880, 180), (698, 180), (523, 420))
FANFARE = ((1047, 120), (1319, 120), (1568, 120), (2093, 240), (1568, 120), (2093, 420))
PAR = ((1568, 70), (2093, 70), (1568, 70), (2093, 70), (2637, 70), (3136, 220))

# The notes of one chord, so that no two players' tones are close.
CHORD = (1047, 1319, 1568, 2093, 2637, 3136)


def buzz(seat: int) -> "Tune":
    return ((CHORD[seat], 300),)
