import io

import pytest

from reckoner.engine.dandelion.solver import Solver
from reckoner_tools.paths import TABLES


@pytest.fixture(scope="session")
def solver():
    return Solver(lambda name: io.BytesIO((TABLES / name).read_bytes()))
