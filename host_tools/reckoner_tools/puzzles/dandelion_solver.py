"""Dandelion's solver, on the tables that are installed on this computer."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from reckoner.engine.dandelion.solver import Solver, TableError
from reckoner_tools.errors import Failure
from reckoner_tools.paths import TABLES


@contextmanager
def installed_solver() -> Iterator[Solver]:
    try:
        with closing(Solver(lambda name: (TABLES / name).open("rb"))) as solver:
            yield solver
    except TableError as error:
        raise Failure(str(error)) from error
