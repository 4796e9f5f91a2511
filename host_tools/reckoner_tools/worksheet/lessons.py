"""The sheet that has a lesson's puzzles."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from reckoner.engine.dandelion import rules as dandelion_rules
from reckoner.engine.proof import rules as proof_rules
from reckoner.engine.skills import skills
from reckoner_tools.classroom.lesson import Lesson
from reckoner_tools.worksheet import dandelion, proof, puzzles
from reckoner_tools.worksheet.paper import Paper
from reckoner_tools.worksheet.sheets import Sheet, draw_sheets


def sheet_maker(lesson: Lesson) -> Callable[[int], Sheet]:
    """What makes the sheet for a game code."""
    chosen, scopes = lesson.settings, lesson.mode.scopes
    if lesson.skill:
        return partial(_skill_sheet, lesson.skill.name, chosen["difficulty"])
    if "cubes" in scopes:
        numbers = chosen["cubes"], chosen["deal"], chosen["target_seconds"], chosen["rounds"]
        return partial(dandelion.Sheet, dandelion.Options(*numbers, dandelion_rules.rules_of(chosen)))
    if "puzzles" in scopes:
        return partial(proof.PuzzleSheet, chosen["puzzle_cards"], proof_rules.rules_of(chosen))
    return partial(proof.GridSheet, chosen["cards"], proof_rules.rules_of(chosen))


def _skill_sheet(name: str, difficulty: int, code: int) -> Sheet:
    """The skill goes by its name, since another process would be sent a copy, which the dealer does not know."""
    skill = skills.named(name)
    assert skill
    return puzzles.skill_sheet(skill, difficulty, code)


def write_lesson(lesson: Lesson, path: Path) -> None:
    paper = Paper("a4", lesson.title)
    draw_sheets(paper, sheet_maker(lesson), [lesson.code])
    paper.save(path)
