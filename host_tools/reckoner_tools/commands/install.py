"""`reckoner install`: copy the firmware to connected Picos, and set up a class's devices."""

import argparse
import sys
import threading
import time
from collections.abc import Mapping
from pathlib import Path

from tqdm import tqdm

from reckoner import __version__
from reckoner.engine.settings import accept, changes
from reckoner_tools.arguments.lesson_words import add_page_option, lesson_help, lesson_lines, parse_lesson
from reckoner_tools.arguments.options import check_output, whole_number
from reckoner_tools.arguments.setting_text import default_settings, parse_settings, settings_listing
from reckoner_tools.classroom.lesson import Lesson, device_save, set_lesson
from reckoner_tools.classroom.roster import MOST_SEATS, Roster, add_roster_option, read_roster, short_names
from reckoner_tools.classroom.saves import Identity
from reckoner_tools.errors import Failure, UsageError
from reckoner_tools.image.compiler import firmware_files
from reckoner_tools.remote.installer import Update
from reckoner_tools.remote.labels import check_label, next_number, numbered
from reckoner_tools.remote.pico import Pico, on_each
from reckoner_tools.remote.ports import add_port_options, chosen_ports
from reckoner_tools.remote.saves import PicoSaves, read_label
from reckoner_tools.wording import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"example: {parser.prog} --all --label Table --defaults --set cubes=5 time=45 --contest on"
    add_port_options(parser, many=True)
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
    seating: dict[str, list[str]] = {}
    if lesson and roster:
        present = labels or on_each(ports, read_label)
        unread |= {port: failure for port, failure in present.items() if isinstance(failure, Failure)}
        seating = _seating(roster, lesson, {port: label for port, label in present.items() if isinstance(label, str)})
    if lesson and args.worksheet:
        from reckoner_tools.worksheet.lessons import write_lesson  # its libraries are slow to load

        write_lesson(lesson, args.worksheet)
        print(f"Wrote {args.worksheet}")
    with _Installer(args, settings, labels, lesson, seating) as installer:
        outcomes = on_each([port for port in ports if port not in unread], installer.install) | unread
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
            print(f"Not on a device yet: {'; '.join(waiting)}")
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


def _seating(roster: Roster, lesson: Lesson, labels: Mapping[str, str]) -> dict[str, list[str]]:
    """The names in each port's seats."""
    if roster.has_devices:
        seating = {port: roster.at(label) if label else [] for port, label in labels.items()}
        if labels and not any(seating.values()):
            found = ", ".join(label or "no label" for label in labels.values())
            raise UsageError(f"the class list's devices are not these ({found}). Label them with --label.")
    else:
        places = {port: f"{label} ({port})" for port, label in labels.items()}
        shared = roster.shared_out(list(places.values())) if places else roster
        seating = {port: shared.at(place) for port, place in places.items()}
    most = MOST_SEATS if lesson.mode.seats == 1 or lesson.mode.robots else lesson.mode.seats
    for port, names in seating.items():
        if len(names) > most:
            advice = "" if roster.has_devices else " Plug in more, or give the class list a Device column."
            raise UsageError(f"{labels[port] or port} would have {len(names)} pupils, and {most} is the most.{advice}")
    return seating


def _labels(args: argparse.Namespace, ports: list[str]) -> tuple[dict[str, str], dict[str, Failure]]:
    """The label for each port that is to get one, and the ports whose present label could not be read."""
    if args.label is None:
        return {}, {}
    if not (args.label and (args.all or args.first_number or len(ports) > 1)):
        return dict.fromkeys(ports, args.label), {}
    first = args.first_number or 1
    check_label(f"{args.label} {first + len(ports) - 1}")
    present = on_each(ports, read_label)
    readable = {port: label for port, label in present.items() if isinstance(label, str)}
    unread = {port: failure for port, failure in present.items() if isinstance(failure, Failure)}
    return numbered(args.label, first, readable), unread


class _Installer:
    """Installs on any number of Picos at once, under one progress bar."""

    def __init__(
        self,
        args: argparse.Namespace,
        settings: Mapping[str, int],
        labels: Mapping[str, str],
        lesson: Lesson | None,
        seating: Mapping[str, list[str]],
    ) -> None:
        self._args = args
        self._lesson, self._seating = lesson, seating
        self._minutes = int(time.time()) // 60
        self._settings = settings
        self._labels = labels
        self._files = firmware_files()
        self._bar = tqdm(desc="Copying", total=0, unit="B", unit_scale=True, leave=False, disable=None)
        self._lock = threading.Lock()

    def __enter__(self) -> "_Installer":
        return self

    def __exit__(self, raised: type[BaseException] | None, *_: object) -> None:
        self._bar.close()
        if raised is KeyboardInterrupt:
            print("Stopped. A Pico that was half done will not start until you run this again.", file=sys.stderr)

    def install(self, pico: Pico) -> str:
        """Returns the line of result. Whatever can refuse the job comes before the first change."""
        update = Update(pico, self._files, self._args.replace_main)
        saves = PicoSaves(pico)
        identity = saves.identity()
        if self._lesson:
            self._lesson.check(identity.contest if self._args.contest is None else self._args.contest == "on")
        settings = saves.load("settings", accept) if self._settings else None
        with self._lock:
            self._bar.total = (self._bar.total or 0) + update.size_bytes
        update.apply(self._advance)

        done = [f"Reckoner {__version__}"]
        done.append(
            f"{counted(len(update.changed), 'file')} copied and checked" if update.changed else "already up to date"
        )
        if update.stale:
            done.append(f"{counted(len(update.stale), 'file')} removed")
        if update.kept_main:
            done.append(f"the old main.py is now {update.kept_main}")
        if self._settings:
            wanted = accept({**(settings or {}), **self._settings})
            if wanted != settings:
                saves.save("settings", changes(wanted))
            done.append("settings made")
        return ", ".join(done + self._identify(pico, saves, identity) + self._set_lesson(pico, saves))

    def _set_lesson(self, pico: Pico, saves: PicoSaves) -> list[str]:
        if not self._args.lesson:
            return []
        names = self._seating.get(pico.port, [])
        pupils = [list(pair) for pair in zip(short_names(names), names, strict=True)]
        ended = set_lesson(saves, self._lesson, self._minutes, pupils)
        notes = [f"{counted(ended, 'unfinished game')} put into the results"] if ended else []
        pupils_words = f" for {'; '.join(filter(None, names))}" if names else ""
        return [*notes, "lesson set" + pupils_words if self._lesson else "no lesson"]

    def _identify(self, pico: Pico, saves: PicoSaves, before: Identity) -> list[str]:
        contest = before.contest if self._args.contest is None else self._args.contest == "on"
        after = Identity(self._labels.get(pico.port, before.label), contest)
        if after != before:
            saves.save("device", device_save(saves) | after._asdict())
        notes = [f'label "{after.label}"'] if after.label else []
        return notes + ([f"contest {'on' if contest else 'off'}"] if contest or self._args.contest else [])

    def _advance(self, size_bytes: int) -> None:
        with self._lock:
            self._bar.update(size_bytes)
