"""A contest between tables: every connected device's scores, in order."""

import time
import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field

from reckoner_tools.classroom.roster import Roster, short_names
from reckoner_tools.simulator.frame import Frame, Press, Standing
from reckoner_tools.simulator.mirror import Mirror
from reckoner_tools.wording import natural_order

_LOOK_S = 1  # how often it looks for devices that have been plugged in
_REST_S = 0.01
_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "GEORGIAN")


@dataclass
class _Table:
    port: str
    size: int = 0
    scores: dict[str, int] = field(default_factory=dict)  # each pupil's latest, which outlasts the game


def _drawable(name: str) -> bool:
    """The window neither reorders nor shapes letters, and its typeface has no Chinese."""
    return all(unicodedata.name(letter, "").startswith(_SCRIPTS) for letter in name if letter.isalpha())


class Leaderboard:
    """A table is known by its label, so it keeps its place when it is unplugged, and on whichever port it returns."""

    rest_s = _REST_S

    def __init__(
        self,
        ports: Callable[[], list[str]],
        roster: Roster | None = None,
        clock_s: Callable[[], float] = time.monotonic,
    ) -> None:
        self._ports, self._roster, self._clock_s = ports, roster, clock_s
        self._mirrors: dict[str, Mirror] = {}
        self._tables: dict[str, _Table] = {}
        self._look_s = clock_s()

    def close(self) -> None:
        for mirror in self._mirrors.values():
            mirror.close()

    def advance(self, presses: Iterable[Press] = (), held: Collection[Press] = ()) -> Frame:
        if self._clock_s() >= self._look_s:
            self._look_s = self._clock_s() + _LOOK_S
            for port in set(self._ports()) - set(self._mirrors):
                self._mirrors[port] = Mirror(port, self._clock_s, read_s=0)
        notices = {port: mirror.advance().notice for port, mirror in self._mirrors.items()}
        heard = {port: mirror.table for port, mirror in self._mirrors.items() if mirror.table and not notices[port]}
        live = set()
        for port, (label, pupils, scores) in sorted(heard.items()):
            name = label or port
            holder = self._tables[name].port if name in self._tables else port
            if holder != port and holder in heard and heard[holder].label == label:
                name = f"{label} ({port})"  # two devices have one label
            table = self._tables.setdefault(name, _Table(port))
            table.port = port
            table.scores |= {self._name(label, score.name): score.points for score in scores}
            table.size = max(pupils, len(table.scores))
            live.add(name)
        trouble = [f"{port}: {notice}" for port, notice in notices.items() if notice and not self._mirrors[port].seen]
        notice = trouble[0] if trouble else "" if self._tables else "Waiting: plug the devices in."
        return Frame(standings=self._standings(live), notice=notice)

    def _name(self, label: str, shown: str) -> str:
        listed = self._roster.at(label) if self._roster and label else []
        shorts = short_names(listed)
        listed = [name if _drawable(name) else short for name, short in zip(listed, shorts, strict=True)]
        if shown == "You":
            return " & ".join(filter(None, listed))
        whole = {f"Player {place}": name for place, name in enumerate(listed, 1)}
        return (whole | dict(zip(shorts, listed, strict=True))).get(shown) or shown

    def _standings(self, live: set[str]) -> tuple[Standing, ...]:
        """Where the tables differ in size, each has its points for one pupil, so that a small table can win."""
        even = len({table.size for table in self._tables.values() if table.size}) <= 1
        points = {
            name: round(sum(table.scores.values()) / (1 if even else table.size or 1), 1)
            for name, table in self._tables.items()
        }
        return tuple(
            Standing(
                1 + sum(other > points[name] for other in points.values()),
                name,
                "   ".join(f"{pupil} {score}" for pupil, score in self._tables[name].scores.items() if pupil),
                f"{points[name]:g}" + " each" * (not even),
                name in live,
            )
            for name in sorted(points, key=lambda name: (-points[name], natural_order(name)))
        )
