"""Showing and sounding the time that is left."""

from reckoner.ui import tunes
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.game import Game

_WARNING_S = const(10)
_TICKS_S = const(3)


def seconds(left_ms: int) -> int:
    return (left_ms + 999) // 1000


def sound(left_s: int) -> "tunes.Tune | None":
    """What is heard as a clock reaches this second."""
    if left_s > _TICKS_S:
        return tunes.WARNING if left_s == _WARNING_S else None
    return tunes.TICK if left_s else tunes.TIME_UP


def face(left_ms: int) -> str:
    """Such as 2:05. The last seconds stand out, for a player with the sound off."""
    left = seconds(left_ms)
    return ("[%d:%02d]" if left <= _WARNING_S else "%d:%02d") % divmod(left, 60)


def head_start(game: "Game", head_ms: int) -> str:
    """Whose buzzers are open, and how long it is until the next one opens."""
    starts = [game.head_start_ms(player) for player in range(len(game.seats))]
    first = [player for player, start_ms in enumerate(starts) if start_ms >= head_ms]
    wait_s = seconds(head_ms - max([0] + [start_ms for start_ms in starts if start_ms < head_ms]))
    return "%s first: %d s" % (game.tag(first[0]) if len(first) == 1 else "%d go" % len(first), wait_s)
