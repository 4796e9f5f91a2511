"""`reckoner install`: copy the firmware to connected Picos, and set up a class's devices."""

import argparse
import sys
from pathlib import Path

from reckoner_tools.arguments.lesson_words import add_page_option, lesson_help, lesson_lines, parse_lesson
from reckoner_tools.arguments.options import check_output, whole_number
from reckoner_tools.arguments.setting_text import default_settings, parse_settings, settings_listing
from reckoner_tools.classroom.lesson import Lesson
from reckoner_tools.classroom.roster import MOST_SEATS
from reckoner_tools.classroom.roster_csv import add_roster_option, read_roster
from reckoner_tools.errors import Failure, UsageError
from reckoner_tools.remote.labels import check_label, next_number, numbered
from reckoner_tools.remote.pico import on_each
from reckoner_tools.remote.ports import add_port_options, chosen_ports
from reckoner_tools.remote.saves import read_label
from reckoner_tools.remote.setup import Setup, install_on


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"example: {parser.prog} --all --label Table --defaults --set cubes=5 time=45 --contest on"
    add_port_options(parser)
    parser.add_argument(
        "--replace-main",
        action="store_true",
        help="rename another program's main.py, rather than leave that Pico alone",
    )
    group = parser.add_argument_group("setting up a class", "Whatever is not given stays as it is on each device.")
    group.add_argument(
        "--label",
        type=str.strip,
        metavar="TEXT",
        help='the name on the main menu and in results, or "" for none; with --all, a number is added to it',
    )
    group.add_argument(
        "--first-number", type=whole_number(1, 999), metavar="N", help="start the labels' numbers here (default: 1)"
    )
    group.add_argument("--defaults", action="store_true", help="reset the settings, but for the panel's, before --set")
    group.add_argument("--set", nargs="+", action="extend", default=[], metavar="NAME=VALUE", help="change settings")
    group.add_argument("--list-settings", action="store_true", help="show what --set takes, and do nothing else")
    group.add_argument(
        "--contest",
        nargs="?",
        const="on",
        type=str.lower,
        choices=("on", "off"),
        help="on: no help, robots or typed scores, and locked options, until this command turns it off",
    )
    group = parser.add_argument_group("setting a lesson")
    group.add_argument("--lesson", nargs="+", metavar="WORD", help=f"off, or {lesson_help()}")
    add_roster_option(group)
    group.add_argument("--worksheet", type=Path, metavar="FILE.pdf", help="also write the lesson's worksheet")
    add_page_option(group)


def run(args: argparse.Namespace) -> int:
    if args.list_settings:
        print(settings_listing())
        return 0
    settings = (default_settings() if args.defaults else {}) | parse_settings(args.set)
    check_label(args.label or "")
    if args.first_number and not args.label:
        raise UsageError("--first-number needs a --label to add the numbers to")
    lesson, roster = _lesson(args), read_roster(args.roster)
    ports = chosen_ports(args)
    labels, unread = _labels(args, ports)
    seating = {}
    if lesson and roster:
        takes_turns = lesson.mode.seats == 1 or lesson.mode.robots
        seating = roster.seating(labels, MOST_SEATS if takes_turns else lesson.mode.seats)
    if lesson and args.worksheet:
        from reckoner_tools.worksheet.lessons import write_lesson  # its libraries are slow to load

        write_lesson(lesson, args.worksheet)
        print(f"Wrote {args.worksheet}")
    contest = None if args.contest is None else args.contest == "on"
    setup = Setup(args.replace_main, settings, contest, labels, bool(args.lesson), lesson, seating)
    outcomes = install_on([port for port in ports if port not in unread], setup) | unread
    failed = [port for port in ports if isinstance(outcomes[port], Failure)]
    for port in ports:
        verdict, stream = ("FAILED: ", sys.stderr) if port in failed else ("", sys.stdout)
        print(f"{port}: {verdict}{outcomes[port]}", file=stream, flush=True)
    if len(ports) > 1:
        print(f"{len(ports) - len(failed)} of {len(ports)} Picos are ready.")
    if args.label and len(failed) < len(ports):
        print("Each device shows its label on its main menu.")
        if args.all and not failed:
            print(f"For the next batch, add --first-number {next_number(labels.values())}.")
    if roster:
        seated = {name for port in ports if port not in failed for name in seating[port]}
        if waiting := [pupil.name for pupil in roster.pupils if pupil.name not in seated]:
            doubt = " (unless an earlier run set theirs)" if roster.has_devices else ""
            print(f"Not on a device yet: {'; '.join(waiting)}{doubt}")
    if lesson:
        print(*lesson_lines(lesson, args.page), sep="\n")
    return 1 if failed else 0


def _lesson(args: argparse.Namespace) -> Lesson | None:
    if not args.lesson or [word.lower() for word in args.lesson] == ["off"]:
        if args.roster or args.worksheet:
            raise UsageError("--roster and --worksheet belong to a lesson: add --lesson and its name")
        return None
    if args.worksheet:
        check_output(args.worksheet, ".pdf")
    return parse_lesson(args.lesson)


def _labels(args: argparse.Namespace, ports: list[str]) -> tuple[dict[str, str], dict[str, Failure]]:
    """The label that each port is to have, where that matters, and the ports whose label could not be read."""
    numbering, first = args.label and (args.all or args.first_number or len(ports) > 1), args.first_number or 1
    if numbering:
        check_label(f"{args.label} {first + len(ports) - 1}")
    elif args.label is not None:
        return dict.fromkeys(ports, args.label), {}
    present = on_each(ports if numbering or args.roster else [], read_label)
    labels = {port: label for port, label in present.items() if isinstance(label, str)}
    unread = {port: failure for port, failure in present.items() if isinstance(failure, Failure)}
    return numbered(args.label, first, labels) if numbering else labels, unread
