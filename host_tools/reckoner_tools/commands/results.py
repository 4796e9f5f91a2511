"""`reckoner results`: recent games, or the error log, from connected devices or folders of saves."""

import argparse
import codecs
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from reckoner.board.storage import ERRORS
from reckoner_tools.arguments.options import check_output, game_code
from reckoner_tools.classroom import attempts_csv, results_csv, spreadsheet
from reckoner_tools.classroom.collected import Played, read_device
from reckoner_tools.classroom.naming import name_pupils
from reckoner_tools.classroom.roster_csv import add_roster_option, read_roster
from reckoner_tools.classroom.saves import Saves
from reckoner_tools.classroom.sources import add_source_options, read_each
from reckoner_tools.errors import Failure, UsageError
from reckoner_tools.output import write_whole
from reckoner_tools.wording import natural_order, warn


class _Report(NamedTuple):
    device: str
    summary: str
    games: tuple[Played, ...] = ()
    log: str = ""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"example: {parser.prog} --all --output lesson.csv"
    add_source_options(parser)
    parser.add_argument("--output", type=Path, metavar="FILE.csv", help="the file to write (default: print it)")
    parser.add_argument("--append", action="store_true", help="add to the file, for a class that is read in batches")
    parser.add_argument("--semicolons", action="store_true", help="for spreadsheets where a comma is the decimal point")
    parser.add_argument("--attempts", action="store_true", help="a row for each working tried, not for each game")
    add_roster_option(parser)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--code", type=game_code, metavar="N", help="only games with this game code")
    what.add_argument("--errors", action="store_true", help="read each device's error log instead, for a .txt file")


def run(args: argparse.Namespace) -> int:
    if args.append and not args.output:
        raise UsageError("--append needs --output, the file to add to")
    if args.errors and (args.attempts or args.roster):
        raise UsageError("--errors reads only the error log, so leave out --attempts and --roster")
    if args.output:
        check_output(args.output, ".txt" if args.errors else ".csv")
    separator = ";" if args.semicolons else ","
    # Bytes that are not UTF-8, as a spreadsheet may have saved them, are written back as they were.
    adding = args.append and args.output.exists()
    earlier = args.output.read_bytes().decode("utf-8-sig", "surrogateescape") if adding else ""
    table = attempts_csv if args.attempts else results_csv
    try:
        read_before = [] if args.errors else spreadsheet.devices(earlier, separator, table.HEADER)
    except ValueError as error:
        raise Failure(f"cannot add to {args.output}: {error}") from error
    roster = read_roster(args.roster)
    outcomes = read_each(args, _errors if args.errors else partial(_games, args.code, args.attempts))
    for place, outcome in outcomes.items():
        line = f"FAILED: {outcome}" if isinstance(outcome, Failure) else f"{outcome.device}, {outcome.summary}"
        print(f"{place}: {line}", file=sys.stderr)
    reports = [outcome for outcome in outcomes.values() if isinstance(outcome, _Report)]
    reports.sort(key=lambda report: natural_order(report.device))
    if reports and args.errors:
        _write(args.output, earlier + "".join(report.log for report in reports))
    elif reports:
        games = [game for report in reports for game in report.games]
        name_pupils(games, roster)
        _write(args.output, spreadsheet.to_csv(table.rows(games), separator, earlier, table.HEADER))
    for device, count in Counter(read_before + [report.device for report in reports]).items():
        if count > 1:
            warn(f'"{device}" was read twice, or two devices have that label.')
    return 0 if len(reports) == len(outcomes) else 1


def _games(code: int | None, with_attempts: bool, name: str, saves: Saves) -> _Report:
    device = read_device(name, saves, with_attempts)
    games = [game for game in device.games if code in (None, game.code)]
    return _Report(name, device.summary(games), tuple(games))


def _errors(device: str, saves: Saves) -> _Report:
    log = (saves.read(ERRORS) or b"").decode(errors="replace")
    return _Report(device, "error log read", log=f"== {device} ==\n{log}") if log else _Report(device, "no errors")


def _write(path: Path | None, text: str) -> None:
    data = text.encode("utf-8", "surrogateescape")
    if not path:
        sys.stdout.buffer.write(data)
        return
    try:
        write_whole(path, codecs.BOM_UTF8 + data)  # Excel reads UTF-8 only after a byte order mark
    except Failure as failure:
        if isinstance(failure.__cause__, PermissionError):
            raise Failure(f"{failure}. If it is open in a spreadsheet, close it.") from failure
        raise
    print(f"Wrote {path}", file=sys.stderr)
