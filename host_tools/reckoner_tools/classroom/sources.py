"""Where a command finds the saves that it reads: on connected devices, or on this computer."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from reckoner_tools.classroom.saves import Saves, places_in, saves_at
from reckoner_tools.errors import Failure
from reckoner_tools.output import write_whole
from reckoner_tools.remote import agent
from reckoner_tools.remote.installer import PACKAGE
from reckoner_tools.remote.pico import Pico, on_each
from reckoner_tools.remote.ports import add_port_options, chosen_ports
from reckoner_tools.remote.saves import PicoSaves
from reckoner_tools.web import saves_file

T = TypeVar("T")


def add_source_options(parser: argparse.ArgumentParser) -> None:
    add_port_options(parser)
    parser.add_argument(
        "--saves",
        nargs="+",
        action="extend",
        default=[],
        type=Path,
        metavar="FOLDER",
        help="read saves, or the page's files, from here; devices are then read only with --port or --all",
    )


def read_each(
    args: argparse.Namespace, read: Callable[[str, Saves], T], describe: Callable[[T], str], keep: Path | None = None
) -> tuple[list[T], list[str]]:
    """What `read` makes of each device's name and saves, and the ports and paths that failed. Each gets a line.

    Each device's saves are copied to a file in the folder `keep`, and the other devices' files there are read too.
    """
    kept: set[Path] = set()

    def from_device(pico: Pico) -> T:
        if not pico.call(agent.kind, PACKAGE):
            raise Failure("Reckoner is not installed on this Pico")
        saves = PicoSaves(pico)
        board = f"Pico {pico.evaluate('machine.unique_id()').hex()}"
        outcome = read(saves.identity().label or board, saves)
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
            write_whole(path := keep / f"{board}.json", saves_file.pack(saves.files_read).encode())
            kept.add(path)
        return outcome

    outcomes: dict[str, T | Failure] = {}
    if args.port or args.all or not args.saves:
        outcomes |= on_each(chosen_ports(args), from_device)
    earlier = sorted(set(keep.glob("Pico *.json")) - kept) if keep else []
    given = [path for named in args.saves for path in places_in(named)]
    for path in {path.resolve(): path for path in given + earlier}.values():
        try:
            saves = saves_at(path)
            name = saves.identity().label or (path.stem if path.is_file() else path.resolve().name)
            outcomes[str(path)] = read(name, saves)
        except Failure as failure:
            outcomes[str(path)] = failure
    for place, outcome in outcomes.items():
        print(f"{place}:", f"FAILED: {outcome}" if isinstance(outcome, Failure) else describe(outcome), file=sys.stderr)
    unread = [place for place, outcome in outcomes.items() if isinstance(outcome, Failure)]
    return [outcome for outcome in outcomes.values() if not isinstance(outcome, Failure)], unread
