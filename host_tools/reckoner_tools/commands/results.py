"""`reckoner results`: recent games, or the error log, from connected devices."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

from reckoner.board.storage import FOLDER, LOG
from reckoner.engine import modes
from reckoner.engine.jobs import finish
from reckoner.engine.records import Records
from reckoner_tools.arguments.options import check_output, game_code
from reckoner_tools.classroom.results_csv import HEADER, devices, rows, to_csv
from reckoner_tools.errors import Failure, UsageError
from reckoner_tools.remote import agent
from reckoner_tools.remote.installer import PACKAGE
from reckoner_tools.remote.pico import Pico, on_each
from reckoner_tools.remote.ports import add_port_options, chosen_ports, natural_order
from reckoner_tools.remote.saves import Save, read_label
from reckoner_tools.wording import counted


class _Report(NamedTuple):
    device: str
    text: str
    summary: str


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"example: {parser.prog} --all --output lesson.csv"
    add_port_options(parser, many=True)
    parser.add_argument("--output", type=Path, metavar="FILE.csv", help="the file to write (default: print it)")
    parser.add_argument("--append", action="store_true", help="add to the file, for a class that is read in batches")
    parser.add_argument("--semicolons", action="store_true", help="for spreadsheets where a comma is the decimal point")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--code", type=game_code, metavar="N", help="only games with this game code")
    what.add_argument("--errors", action="store_true", help="read each device's error log instead, for a .txt file")


def run(args: argparse.Namespace) -> int:
    if args.append and not args.output:
        raise UsageError("--append needs --output, the file to add to")
    if args.output:
        check_output(args.output, ".txt" if args.errors else ".csv")
    separator = ";" if args.semicolons else ","
    earlier = _devices_in(args.output, separator) if args.append and not args.errors else []
    read: Callable[[Pico], _Report] = _errors if args.errors else partial(_games, args.code, separator)
    outcomes = on_each(chosen_ports(args), read)
    for port, outcome in outcomes.items():
        line = f"FAILED: {outcome}" if isinstance(outcome, Failure) else f"{outcome.device}, {outcome.summary}"
        print(f"{port}: {line}", file=sys.stderr)
    reports = [outcome for outcome in outcomes.values() if isinstance(outcome, _Report)]
    if reports:
        reports.sort(key=lambda report: natural_order(report.device))
        _write(args, "" if args.errors else to_csv([HEADER], separator), "".join(report.text for report in reports))
    for device, count in Counter(earlier + [report.device for report in reports]).items():
        if count > 1:
            print(f'Warning: "{device}" was read twice, or two devices have that label.', file=sys.stderr)
    return 0 if len(reports) == len(outcomes) else 1


def _devices_in(path: Path, separator: str) -> list[str]:
    """The devices that have rows in the file that is to be added to."""
    try:
        return devices(path.read_text("utf-8-sig", errors="replace"), separator) if path.exists() else []
    except ValueError as error:
        raise Failure(f"cannot add to {path}: {error}") from error


def _device(pico: Pico) -> str:
    """Its label, or else its flash chip's serial number."""
    if not pico.call(agent.kind, PACKAGE):
        raise Failure("Reckoner is not installed on this Pico")
    return read_label(pico) or f"Pico {pico.evaluate('machine.unique_id()').hex()}"


def _games(code: int | None, separator: str, pico: Pico) -> _Report:
    device = _device(pico)
    save = Save(pico, "records", Records)
    records = save.value or Records()
    results = finish(records.results())
    damaged = save.damaged or len(results) < len(cast(list[object], records.saved["history"]))
    if code is not None:
        results = [result for result in results if modes.has_code(result.mode) and result.code == code]
    summary = counted(len(results), "game")
    if damaged:
        summary += ". Its history was damaged, so some may be missing."
    return _Report(device, to_csv(rows(device, results), separator), summary)


def _errors(pico: Pico) -> _Report:
    device = _device(pico)
    log = (pico.read(f"{FOLDER}/{LOG}") or b"").decode(errors="replace")
    return _Report(device, f"== {device} ==\n{log}", "error log read") if log else _Report(device, "", "no errors")


def _write(args: argparse.Namespace, header: str, body: str) -> None:
    if not args.output:
        sys.stdout.buffer.write((header + body).encode())
        return
    try:
        # Excel reads UTF-8 only after a byte order mark.
        with args.output.open("a" if args.append else "w", encoding="utf-8-sig", newline="") as file:
            file.write(body if file.tell() else header + body)
    except PermissionError as error:
        raise Failure(f"cannot write {args.output}. If it is open in a spreadsheet, close it.") from error
    print(f"Wrote {args.output}", file=sys.stderr)
