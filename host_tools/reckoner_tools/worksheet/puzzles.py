"""A page of single puzzles under a worked example: a skill's, or the teacher's own."""

from collections.abc import Sequence
from typing import NamedTuple

from reckoner.engine.dandelion.rules import Rules as HouseRules
from reckoner.engine.expression import pretty
from reckoner.engine.jobs import finish
from reckoner.engine.proof import solver
from reckoner.engine.proof.rules import Rules
from reckoner.engine.skills import skills
from reckoner.engine.skills.practice import PUZZLES
from reckoner.engine.skills.puzzles import puzzle
from reckoner.engine.steps import steps
from reckoner_tools.paths import TABLES
from reckoner_tools.puzzles.dandelion_solver import installed_solver
from reckoner_tools.worksheet import dandelion, proof
from reckoner_tools.worksheet.paper import Box, Paper, code_label

PER_PAGE = 12
_EXAMPLE_MM = 34
_SPARE = 1000  # the index from which examples are dealt
_CUBES = "Use each cube once at most, with + − × ÷ and brackets."


class Question(NamedTuple):
    numbers: Sequence[int]
    target: int | None  # None where an equation is wanted
    answer: str  # in symbols, or empty if there is none
    made: int | None = None  # where the answer only comes near

    @property
    def worked(self) -> str:
        if not self.answer:
            return "None found" if self.target is None else f"Nothing scores for {self.target}"
        if self.target is None:
            return pretty(self.answer).replace("=", " = ")
        near = f", {abs(self.made - self.target)} from {self.target}" if self.made is not None else ""
        return f"{pretty(self.answer)} = {self.target if self.made is None else self.made}{near}"


class Sheet:
    def __init__(
        self,
        label: str,
        task: tuple[str, str],
        footer: str,
        example: Question,
        tip: str,
        questions: Sequence[Question],
        first: int = 1,
    ) -> None:
        self._label, self._task, self._footer, self._example, self._tip = label, task, footer, example, tip
        self._questions = list(enumerate(questions, first))

    def unsolved(self) -> list[int]:
        return [number for number, question in self._questions if not question.answer]

    def draw(self, paper: Paper) -> None:
        page = paper.task_page(self._label, self._task, self._footer)
        self._draw_example(paper, page._replace(height=_EXAMPLE_MM))
        columns = 1 if len(self._questions) <= 4 else 2
        places = page.inset(_EXAMPLE_MM + 4).split(columns, -(-len(self._questions) // columns), 3)
        for (number, question), box in zip(self._questions, places, strict=False):
            if number == self._questions[-1][0]:
                box = box._replace(width=page.right - box.x)
            paper.frame(box)
            paper.text(box.x + 3, box.y + 8.5, str(number), 11, grey=True)
            _draw_question(paper, box.inset(3, 3).after(7), question)
            for line in range(max(1, int(box.height - 16) // 11)):
                paper.rule(box.x + 4, box.bottom - 4 - 11 * line, box.width - 8)

    def _draw_example(self, paper: Paper, box: Box) -> None:
        example = self._example
        paper.fill(box, "#f1f2f4")
        left, right = box.inset(0, 3).split(2, 1, 8)
        paper.text(left.x, box.y + 6, "Worked example", 11)
        _draw_question(paper, left.inset(9), example)
        for line, words in enumerate(paper.wrap(self._tip, 9.5, left.width)[:3]):
            paper.text(left.x, box.y + 23 + 4.2 * line, words, 9.5)
        done = finish(steps(example.answer))[:4]
        for line, step in enumerate(done):
            paper.text(right.x, box.y + 7 + 5 * line, f"Step {line + 1}", 9, grey=True)
            paper.text(right.x + 16, box.y + 7 + 5 * line, step.replace("=", " = "), 11, width=right.width - 16)
        paper.text(right.x, box.y + 9 + 5 * len(done), "Write", 9, grey=True)
        paper.text(right.x + 16, box.y + 9 + 5 * len(done), example.worked, 13, width=right.width - 16)

    def draw_answers(self, paper: Paper) -> None:
        place = paper.answers(self._label, "Other answers may be right too", 6)
        for (number, question), box in zip(self._questions, place.split(3, 4), strict=False):
            paper.text(box.x, box.y + 4, f"{number}.", 10, grey=True)
            paper.text(box.x + 7, box.y + 4, question.worked, 10, width=box.width - 10)


def _draw_question(paper: Paper, box: Box, question: Question) -> None:
    words = "" if question.target is None else f"{'Make' if question.made is None else 'Get near'} {question.target}"
    side = min(9, (box.width - bool(words) * 29) / len(question.numbers))
    for place, number in enumerate(question.numbers):
        paper.tile(
            Box(box.x + place * side, box.y, side - 0.8, 8.2), str(number), min(14 if number < 100 else 11, side * 1.5)
        )
    paper.text(box.right, box.y + 5.8, words, 13, align=1, width=28)


def skill_sheet(skill: skills.Skill, difficulty: int, code: int) -> Sheet:
    """It starts with the puzzles that a device deals, and fills the page with more."""

    def question(index: int) -> Question:
        posed = finish(puzzle(skill, difficulty, code, index))
        made = int(finish(steps(posed.answer))[-1].split("=")[1]) if posed.distance else None
        return Question(posed.numbers, posed.target or None, posed.answer, made)

    questions = [question(index) for index in range(PER_PAGE)]
    taken = [sorted(each.numbers) for each in questions]
    spare = (question(index) for index in range(_SPARE, _SPARE + 50))
    example = next((each for each in spare if sorted(each.numbers) not in taken), None) or question(_SPARE)
    if skill.game == "dandelion":
        task = f"{skill.goal}.", _CUBES + " Cubes can join: 1 and 2 make 12." * (skill.goal != skills.NO_JOINS)
    else:
        signs = "+ − × ÷" + " √" * (skill.goal == skills.ROOT)
        task = f"Make a true equation from the cards. {skill.goal}.", f"Use each card once at most, with {signs}."
    footer = (
        f"A Reckoner deals puzzles 1 to {PUZZLES} in the lesson {skill.name} difficulty={difficulty} code={code:06d}"
    )
    return Sheet(code_label(code), task, footer, example, _tip(skill, difficulty), questions)


def _tip(skill: skills.Skill, difficulty: int) -> str:
    """The device's own, less any sentence about its keys."""
    tips = dict(line.split(": ", 1) for line in (TABLES / "tips.txt").read_text("utf-8").splitlines() if ": " in line)
    sentences = tips.get(f"{skill.name} {difficulty}", "").split("|")[0].replace(". ", ".\n").replace("! ", "!\n")
    return " ".join(each for each in sentences.splitlines() if not any(key in each for key in ("OK", "Press", "[")))


def own_dandelion(puzzles: Sequence[tuple[str, int]], rules: HouseRules) -> list[Sheet]:
    def question(cubes: str, target: int) -> Question:
        ((value, _, working),) = finish(tables.hand(cubes, rules).answers([str(target)]))
        return Question(list(map(int, cubes)), target, working, None if value in (None, target) else value)

    with installed_solver() as tables:
        questions = [question(cubes, target) for cubes, target in puzzles]
        spare = (("3452", 17), ("3452", 23), ("3452", 30), ("3452", 14), ("6432", 12), ("8642", 10), ("2649", 72))
        examples = (question(*each) for each in spare if each not in puzzles)
        example = next((each for each in examples if each.answer and each.made is None), questions[0])
    return _own(dandelion.task(rules), example, "Get close with two cubes, then use another to finish.", questions)


def own_proof(grids: Sequence[list[int]], rules: Rules) -> list[Sheet]:
    def question(grid: list[int]) -> Question:
        return Question(grid, None, finish(solver.hint(grid, rules)) or "")

    task = f"Make a true equation from {rules.min_cards} or more of the cards.", proof.allowed(rules)
    example = question([7, 4, 28, 2, 13, 15, 9][: rules.min_cards + 2])
    return _own(task, example, "Pick a big card. Can some of the others make it?", list(map(question, grids)))


def _own(task: tuple[str, str], example: Question, tip: str, questions: list[Question]) -> list[Sheet]:
    """The puzzles are shared evenly among the pages, so that none is left half empty."""
    pages = -(-len(questions) // PER_PAGE)
    each = -(-len(questions) // pages)
    return [
        Sheet(f"Sheet {page}", task, "", example, tip, questions[start : start + each], start + 1)
        for page, start in enumerate(range(0, len(questions), each), 1)
    ]
