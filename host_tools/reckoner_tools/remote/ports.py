"""Finding connected Picos, and opening their serial ports."""

import argparse
import errno

import serial
from serial.tools import list_ports

from reckoner_tools.errors import Failure, UsageError
from reckoner_tools.wording import natural_order

MICROPYTHON_PICO = (0x2E8A, 0x0005)  # USB vendor and product

_NO_PICO = (
    "no Pico with MicroPython is connected. Check that the USB lead carries data, not only power. "
    "A new Pico needs the file from `reckoner image` first."
)
_BUSY = "the port is busy. Close Thonny, `reckoner mirror` or whatever else is using it."
_FORBIDDEN = "you may not open the port. Join the group that owns it (often dialout), then log in again."


def add_port_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--all", action="store_true", help="every connected Pico")
    what = "a serial port such as COM3 or /dev/ttyACM0, or a pyserial URL"
    add("--port", action="append", help=f"{what}; may be repeated (default: the connected Pico)")


def connected_picos() -> list[str]:
    """The ports of the Picos that are running MicroPython."""
    ports = [port.device for port in list_ports.comports() if (port.vid, port.pid) == MICROPYTHON_PICO]
    return sorted(ports, key=natural_order)


def one_port(given: str | None, otherwise: str = "choose one with --port") -> str:
    """The port that was given, or else that of the only connected Pico."""
    ports = [given] if given else _at_least_one()
    if len(ports) > 1:
        raise UsageError(f"{len(ports)} Picos are connected ({', '.join(ports)}): {otherwise}")
    return ports[0]


def chosen_ports(args: argparse.Namespace) -> list[str]:
    if args.port:
        return list(dict.fromkeys(args.port))
    return _at_least_one() if args.all else [one_port(None, "add --all, or choose with --port")]


def open_port(port: str, timeout_s: float | None = None) -> serial.Serial:
    """Open a port for this program alone. The Failure says why that cannot be done, but does not name the port."""
    try:
        return serial.serial_for_url(port, baudrate=115200, timeout=timeout_s, exclusive=True)
    except (OSError, ValueError) as error:
        code = getattr(error, "errno", None)
        # Windows reports a port that is in use as a PermissionError, of which pyserial keeps only the text.
        if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            raise Failure(_BUSY) from error
        if code == errno.EACCES:
            raise Failure(_FORBIDDEN) from error
        raise Failure("there is no such port" if code == errno.ENOENT else str(error)) from error


def _at_least_one() -> list[str]:
    if ports := connected_picos():
        return ports
    raise Failure(_NO_PICO)
