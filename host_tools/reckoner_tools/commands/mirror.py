"""`reckoner mirror`: a connected device's screen, lamps and scores on a big screen, or every device's scores."""

import argparse
from contextlib import ExitStack, closing, suppress

from reckoner_tools.classroom.roster_csv import add_roster_option, read_roster
from reckoner_tools.errors import UsageError
from reckoner_tools.remote.ports import add_port_options, connected_picos
from reckoner_tools.simulator.leaderboard import Leaderboard
from reckoner_tools.simulator.mirror import Mirror
from reckoner_tools.simulator.oled import Oled, add_oled_option
from reckoner_tools.simulator.views import Source, choose_view, present


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "With --all, or more than one --port, it shows a leaderboard."
    add_port_options(parser)
    add_roster_option(parser)
    parser.add_argument("--terminal", action="store_true", help="show it in the terminal, even if there is a display")
    add_oled_option(parser)


def run(args: argparse.Namespace) -> int:
    ports, roster = args.port or [], read_roster(args.roster)
    many = args.all or len(ports) > 1
    if args.oled if many else roster:
        raise UsageError("--oled shows one device, and --roster is for the leaderboard of --all")
    if roster and not roster.has_devices:
        raise UsageError(f"{args.roster} has no Device column. Leave it out, and the lesson's own names are shown.")
    with ExitStack() as stack:
        outputs = [stack.enter_context(Oled())] if args.oled else []
        source: Source
        if many:
            source = stack.enter_context(closing(Leaderboard(lambda: ports or connected_picos(), roster)))
        else:
            source = stack.enter_context(closing(Mirror(ports[0] if ports else None)))
            # A wrong or busy port is reported at once. A Pico that is not plugged in yet is waited for.
            if ports or connected_picos():
                source.connect()
        with choose_view(args.terminal, big=True, playing=False) as view, suppress(KeyboardInterrupt):
            present(source, view, outputs)
    return 0
