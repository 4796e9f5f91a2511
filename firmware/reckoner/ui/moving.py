"""Screens that move, and the sparks that they cheer with."""

from reckoner.ui.screen import Screen
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next

_FRAME_MS = const(100)
_BURST_FRAMES = const(6)
# Where sparks fly to, to the right of the middle of a burst. As many fly to the left.
_RAYS = ((8, -1), (7, -4), (7, 3), (4, -5), (4, 4))


def draw_spark(canvas: "Canvas", x: int, y: int) -> None:
    """Its middle is dark, or it would be read as a plus sign."""
    for start in (-2, 1):
        canvas.fill(x + start, y, 2, 1)
        canvas.fill(x, y + start, 1, 2)


def draw_burst(canvas: "Canvas", x: int, y: int, frame: int) -> None:
    """Sparks that fly outwards, in frames counted from 0."""
    for across, down in _RAYS if 0 <= frame < _BURST_FRAMES else ():
        for way in (across, -across):
            draw_spark(canvas, x + way * (frame + 3), y + down * (frame + 3) * 2 // 3)


class Moving(Screen):
    """`frame` counts up to `frames`. No key waits for that, and time never changes the screen for another."""

    frames = _BURST_FRAMES
    frame = age_ms = 0

    def on_tick(self, elapsed_ms: int) -> "Next":
        self.age_ms = min(self.age_ms + elapsed_ms, self.frames * _FRAME_MS)
        if self.frame != self.age_ms // _FRAME_MS:
            self.frame = self.age_ms // _FRAME_MS
            self.app.redraw()
        return None
