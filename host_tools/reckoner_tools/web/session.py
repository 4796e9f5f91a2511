"""What the page's script talks to: the firmware on the virtual board, in real time. Both ways, the talk is JSON."""

import json
import os
import time
from binascii import b2a_base64

from reckoner.board.storage import Storage
from reckoner_tools.classroom.device_lesson import device_save, set_lesson
from reckoner_tools.errors import UsageError
from reckoner_tools.virtual.pace import ASLEEP, CODE_WAITS, Pace
from reckoner_tools.virtual.rig import Rig, store_settings
from reckoner_tools.web import saves_file
from reckoner_tools.web.link import Link, read_link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_CODE_READY = "Game code %06d will deal your next game."
_FINISH_S = 0.5  # how long a verdict or a deal may take to finish, so that it is saved
_LONGEST_CLOCK_S = 3600
_TURNS_PER_COLLECTION = 100
_DRAW_US = 60_000  # long enough for a turn of the firmware's loop


def fault_in(saves: str) -> str:
    """What is wrong with the text of a saves file, or nothing."""
    try:
        saves_file.unpack(saves)
    except ValueError as error:
        return str(error)
    return ""


def _follow(link: Link, storage: Storage) -> None:
    """Opening the link to the lesson that is already set changes nothing, so the game in play goes on."""
    present = device_save(storage)
    if link.lesson and not link.lesson.is_set(present):
        set_lesson(storage, link.lesson, int(time.time()) // 60, [])
    elif link.ends_lesson and present.get("lesson"):
        set_lesson(storage, None, 0, [])


class Session:
    idle_s = 0.02  # shorter than any note

    def __init__(self, folder: str, saves: str, address: str, seed: int, clock_s: "Callable[[], float]") -> None:
        """`folder` is empty, and `saves` is the text of a sound saves file, or nothing."""
        self._folder = folder
        for name, content in saves_file.unpack(saves).items() if saves else ():
            with open(folder + "/" + name, "wb") as file:
                file.write(content)
        try:
            link, self.link_fault = read_link(address), ""
        except UsageError as error:
            link, self.link_fault = Link(), str(error)
        store_settings(folder, link.settings)
        _follow(link, Storage(folder))
        self.rig = Rig(folder, link.code, seed, reraise=False)
        self._pace = Pace(self, clock_s)
        self._clock_s = clock_s
        self._paused_s: float | None = None
        self._turns = 0
        self._glass: tuple[int, bool] | None = None

    def turn(self, events: str) -> str:
        """Takes `[[[seconds, press], ...], [held, ...]]`, and gives what there is to see and hear."""
        rig, fingers = self.rig, self._pace.fingers
        rest_s = self._pace.turn(*json.loads(events))
        if not rig.running:
            raise rig.errors[0]
        self._turns += 1
        if self._turns % _TURNS_PER_COLLECTION == 0:
            rig.device.collect()  # this MicroPython doubles a full heap, and collects only afterwards
        board = rig.board
        frame: dict[str, Any] = {
            "restMs": rest_s * 1000,
            "busy": fingers.moving or rig.busy(),
            "down": list(fingers.down),
            "lamps": rig.lit_lamps(),
            "hertz": board.hertz,
            "duty": board.duty,
        }
        glass = board.panel.data_bytes, board.panel.lit
        if glass != self._glass:
            self._glass = glass
            frame["screen"] = self._screen()
        return json.dumps(frame)

    def pause(self) -> None:
        """The page is out of sight, and may be about to close. No turn comes until it carries on."""
        rig = self.rig
        now_s = self._clock_s()
        self._paused_s = now_s if self._paused_s is None else self._paused_s
        while rig.busy() and self._clock_s() < now_s + _FINISH_S and rig.hurry():
            pass
        if rig.app and rig.app.pause():
            rig.run(_DRAW_US)
        self.keep()

    def keep(self) -> None:
        """Save the game as it stands, with its clock and whatever is half typed."""
        app = self.rig.app
        if app and not app.busy:
            app.saver.flush()

    def carry_on(self) -> None:
        """The page is back, and the time for which it was away does not count, except in a contest."""
        app = self.rig.app
        if app and app.limits.contest and self._paused_s is not None:
            self.rig.machine.time.advance(round(min(self._clock_s() - self._paused_s, _LONGEST_CLOCK_S) * 1e6))
        self._paused_s = None
        self._pace.carry_on()

    def saves(self) -> str:
        files = {}
        for name in os.listdir(self._folder):
            with open(self._folder + "/" + name, "rb") as file:
                files[name] = file.read()
        return saves_file.pack(files)

    # What the pace asks of it.

    def run(self, duration_us: int) -> None:
        loop = self.rig.device.loop
        if duration_us and loop and loop.working:
            # A slice can take longer here than on a Pico, so the time that has passed is one slice's, not many.
            self.rig.machine.time.advance(duration_us - 1)
            duration_us = 1
        self.rig.run(duration_us)

    def hurry(self) -> bool:
        return self.rig.hurry()

    def _screen(self) -> "dict[str, Any]":
        pixels, text, status, code_waits, asleep = self.rig.look()
        code = self.rig.app.code
        notice = "" if code is None else (CODE_WAITS if code_waits else _CODE_READY) % code
        return {
            "pixels": b2a_base64(bytes(len(pixels)) if asleep else pixels).decode(),
            "text": "" if asleep else text,
            "scores": json.loads(status)[1],
            "notice": ASLEEP if asleep else notice,
            "linkSpent": code is None,
        }
