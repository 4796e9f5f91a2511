"""`reckoner mirror`: a connected device's screen, lamps and scores on a big screen."""

import argparse
from contextlib import ExitStack, closing, suppress

from reckoner_tools.remote.ports import add_port_options, connected_picos
from reckoner_tools.simulator.mirror import Mirror
from reckoner_tools.simulator.oled import Oled, add_oled_option
from reckoner_tools.simulator.views import choose_view, present


def configure(parser: argparse.ArgumentParser) -> None:
    add_port_options(parser)
    parser.add_argument("--terminal", action="store_true", help="show it in the terminal, even if there is a display")
    add_oled_option(parser)


def run(args: argparse.Namespace) -> int:
    with ExitStack() as stack:
        outputs = [stack.enter_context(Oled())] if args.oled else []
        mirror = stack.enter_context(closing(Mirror(args.port)))
        # A wrong or busy port is reported at once. A Pico that is not plugged in yet is waited for.
        if args.port or connected_picos():
            mirror.connect()
        with choose_view(args.terminal, big=True, playing=False) as view, suppress(KeyboardInterrupt):
            present(mirror, view, outputs)
    return 0
