"""`reckoner play`: the firmware on this computer, in a window, in the terminal or from a key script."""

import argparse
import importlib.util
import secrets
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from reckoner.board.storage import ERRORS
from reckoner_tools.arguments.options import check_output, game_code
from reckoner_tools.arguments.setting_text import parse_settings
from reckoner_tools.errors import Failure, UsageError
from reckoner_tools.image.stock import emulator_image
from reckoner_tools.simulator.desktop import Desktop
from reckoner_tools.simulator.live import Live, Processor
from reckoner_tools.simulator.oled import Oled, add_oled_option
from reckoner_tools.simulator.saves import own_folder
from reckoner_tools.virtual.controls import parse
from reckoner_tools.virtual.picture import picture
from reckoner_tools.virtual.rig import store_settings


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--code", type=game_code, metavar="N", help="the game code that deals the first new game")
    add("--on", type=str.lower, choices=("cpython", "rp2040"), default="cpython", help="rp2040 is an emulated Pico")
    add("--micropython", type=Path, metavar="STOCK.uf2", help="the stock firmware for --on rp2040")
    add("--set", nargs="+", action="extend", default=[], metavar="NAME=VALUE", help="change settings, as for install")
    add("--saves", type=Path, metavar="FOLDER", help="keep the saves here, in place of the usual folder")
    view = parser.add_mutually_exclusive_group().add_argument
    view("--terminal", action="store_true", help="play in the terminal, even if there is a display")
    view("--fullscreen", action="store_true", help="the big screen, with keyboard keys as buzzers")
    add_oled_option(parser)
    add = parser.add_argument_group("scripts, which have no window, and no saves without --saves").add_argument
    add("--keys", metavar="WORDS", help="digits, + - * / ( ), root, del, clear, menu, ok, buzz1 to buzz6, wait:SECONDS")
    add("--text", action="store_true", help="print the last screen's text")
    add("--screenshot", type=Path, metavar="FILE.png", help="save a picture of the last screen")


def run(args: argparse.Namespace) -> int:
    if args.micropython and args.on != "rp2040":
        raise UsageError("--micropython is only for --on rp2040")
    args.settings = parse_settings(args.set)
    if args.keys is not None or args.text or args.screenshot:
        _run_script(args)
    else:
        _play(args)
    return 0


def _switch_on(args: argparse.Namespace, folder: Path, seed: int | None = None) -> Processor:
    seed = secrets.randbits(30) if seed is None else seed
    store_settings(str(folder), args.settings)
    if args.on == "cpython":
        return Desktop(folder, args.code, seed)
    if not importlib.util.find_spec("rp2040py"):
        raise Failure("--on rp2040 needs the emulator extra: pip install 'pico-reckoner[emulator]'")
    from reckoner_tools.simulator.emulated import Emulated

    return Emulated(folder, args.code, seed, emulator_image(args.micropython))


def _run_script(args: argparse.Namespace) -> None:
    if args.terminal or args.fullscreen or args.oled:
        raise UsageError("a script shows nothing as it runs, so leave out --terminal, --fullscreen and --oled")
    if args.screenshot:
        check_output(args.screenshot, ".png")
    script = args.keys or ""
    try:
        parse(script)
    except ValueError as error:
        raise UsageError(error) from error
    with ExitStack() as stack:
        if args.saves:
            folder, _ = stack.enter_context(own_folder(args.saves))
        else:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # The same code gives the same play, but a folder's games must be told apart.
        processor = _switch_on(args, folder, None if args.saves else args.code)
        stack.callback(processor.keep)
        try:
            processor.rig.press(script)
        except RuntimeError as error:
            raise Failure(error) from error
        if failure := processor.failure():
            raise failure
        if args.text:
            print(processor.rig.text())
        if args.screenshot:
            picture(processor.rig.pixels()).save(args.screenshot)


def _play(args: argparse.Namespace) -> None:
    # Imported late, so that a script does not wait for pygame to load.
    from reckoner_tools.simulator.sound import Sound
    from reckoner_tools.simulator.views import Output, choose_view, present

    view = choose_view(args.terminal, args.fullscreen, playing=True)
    with ExitStack() as stack:
        outputs: list[Output] = [stack.enter_context(Oled())] if args.oled else []
        outputs.append(stack.enter_context(Sound()))
        folder, number = stack.enter_context(own_folder(args.saves))
        if args.on == "rp2040":
            print("Starting the emulated Pico…", file=sys.stderr)
        processor = _switch_on(args, folder)
        stack.callback(processor.keep)
        notice = f"Reckoner is already open, so this is copy {number}, with its own saves." if number > 1 else ""
        with view, suppress(KeyboardInterrupt):
            present(Live(processor, args.code, notice), view, outputs)
    if failure := processor.failure():
        raise Failure(f"{failure}\nThe details are in {folder / ERRORS}")
