import shutil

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
