"""Where a command finds the saves that it reads: on connected devices, or on this computer."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from reckoner_tools.classroom.saves import Saves, saves_at
from reckoner_tools.errors import Failure
from reckoner_tools.remote import agent
from reckoner_tools.remote.installer import PACKAGE
from reckoner_tools.remote.pico import Pico, on_each
from reckoner_tools.remote.ports import add_port_options, chosen_ports
from reckoner_tools.remote.saves import PicoSaves

T = TypeVar("T")


def add_source_options(parser: argparse.ArgumentParser) -> None:
    add_port_options(parser, many=True)
    parser.add_argument(
        "--saves",
        nargs="+",
        action="extend",
        default=[],
        type=Path,
        metavar="FOLDER",
        help="read folders of saves, or files from the page; devices are then read only with --port or --all",
    )


def read_each(args: argparse.Namespace, read: Callable[[str, Saves], T]) -> dict[str, T | Failure]:
    """What `read` makes of each device's name and saves, by its port or path. One with no label is named otherwise."""

    def from_device(pico: Pico) -> T:
        if not pico.call(agent.kind, PACKAGE):
            raise Failure("Reckoner is not installed on this Pico")
        saves = PicoSaves(pico)
        return read(saves.identity().label or f"Pico {pico.evaluate('machine.unique_id()').hex()}", saves)

    outcomes: dict[str, T | Failure] = {}
    if args.port or args.all or not args.saves:
        outcomes |= on_each(chosen_ports(args), from_device)
    for path in {path.resolve(): path for path in args.saves}.values():
        try:
            saves = saves_at(path)
            outcomes[str(path)] = read(saves.identity().label or path.resolve().name, saves)
        except Failure as failure:
            outcomes[str(path)] = failure
    return outcomes
