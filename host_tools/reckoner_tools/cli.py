"""The `reckoner` command.

Only the chosen command's module is loaded, so that `solve` and `check` start quickly. Nothing slow is imported before
`main` is ready for Ctrl-C.
"""

import os
import sys

from reckoner_tools.errors import Failure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import Namespace

COMMANDS = {
    "play": "play on this computer, in a window or the terminal",
    "solve": "find the best working or an equation",
    "check": "judge a working or an equation",
    "worksheet": "make printable sheets with an answer key",
    "image": "make one drag-and-drop UF2 file for a Pico",
    "install": "copy Reckoner to connected Picos, keeping their saves",
    "mirror": "show a connected device on a big screen",
    "results": "collect recent games from connected devices as CSV",
    "report": "make a PDF of how a lesson went, and who needs help",
    "web": "make one web page that plays in a browser, with no network",
    "release": "make a static site with the game, UF2 files, worksheets and board files",
    "bench": "measure every speed and memory budget",
    "tables": "rebuild the Dandelion solver's tables",
}


def main(argv: list[str] | None = None) -> int:
    try:
        _open_streams()
        try:
            args = _load(sys.argv[1:] if argv is None else argv)
            status: int = args.run(args)
            return status
        finally:
            _flush()
    except BrokenPipeError:
        return 1
    except KeyboardInterrupt:
        return 130
    except (Failure, OSError) as error:
        print(f"reckoner: {error}", file=sys.stderr)
        return error.exit_status if isinstance(error, Failure) else 1


def _open_streams() -> None:
    """A closed stream becomes an empty one, and a letter that the output's encoding lacks is no error."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="backslashreplace")


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes again as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _load(argv: list[str]) -> "Namespace":
    """Ctrl-C simply ends the process meanwhile, since a library that is interrupted as it loads may raise anything."""
    import signal

    handler = signal.getsignal(signal.SIGINT)
    if handler is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        return _parse(argv)
    finally:
        signal.signal(signal.SIGINT, handler)


def _parse(argv: list[str]) -> "Namespace":
    import argparse
    import importlib

    from reckoner import __version__

    # The command and its game may be typed in any case.
    named = 2 if argv[1:] and argv[1].lower() in ("dandelion", "proof") else 1
    argv = [word.lower() for word in argv[:named]] + argv[named:]
    parser = argparse.ArgumentParser(prog="reckoner", description="Deal, time, referee and solve Dandelion and Proof.")
    parser.add_argument("--version", action="version", version=f"Reckoner {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if argv[:1] == [name]:
            module = importlib.import_module(f"reckoner_tools.commands.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(argv)
