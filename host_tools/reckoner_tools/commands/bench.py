"""`reckoner bench`: measure the shipped firmware against its budgets."""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from reckoner_tools.arguments.options import whole_number
from reckoner_tools.bench import figures
from reckoner_tools.bench.engine import Engine
from reckoner_tools.bench.figures import FIGURES, GROUPS, Reading, Readings
from reckoner_tools.bench.processors import CPython, Rp2040, UnixMicroPython
from reckoner_tools.errors import Failure, UsageError
from reckoner_tools.image.stock import emulator_image

_TOUR = ("keys", "heap", "cut")  # one tour gives the first two, and takes about as long as the solvers
_LANES = (_TOUR, [group for group in GROUPS if group not in _TOUR])
_FAILED = Reading(None, "could not be measured")
_PLACES = {
    "cpython": "CPython on this computer; the budgets are for the RP2040",
    "micropython": "the unix MicroPython on this computer; the budgets are for the RP2040",
    "rp2040": "an emulated RP2040 at 125 MHz",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--on", choices=_PLACES, default="rp2040", help="what runs the firmware (default: rp2040)")
    parser.add_argument("--quick", action="store_true", help="fewer inputs, and a shorter tour")
    parser.add_argument(
        "--seed", type=whole_number(0, 10**9 - 1), default=1, metavar="N", help="chooses the inputs (default: 1)"
    )
    parser.add_argument(
        "--only", nargs="+", choices=GROUPS, default=GROUPS, metavar="GROUP", help="any of " + ", ".join(GROUPS)
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--keys-csv", type=Path, metavar="FILE.csv", help="also write the time of every key")
    parser.add_argument("--micropython", type=Path, metavar="STOCK.uf2", help="the image that the emulator boots")


def run(args: argparse.Namespace) -> int:
    if args.keys_csv:
        if args.on != "rp2040" or "keys" not in args.only:
            raise UsageError("--keys-csv needs --on rp2040 and the keys group")
        args.keys_csv.touch()  # a bad path should fail now, and not after minutes
    _measures(args)  # a missing image or extra should fail now too
    lanes = [[group for group in lane if group in args.only] for lane in _LANES]
    if args.on == "rp2040" and all(lanes):
        # The emulator keeps its own time, so sharing the computer changes no figure.
        with ProcessPoolExecutor(len(lanes)) as pool:
            results = list(pool.map(_measure, [args] * len(lanes), lanes))
    else:
        results = [_measure(args, lane) for lane in lanes]
    readings = {name: reading for result in results for name, reading in result.items()}
    failed = _FAILED in readings.values()
    over = figures.missed(readings) if args.on == "rp2040" else []
    if args.json:
        print(figures.as_json(readings, {"on": args.on, "seed": args.seed, "quick": args.quick}, over))
    else:
        print(f"On {_PLACES[args.on]}. Seed {args.seed}{', quick run' * args.quick}.\n")
        print(figures.as_table(readings, over))
    return int(failed or bool(over))


def _measure(args: argparse.Namespace, groups: list[str]) -> Readings:
    measures = _measures(args)
    readings: Readings = {}
    for group in groups:
        names = [figure.name for figure in FIGURES if figure.group == group]
        if group not in measures:
            readings |= dict.fromkeys(names, Reading(None, "needs --on rp2040"))
            continue
        try:
            measured = measures[group]()
            readings |= measured
            figures.progress("\n".join([group, *(f"  {name} {reading}" for name, reading in measured.items())]))
        except Failure as failure:
            # The other groups took minutes, and are still worth printing.
            figures.progress(f"could not measure {group}: {failure}")
            readings |= dict.fromkeys(names, _FAILED)
    return readings


def _measures(args: argparse.Namespace) -> dict[str, Callable[[], Readings]]:
    """For each group that can be measured here, the method of that name."""
    if args.on == "rp2040":
        if not find_spec("rp2040py"):
            raise Failure("the emulator needs rp2040py: pip install 'pico-reckoner[emulator]'")
        from reckoner_tools.bench.handheld import Handheld

        chip = Rp2040(emulator_image(args.micropython))
        benches = [Engine(chip, args.seed, args.quick), Handheld(chip, args.seed, args.quick, args.keys_csv)]
    else:
        benches = [Engine(CPython() if args.on == "cpython" else UnixMicroPython(), args.seed, args.quick)]
    return {group: getattr(bench, group) for bench in benches for group in GROUPS if hasattr(bench, group)}
