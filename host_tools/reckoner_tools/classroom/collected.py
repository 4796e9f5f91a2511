"""A class's games as they are collected: each with its device, its pupils' names and its attempts, and each once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reckoner.board.storage import DAMAGED
from reckoner.engine.records import Result
from reckoner.shapes import LARGE, Damaged, check
from reckoner.ui import catalogue
from reckoner_tools.classroom.attempts import Attempt, read_attempts
from reckoner_tools.classroom.history import results
from reckoner_tools.classroom.lesson import Lesson
from reckoner_tools.classroom.saves import Saves
from reckoner_tools.wording import counted, natural_order


@dataclass
class Played:
    """One game."""

    device: str
    result: Result  # its number is 0 if only its attempts were kept
    names: list[str]  # of each person, or ""
    listed: bool  # the names are the teacher's, and not ones that were chosen on the device
    attempts: list[Attempt]
    on_page: bool = False  # then there are no tables or seats, and a pupil may hand in a new file each week

    @property
    def code(self) -> int | None:
        mode = catalogue.named(self.result.mode)
        return self.result.code if mode and mode.dealt else None

    @property
    def on_paper(self) -> bool:
        """Whether the workings were typed after the thinking was done, so that their times mean nothing."""
        mode = catalogue.named(self.result.mode)
        return bool(mode and "paper" in mode.scopes and self.result.people > 1)

    def lesson(self) -> Lesson | None:
        """The lesson that deals the same game, if its mode is known."""
        mode = catalogue.named(self.result.mode)
        pairs = [pair.partition("=") for pair in self.result.options.split()]
        options = {name: int(value) for name, _, value in pairs if value.isdecimal()}
        return Lesson(mode, options, self.result.code) if mode else None

    def pupil(self, player: int) -> str:
        """A name that tells a person from everybody else in the class."""
        name = self.names[player]
        if name:
            return name if self.listed or self.on_page else f"{name} ({self.device})"
        return self.device + f", Player {self.result.seats[player] + 1}" * (self.result.people > 1)


class Device(NamedTuple):
    name: str
    label: str
    games: list[Played]
    classes: dict[int, dict[str, str]]  # for each lesson's number, the whole names by the short ones
    damaged: bool
    on_page: bool

    def summary(self, code: int | None = None) -> str:
        games = counted(sum(bool(game.result.number) for game in self.games if code in (None, game.code)), "game")
        return f"{self.name}, {games}" + ". Its history was damaged, so some may be missing." * self.damaged


def read_device(name: str, saves: Saves, with_attempts: bool = True) -> Device:
    """The page's attempts are always read, since `each_once` tells its games apart by them."""
    classes, on_page = _classes(saves), saves.signed is not None
    described, attempts = read_attempts(saves) if with_attempts or on_page else ({}, {})
    kept = results(saves)
    serials = {result.serial for result in kept}
    games = []
    for result in [result for serial, result in described.items() if serial not in serials] + kept:
        pupils = classes.get(result.lesson, {})
        names = [pupils.get(short, short) for short in result.names or [""] * result.people]
        if saves.signed and names == [""]:
            names = [saves.signed]
        tried = [attempt for attempt in attempts.get(result.serial, ()) if attempt.player < result.people]
        games.append(Played(name, result, names, bool(pupils), tried, on_page))
    return Device(name, saves.identity().label, games, classes, bool(saves.problems), on_page)


def _classes(saves: Saves) -> dict[int, dict[str, str]]:
    classes = {}
    for entry in saves.entries("lessons"):
        try:
            pupils = check(check(entry, {}).get("pupils"), [[""]])
            classes[check(entry.get("lesson"), LARGE)] = {short: whole for short, whole in pupils if short}
        except (Damaged, ValueError):
            saves.report(DAMAGED)
    return classes


def each_once(devices: Iterable[Device]) -> list[Played]:
    """Every game, by device. Of two readings of one game, the one with more attempts stands."""
    found: dict[tuple[str, int, str, int], list[Played]] = {}
    # Where pupils take turns at one browser, a game belongs to whoever downloaded it first.
    for device in sorted(devices, key=lambda device: len(device.games) * device.on_page):
        for game in device.games:
            result = game.result
            copies = found.setdefault((device.label, result.serial, result.mode, result.code), [])
            same = next((copy for copy in copies if _one_holds_the_other(copy.attempts, game.attempts)), None)
            if same and _progress(game) > _progress(same):
                same.result, same.attempts = result, game.attempts
            elif not same:
                copies.append(game)
    return sorted((game for copies in found.values() for game in copies), key=lambda game: natural_order(game.device))


def _one_holds_the_other(first: Sequence[Attempt], second: Sequence[Attempt]) -> bool:
    return set(first) <= set(second) or set(second) <= set(first)


def _progress(game: Played) -> tuple[int, int, int]:
    return len(game.attempts), game.result.finished, sum(game.result.scores)
