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
from reckoner_tools.classroom.collected import each_once, read_device
from reckoner_tools.classroom.naming import name_pupils
from reckoner_tools.classroom.roster_csv import add_roster_option, read_roster
from reckoner_tools.classroom.saves import Saves
from reckoner_tools.classroom.sources import add_source_options, read_each
from reckoner_tools.errors import Failure, UsageError
from reckoner_tools.output import write_whole
from reckoner_tools.wording import natural_order, warn


class _Log(NamedTuple):
    device: str
    text: str

    def summary(self) -> str:
        return f"{self.device}, {'error log read' if self.text else 'no errors'}"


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
    # Bytes that are not UTF-8, as a spreadsheet may have saved them, are written back as they were.
    adding = args.append and args.output.exists()
    earlier = args.output.read_bytes().decode("utf-8-sig", "surrogateescape") if adding else ""
    names, unread = (_errors if args.errors else _games)(args, earlier)
    for name, count in Counter(names).items():
        if count > 1:
            warn(f'"{name}" was read twice, or two devices have that label.')
    return 1 if unread else 0


def _games(args: argparse.Namespace, earlier: str) -> tuple[list[str], list[str]]:
    """Write the table. Returns the names of its devices, and the places that could not be read."""
    table, separator = attempts_csv if args.attempts else results_csv, ";" if args.semicolons else ","
    try:
        read_before = spreadsheet.devices(earlier, separator, table.HEADER)
    except ValueError as error:
        raise Failure(f"cannot add to {args.output}: {error}") from error
    roster = read_roster(args.roster)
    read = partial(read_device, with_attempts=args.attempts)
    devices, unread = read_each(args, read, lambda device: device.summary(args.code))
    devices.sort(key=lambda device: natural_order(device.name))
    # Each file from a browser holds all its earlier games again. Two devices with one label are only warned of.
    games = each_once(device for device in devices if device.on_page)
    games += [game for device in devices if not device.on_page for game in device.games]
    games.sort(key=lambda game: natural_order(game.device))
    games = [game for game in games if args.code in (None, game.code) and (args.attempts or game.result.number)]
    if devices:
        name_pupils(games, roster)
        _write(args.output, spreadsheet.to_csv(table.rows(games), separator, earlier, table.HEADER))
    return read_before + [device.name for device in devices], unread


def _errors(args: argparse.Namespace, earlier: str) -> tuple[list[str], list[str]]:
    """The same for the error logs."""

    def read(name: str, saves: Saves) -> _Log:
        return _Log(name, (saves.read(ERRORS) or b"").decode(errors="replace"))

    logs, unread = read_each(args, read, _Log.summary)
    logs.sort(key=lambda log: natural_order(log.device))
    if logs:
        _write(args.output, earlier + "".join(f"== {log.device} ==\n{log.text}" for log in logs if log.text))
    return [log.device for log in logs], unread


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
