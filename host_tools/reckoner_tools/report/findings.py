"""What a class's games show: how each pupil did at each puzzle and skill, who needs help, and what to set next."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from statistics import median
from typing import NamedTuple

from reckoner.engine.dandelion.rules import EXACT
from reckoner.engine.dandelion.solver import Solver
from reckoner.engine.game import TYPED_SCORE
from reckoner.engine.jobs import finish
from reckoner.engine.rng import CODES
from reckoner.engine.skills import skills
from reckoner.ui import catalogue
from reckoner_tools.classroom.attempts import ANYBODY, Attempt, Puzzle
from reckoner_tools.classroom.collected import Device, Played
from reckoner_tools.classroom.lesson import Lesson, skill_lesson
from reckoner_tools.classroom.roster import Roster
from reckoner_tools.errors import Failure
from reckoner_tools.puzzles.dandelion_solver import installed_solver
from reckoner_tools.report.mistakes import Mistake, is_typing, mistake_in

ENOUGH = 3  # puzzles of a skill, before anything is said about it
WEAK, STRONG = 0.5, 0.75
PROOF = "proof"  # stands for the skill of a Proof game's grid, which has many answers


class Mark(Enum):
    FIRST = "Right first time"
    LATER = "Right after a miss or a hint"
    CLOSE = "Close"
    WRONG = "Not solved"


class Tally(Counter[Mark]):
    @property
    def solved(self) -> int:
        return self[Mark.FIRST] + self[Mark.LATER]

    @property
    def strength(self) -> float:
        """From 0 to 1. A puzzle counts in full if it was right first time, and half if later or close."""
        return (self[Mark.FIRST] + (self[Mark.LATER] + self[Mark.CLOSE]) / 2) / (self.total() or 1)


@dataclass
class Pupil:
    name: str
    device: str
    score: str = ""
    unworked: bool = False  # no working accounts for some of the score, as after quick scoring
    hints: int = 0
    ms: int = 0
    marks: dict[tuple[int, str], Mark] = field(default_factory=dict)  # in the lesson, by puzzle's number and target
    skills: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))  # in every game that is kept
    mistakes: list[tuple[Mistake, Attempt]] = field(default_factory=list)  # in the lesson


class Need(NamedTuple):
    pupil: Pupil
    skills: list[str]  # the weakest first


class Findings:
    """The lesson is the one with `code`, or else the latest that was played."""

    def __init__(self, devices: Sequence[Device], games: Sequence[Played], roster: Roster | None, code: int | None):
        self.games = _lesson_games(games, code)
        lesson = min(self.games, key=lambda game: len(game.result.options)).lesson()  # quick only if all were
        assert lesson
        self.lesson = lesson
        self.set_minutes = max(game.result.lesson for game in self.games)
        self.puzzles: dict[tuple[int, str], Puzzle] = {}
        self._pupils: dict[str, Pupil] = {}
        for game in self.games:
            self._mark_lesson(game)
        self.puzzles = dict(sorted(self.puzzles.items()))
        for game in games if code is None and not self.set_minutes else ():  # in free play, everybody's games tell
            for name in map(game.pupil, range(game.result.people)):
                self._pupils.setdefault(name, Pupil(name, game.device))
        self.pupils = list(self._pupils.values())
        # With no names, a device's other games may be another class's.
        own = {id(game) for game in self.games}
        self._mark_skills(game for game in games if id(game) in own or any(game.names) or not self.set_minutes)
        expected = [pupil.name for pupil in roster.pupils] if roster else self._seated(devices)
        present = {part for name in self._pupils for part in (name, *name.split(" & "))}
        self.absent = [name for name in dict.fromkeys(expected) if name not in present]

    def _seated(self, devices: Sequence[Device]) -> list[str]:
        latest = [device.classes[max(device.classes)] for device in devices if device.classes]
        newer = any(max(device.classes, default=0) > self.set_minutes + 60 for device in devices)
        return [] if newer else [name for pupils in latest for name in pupils.values()]

    def _mark_lesson(self, game: Played) -> None:
        """Whoever plays it again has seen its answers, so the first go at each puzzle is the one that counts."""
        result = game.result
        by_puzzle = _by_puzzle(game)
        for player in range(result.people):
            pupil = self._pupils.setdefault(game.pupil(player), Pupil(game.pupil(player), game.device))
            if not (pupil.marks or pupil.unworked):
                pupil.score = f"{result.scores[player]}" + f" of {result.par}" * bool(result.par)
                worked = [max(each.points for each in tried) for (who, _), tried in by_puzzle.items() if who == player]
                pupil.unworked = result.scores[player] > sum(worked) and bool(result.marks & TYPED_SCORE or not worked)
        for (player, puzzle), attempts in by_puzzle.items():
            pupil, key = self._pupils[game.pupil(player)], (puzzle.number, puzzle.target)
            if key not in pupil.marks:
                self.puzzles.setdefault(key, puzzle)
                pupil.marks[key] = mark_for(attempts)
                pupil.hints += sum(attempt.is_hint for attempt in attempts)
                pupil.ms += 0 if game.on_paper else sum(attempt.ms for attempt in attempts)
                pupil.mistakes += [(mistake_in(each), each) for each in attempts if each.is_try and not each.right]

    def _mark_skills(self, games: Iterable[Played]) -> None:
        seen = set()
        with installed_solver() as solver:
            needed = cache(lambda cubes, target: _skill_needed(solver, cubes, target))
            for game in games:
                names = [game.pupil(player) for player in range(game.result.people)]
                for (player, puzzle), attempts in _by_puzzle(game).items():
                    pupil = self._pupils.get(names[player])
                    if pupil and (once := (pupil.name, game.result.code, puzzle)) not in seen:
                        seen.add(once)
                        skill = puzzle.skill or (PROOF if not puzzle.target else "")
                        skill = skill or ("near" if 0 < attempts[-1].most < EXACT else "")
                        pupil.skills[skill or needed(puzzle.numbers, int(puzzle.target))][mark_for(attempts)] += 1

    def at_puzzle(self, key: tuple[int, str]) -> Tally:
        return Tally(pupil.marks[key] for pupil in self.pupils if key in pupil.marks)

    def in_lesson(self) -> Tally:
        return Tally(mark for pupil in self.pupils for mark in pupil.marks.values())

    def by_skill(self) -> dict[str, Tally]:
        """In the order in which they are taught."""
        found: dict[str, Tally] = defaultdict(Tally)
        for pupil in self.pupils:
            for name, tally in pupil.skills.items():
                found[name].update(tally)
        return {name: found[name] for name in [*(skill.name for skill in skills.SKILLS), PROOF] if name in found}

    def needs(self) -> list[Need]:
        """The weakest pupil first. Somebody who tried next to nothing is there too, with no skill named."""
        needs = []
        usual = median(ENOUGH if pupil.unworked else len(pupil.marks) for pupil in self.pupils if pupil.score)
        for pupil in self.pupils:
            weak = [name for name, tally in pupil.skills.items() if tally.total() >= ENOUGH and tally.strength < WEAK]
            if weak or (pupil.score and not pupil.unworked and len(pupil.marks) < min(ENOUGH, usual)):
                needs.append(Need(pupil, sorted(weak, key=lambda name: pupil.skills[name].strength)))
        return sorted(
            needs, key=lambda need: min((need.pupil.skills[name].strength for name in need.skills), default=1)
        )

    def mistakes(self) -> list[tuple[Mistake, list[tuple[Pupil, Attempt]]]]:
        """The kind that most pupils made comes first."""
        found = defaultdict(list)
        for pupil in self.pupils:
            for mistake, attempt in pupil.mistakes:
                found[mistake].append((pupil, attempt))
        return sorted(found.items(), key=lambda item: (-len({pupil.name for pupil, _ in item[1]}), -len(item[1])))

    def next_lesson(self) -> tuple[Lesson, str]:
        """With the reason for it. Its code is new, but the same games always give the same one."""
        code = (self.lesson.code * 31 + 104_729) % CODES
        skill, strength = self.lesson.skill, self.in_lesson().strength
        if not skill:
            tallies = {name: tally for name, tally in self.by_skill().items() if tally.total() >= ENOUGH}
            if not tallies:
                return Lesson(self.lesson.mode, self.lesson.options, code), "The same again, with new numbers."
            name = min(tallies, key=lambda name: tallies[name].strength)
            weakest = skills.named("equations" if name == PROOF else name)
            assert weakest
            difficulty = 1 + (tallies[name].strength >= WEAK) + (tallies[name].strength >= STRONG)
            return skill_lesson(weakest, difficulty, code), f"The class was weakest at {skill_title(name).lower()}."
        difficulty = self.lesson.settings["difficulty"]
        if strength < WEAK and difficulty > 1:
            return skill_lesson(skill, difficulty - 1, code), "The class found this hard, so go one step easier."
        if strength < STRONG or (difficulty == skills.DIFFICULTIES and skill is skills.SKILLS[-1]):
            return skill_lesson(skill, difficulty, code), "The same again, with new numbers, to make it secure."
        if difficulty < skills.DIFFICULTIES:
            return skill_lesson(skill, difficulty + 1, code), "The class is ready for one step harder."
        return skill_lesson(
            skills.SKILLS[skills.SKILLS.index(skill) + 1], 1, code
        ), "The class is ready for a new skill."


def skill_title(name: str) -> str:
    skill = skills.named(name)
    return skill.title if skill else "Finding equations"


def mark_for(attempts: Sequence[Attempt]) -> Mark:
    """One pupil's attempts at one puzzle, in order. A slip of the keys is not held against them."""
    counted = [attempt for attempt in attempts if not is_typing(attempt)]
    if any(attempt.right for attempt in counted):
        return Mark.FIRST if counted[0].right else Mark.LATER
    return Mark.CLOSE if any(attempt.points for attempt in counted) else Mark.WRONG


def _by_puzzle(game: Played) -> dict[tuple[int, Puzzle], list[Attempt]]:
    """Quick scoring logs the results that are typed, and not the hits, so those would show a pupil at their worst."""
    found = defaultdict(list)
    for attempt in game.attempts:
        if attempt.player != ANYBODY and not (game.result.marks & TYPED_SCORE and attempt.working.isdigit()):
            found[attempt.player, attempt.puzzle].append(attempt)
    return found


def _lesson_games(games: Sequence[Played], code: int | None) -> list[Played]:
    """Where no lesson was set, the deal that most devices played stands for one."""
    groups = defaultdict(list)
    for game in games:
        if catalogue.named(game.result.mode) and code in (None, game.code):
            # A table may switch quick scoring on in mid-game, and has the same puzzles still.
            options = frozenset(game.result.options.split()) - {"quick=1"}
            groups[game.result.mode, options, game.code].append(game)
    if not groups:
        raise Failure("no game has been played" + (f" with the code {code:06d}" if code is not None else ""))

    def weight(group: list[Played]) -> tuple[int, int, int]:
        results = [game.result for game in group]
        latest = max(result.lesson for result in results), max(result.number for result in results)
        return latest[0], len({game.device for game in group}), latest[1]

    chosen = max(groups.values(), key=weight)
    last: dict[str, int] = {}  # an earlier class may have had the same lesson
    for game in chosen:
        last[game.device] = max(last.get(game.device, 0), game.result.lesson)
    return [game for game in chosen if game.result.lesson == last[game.device]]


def _skill_needed(solver: Solver, cubes: tuple[int, ...], target: int) -> str:
    """For a target in a game of Dandelion: the hardest thing in its simplest working."""
    if target >= 100:
        return "hundreds"
    hand = solver.hand("".join(map(str, cubes)))
    if not hand.reaches(target):
        return "near"
    working = finish(hand.working(target))
    signs = ((r"\(", "brackets"), ("/", "dividing"), (r"\*", "times"), (r"\d\d", "joining"), ("", "adding"))
    return next(name for sign, name in signs if re.search(sign, working))
