"""`reckoner install`: copy the firmware to connected Picos, and set up a class's devices."""

import argparse
import sys
import threading
from collections.abc import Mapping

from tqdm import tqdm

from reckoner import __version__
from reckoner.engine.settings import accept, changes
from reckoner_tools.arguments.options import whole_number
from reckoner_tools.arguments.setting_text import default_settings, parse_settings, settings_listing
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


def run(args: argparse.Namespace) -> int:
    if args.list_settings:
        print(settings_listing())
        return 0
    settings = (default_settings() if args.defaults else {}) | parse_settings(args.set)
    check_label(args.label or "")
    if args.first_number and not args.label:
        raise UsageError("--first-number needs a --label to add the numbers to")
    ports = chosen_ports(args)
    labels, unread = _labels(args, ports)
    with _Installer(args, settings, labels) as installer:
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
    return 1 if failed else 0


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

    def __init__(self, args: argparse.Namespace, settings: Mapping[str, int], labels: Mapping[str, str]) -> None:
        self._args = args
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
        return ", ".join(done + self._identify(pico, saves, identity))

    def _identify(self, pico: Pico, saves: PicoSaves, before: Identity) -> list[str]:
        contest = before.contest if self._args.contest is None else self._args.contest == "on"
        after = Identity(self._labels.get(pico.port, before.label), contest)
        if after != before:
            saves.save("device", after._asdict())
        notes = [f'label "{after.label}"'] if after.label else []
        return notes + ([f"contest {'on' if contest else 'off'}"] if contest or self._args.contest else [])

    def _advance(self, size_bytes: int) -> None:
        with self._lock:
            self._bar.update(size_bytes)
