"""`reckoner report`: a lesson at a glance, as a PDF."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

from reckoner_tools.arguments.options import check_output, game_code
from reckoner_tools.classroom.collected import Device, Played, each_once, read_device
from reckoner_tools.classroom.lesson import Lesson
from reckoner_tools.classroom.naming import name_pupils
from reckoner_tools.classroom.roster_csv import add_roster_option, read_roster
from reckoner_tools.classroom.sources import add_source_options, read_each
from reckoner_tools.report.findings import Findings
from reckoner_tools.report.pages import Report
from reckoner_tools.worksheet.paper import Paper


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"example: {parser.prog} --all --output report.pdf"
    add_source_options(parser)
    add_roster_option(parser)
    add = parser.add_argument
    add("--output", type=Path, required=True, metavar="FILE.pdf")
    add("--code", type=game_code, metavar="N", help="the lesson's game code (default: the latest lesson played)")
    add("--keep", type=Path, metavar="FOLDER", help="copy the devices' saves here, and report on all that it holds")
    add("--title", metavar="TEXT", help="the heading of every page (default: the lesson's name)")
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4")


def run(args: argparse.Namespace) -> int:
    check_output(args.output, ".pdf")
    roster = read_roster(args.roster)
    devices, unread = read_each(args, read_device, Device.summary, args.keep)
    if not devices:
        return 1
    games = each_once(devices)
    name_pupils(games, roster)
    findings = Findings(devices, games, roster, args.code)
    following, reason = findings.next_lesson()
    command = _command(following, findings.games, args.roster)
    paper = Paper(args.paper, f"Lesson report: {findings.lesson.title}" if args.title is None else args.title)
    warnings = [f"Not read: {place}." for place in unread]
    warnings += [f"Some of {device.name}'s history was damaged." for device in devices if device.damaged]
    Report(paper, findings).draw(command, reason, warnings)
    paper.save(args.output)
    print(f"Wrote {args.output}\nNext lesson: {command}")
    return 1 if unread else 0


def _command(lesson: Lesson, last_games: Sequence[Played], roster: Path | None) -> str:
    """What sets a lesson for the class that played these games."""
    words = " ".join(lesson.words())
    if all(game.on_page for game in last_games):
        return f"reckoner worksheet lesson {words} --output sheet.pdf"
    named = roster or any(game.listed for game in last_games)
    names = f" --roster {_quoted(roster or Path('class.csv'))}" if named else ""
    return f"reckoner install --all --lesson {words} --worksheet sheet.pdf{names}"


def _quoted(path: Path) -> str:
    """In a way that every system's shell reads alike. A name that has no such way is left for her to fill in."""
    text = path.as_posix()
    if re.fullmatch(r"[\w./:][\w./:-]*", text):
        return text
    return f'"{text}"' if re.fullmatch(r"[\w./:][\w./: '(),&-]*", text) else "class.csv"
