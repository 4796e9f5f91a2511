"""The report's pages. Every mark has a shape as well as a colour, so that it survives a black-and-white printer."""

import time
from collections import Counter
from collections.abc import Callable, Sequence

from reckoner.engine.game import TYPED_SCORE
from reckoner_tools.report.findings import ENOUGH, STRONG, WEAK, Findings, Mark, Need, Pupil, Tally, skill_title
from reckoner_tools.report.flow import Flow
from reckoner_tools.report.mistakes import as_written
from reckoner_tools.wording import counted
from reckoner_tools.worksheet.paper import Box, Paper

_COLOURS = {Mark.FIRST: "#52b083", Mark.LATER: "#cbe7d2", Mark.CLOSE: "#f6d98a", Mark.WRONG: "#e8806c"}
_SIGNS = {Mark.FIRST: "●", Mark.LATER: "½", Mark.CLOSE: "≈", Mark.WRONG: "×"}
_FOOTER = "Made by Reckoner. It names pupils, so keep it as you would a mark book."
_PALE = "#f1f2f4"
_ROW = 6
_NAME_WIDTH = 42
_MOST_COLUMNS = 18
_MOST_MISTAKES = 5
_YEAR_2020 = 26_297_280  # in minutes; a lesson with a lower number was set with no calendar


class Report:
    def __init__(self, paper: Paper, findings: Findings) -> None:
        self._paper, self._found, self._flow = paper, findings, Flow(paper, _FOOTER)

    def draw(self, command: str, reason: str, warnings: Sequence[str]) -> None:
        self._headline(warnings)
        self._flow.heading("Next lesson", reason, 10)
        box = self._flow.take(8)
        self._paper.fill(box, _PALE)
        self._paper.text(box.x + 3, box.y + 5.2, command, 10, width=box.width - 6)
        self._needs()
        self._puzzle_chart()
        self._grid()
        self._mistakes()
        self._skills()

    def _key(self) -> None:
        box = self._flow.take(7)
        x = box.x
        for mark in Mark:
            if mark is not Mark.CLOSE or any(tally[mark] for tally in self._found.by_skill().values()):
                self._cell(Box(x, box.y + 2, 4.5, 4.5), mark)
                self._paper.text(x + 6, box.y + 5.4, mark.value, 8, grey=True)
                x += 11 + self._paper.width(mark.value, 8)
        self._cell(Box(x, box.y + 2, 4.5, 4.5), None)
        self._paper.text(x + 6, box.y + 5.4, "No working entered", 8, grey=True)

    def _cell(self, box: Box, mark: Mark | None) -> None:
        self._paper.fill(box, _COLOURS[mark] if mark else _PALE)
        if mark:
            self._paper.text(
                box.x + box.width / 2,
                box.y + box.height / 2 + 1.2,
                _SIGNS[mark],
                13 if mark is Mark.WRONG else 10,
                align=0.5,
            )

    def _bar(self, box: Box, tally: Tally, whole: int, numbers: bool = True) -> None:
        self._paper.fill(box, _PALE)
        x = box.x
        for mark in Mark:
            if width := box.width * tally[mark] / (whole or 1):
                self._paper.fill(box._replace(x=x, width=width), _COLOURS[mark])
                words = str(tally[mark]) * (width > 3.5)
                self._paper.text(x + width / 2, box.y + box.height / 2 + 1, words * numbers, 8, align=0.5)
                x += width

    def _headline(self, warnings: Sequence[str]) -> None:
        found, paper = self._found, self._paper
        box = self._flow.take(6)
        words = " ".join(found.lesson.words())
        if found.set_minutes > _YEAR_2020:
            words += time.strftime(", set on %d %B %Y", time.localtime(found.set_minutes * 60))
        paper.text(box.x, box.y + 2, words, 10, width=box.width, grey=True)
        tally = found.in_lesson()
        figures = (
            (str(len(found.pupils)), f"played, on {counted(len({pupil.device for pupil in found.pupils}), 'device')}"),
            (_share(tally.solved, tally.total()), "of puzzles tried were solved"),
            (_share(tally[Mark.FIRST], tally.total()), "were right first time"),
            (str(len(found.needs())), "may need help"),
        )
        for (figure, label), tile in zip(figures, self._flow.take(19).split(4, 1, 3), strict=True):
            paper.fill(tile, _PALE)
            paper.text(tile.x + 3, tile.y + 10, figure, 22)
            paper.text(tile.x + 3, tile.y + 15.8, label, 8.5, width=tile.width - 5, grey=True)
        notes = [f"No game from: {'; '.join(found.absent)}."] * bool(found.absent) + list(warnings)
        if not tally:
            notes.append("These games were kept with no workings, so only their scores can be shown.")
        elif unworked := [f"{pupil.name}, {pupil.score}" for pupil in found.pupils if pupil.unworked]:
            notes.append(f"Scored with no workings to show, so judge these by their scores: {'; '.join(unworked)}.")
        if any(game.result.marks & TYPED_SCORE for game in found.games):
            notes.append("Quick scoring and typed scores keep no workings. Install with --contest on to rule them out.")
        self._flow.take(2 * bool(notes))
        for note in notes:
            self._flow.paragraph(note)

    def _needs(self) -> None:
        needs = self._found.needs()
        self._flow.heading("Who needs help", f"Strength under {WEAK:.0%} over {ENOUGH} or more puzzles of a skill", 10)
        if not needs:
            self._flow.paragraph("Nobody stands out.")
        for need in needs:
            box = self._flow.take(10)
            self._paper.rule(box.x, box.y, box.width)
            self._paper.text(box.x, box.y + 4.3, need.pupil.name, 10, width=_NAME_WIDTH)
            self._paper.text(box.x, box.y + 8.3, need.pupil.device, 8, width=_NAME_WIDTH, grey=True)
            for line, (words, points) in enumerate(zip(_need_lines(need), (10, 9), strict=True)):
                room = box.width - _NAME_WIDTH - 3
                self._paper.text(box.right - room, box.y + 4.3 + 4 * line, words, points, width=room, grey=bool(line))

    def _puzzle_chart(self) -> None:
        found = self._found
        keys = [key for key in found.puzzles if found.at_puzzle(key).strength < 1]
        if not keys:
            return
        hardest = sorted(keys, key=lambda key: found.at_puzzle(key).strength)[:8]
        self._flow.heading("The hardest puzzles", "How many pupils", 7 + _ROW * len(hardest))
        for key in hardest:
            box, puzzle = self._flow.take(_ROW), found.puzzles[key]
            numbers = " ".join(map(str, puzzle.numbers))
            words = f"{puzzle.number + 1}.  " + (f"Make {puzzle.target} from {numbers}" if puzzle.target else numbers)
            shared = found.games[0].result.par or puzzle.target  # in a race each table's grids soon differ
            self._paper.text(box.x, box.y + 4, words if shared else f"Grid {puzzle.number + 1}", 10, width=52)
            self._bar(Box(box.x + 55, box.y, box.width - 55, _ROW - 1), found.at_puzzle(key), len(found.pupils))
        self._key()

    def _table(
        self, heads: Sequence[tuple[str, str]], right: Sequence[str], row: Callable[[Pupil, list[Box]], None]
    ) -> None:
        """A row for each pupil, with the headings again on each page. `right` heads narrow columns of figures."""
        paper = self._paper
        for place, pupil in enumerate(self._found.pupils):
            if not self._flow.fits(_ROW) or not place:
                head = self._flow.take(8)
                for (top, bottom), cell in zip(
                    [*heads, *(("", each) for each in right)], _columns(head, len(heads), len(right)), strict=True
                ):
                    paper.text(cell.x + cell.width / 2, head.y + 3, top, 7, 0.5, cell.width, grey=True)
                    paper.text(cell.x + cell.width / 2, head.y + 6.6, bottom, 8, 0.5, cell.width)
            box = self._flow.take(_ROW)
            paper.text(box.x, box.y + 4, pupil.name, 9, width=_NAME_WIDTH - 2)
            row(pupil, _columns(box, len(heads), len(right)))

    def _grid(self) -> None:
        found = self._found
        keys = list(found.puzzles)
        for start in range(0, len(keys) or 1, _MOST_COLUMNS):
            shown = keys[start : start + _MOST_COLUMNS]

            def row(pupil: Pupil, cells: list[Box], shown: list[tuple[int, str]] = shown) -> None:
                for key, cell in zip(shown, cells, strict=False):
                    self._cell(cell, pupil.marks.get(key))
                seconds = pupil.ms // 1000
                figures = pupil.score, str(pupil.hints or ""), f"{seconds // 60}:{seconds % 60:02d}" * bool(seconds)
                for figure, cell in zip(figures, cells[len(shown) :], strict=True):
                    self._paper.text(cell.x + cell.width / 2, cell.y + 4, figure, 8, 0.5, cell.width)

            self._flow.heading("Pupils and puzzles", "Each pupil's first go at each puzzle", self._table_height)
            heads = [(str(number + 1), target) if target else ("", str(number + 1)) for number, target in shown]
            self._table(heads, ("Score", "Hints", "Time"), row)
            self._key()

    @property
    def _table_height(self) -> float:
        """A class that fits on one page is kept on one."""
        return 15 + _ROW * (len(self._found.pupils) if len(self._found.pupils) <= 35 else 5)

    def _mistakes(self) -> None:
        mistakes = self._found.mistakes()[:_MOST_MISTAKES]
        if mistakes:
            self._flow.heading("The commonest mistakes", "The kind is a guess from the numbers", 18 * len(mistakes))
        for mistake, made in mistakes:
            box, paper = self._flow.take(18), self._paper
            paper.rule(box.x, box.y, box.width)
            examples = {pupil.name: attempt for pupil, attempt in reversed(made)}
            paper.text(box.x, box.y + 4.8, mistake.name, 11, width=88)
            paper.text(box.x, box.y + 9.2, mistake.advice, 8, width=88, grey=True)
            self._bar(
                Box(box.x, box.y + 11.5, 50, 4), Tally({Mark.WRONG: len(examples)}), len(self._found.pupils), False
            )
            paper.text(box.x + 52, box.y + 14.6, f"{counted(len(examples), 'pupil')}, {counted(len(made), 'time')}", 9)
            different = {as_written(attempt): name for name, attempt in reversed(examples.items())}
            for line, (working, name) in enumerate(list(different.items())[:3]):
                paper.text(box.x + 93, box.y + 4.8 + 4.8 * line, name, 8.5, width=31, grey=True)
                paper.text(box.x + 126, box.y + 4.8 + 4.8 * line, working, 9.5, width=box.width - 126)

    def _skills(self) -> None:
        tallies, paper = self._found.by_skill(), self._paper
        if not tallies:
            return
        self._flow.heading(
            "Strength by skill", "Puzzles tried, in all the games that the devices keep", 7 + _ROW * len(tallies)
        )
        for name, tally in tallies.items():
            box = self._flow.take(_ROW)
            paper.text(box.x, box.y + 4, skill_title(name), 10)
            paper.text(box.x + 52, box.y + 4, f"{tally.strength:.0%}", 10, align=1)
            self._bar(Box(box.x + 55, box.y, box.width - 55, _ROW - 1), tally, tally.total())
        self._key()
        if len(tallies) == 1:
            return

        def row(pupil: Pupil, cells: list[Box]) -> None:
            for name, cell in zip(tallies, cells, strict=True):
                tally = pupil.skills.get(name, Tally())
                mark = Mark.FIRST if tally.strength >= STRONG else Mark.LATER if tally.strength >= WEAK else Mark.WRONG
                paper.fill(cell, _COLOURS[mark] if tally.total() >= ENOUGH else _PALE)
                paper.text(cell.x + cell.width / 2, cell.y + 3.8, f"{tally.strength:.0%}" * bool(tally), 8, align=0.5)

        note = f"Right first time counts 1, and later or close ½. Grey: under {ENOUGH} puzzles"
        self._flow.heading("Each pupil by skill", note, self._table_height)
        self._table([("", skill_title(name)) for name in tallies], (), row)


def _columns(row: Box, wide: int, narrow: int) -> list[Box]:
    width = min(24, (row.width - _NAME_WIDTH - 13 * narrow) / (wide or 1))
    cells = [Box(row.x + _NAME_WIDTH + place * width, row.y, width - 0.7, _ROW - 0.7) for place in range(wide)]
    start = row.x + _NAME_WIDTH + wide * width
    return cells + [Box(start + 1 + place * 13, row.y, 12, _ROW) for place in range(narrow)]


def _need_lines(need: Need) -> tuple[str, str]:
    pupil = need.pupil
    parts = []
    for name in need.skills[:3]:
        tally = pupil.skills[name]
        parts.append(f"{skill_title(name)} {tally[Mark.FIRST]} of {tally.total()}")
    if parts:
        first = ",  ".join(parts) + " right first time"
    elif pupil.marks:
        first = f"Getting started: tried {counted(len(pupil.marks), 'puzzle')}"
    else:
        return f"Scored {pupil.score}, and entered no working", ""
    for mistake, count in Counter(mistake for mistake, _ in pupil.mistakes).most_common(1):
        example = next(attempt for each, attempt in pupil.mistakes if each == mistake)
        return first, f"Today: {mistake.name.lower()}, {counted(count, 'time')}. {as_written(example)}"
    return first, f"Today: {counted(pupil.hints, 'hint')}, and no wrong working" * bool(pupil.marks)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"
