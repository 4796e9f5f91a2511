import shutil
import signal

import pytest

from reckoner_tools.errors import Failure
from reckoner_tools.image.stock import emulator_image


@pytest.fixture(scope="session")
def stock_image():
    """The stock Pico UF2, for tests on the emulated RP2040."""
    try:
        return emulator_image()
    except Failure as missing:
        pytest.skip(str(missing))


@pytest.fixture(scope="session")
def micropython():
    """The path of the unix MicroPython."""
    return shutil.which("micropython") or pytest.skip("the unix micropython is not on PATH")


@pytest.fixture(scope="session", autouse=True)
def _heed_ctrl_c():
    """A suite that a script starts in the background ignores SIGINT, and so would the commands that it interrupts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
