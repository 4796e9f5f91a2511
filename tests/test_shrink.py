import sys
import traceback
import types

import pytest

from reckoner_tools.image.shrink import shrink

BASE = """
TYPE_CHECKING = False
if TYPE_CHECKING:
    import missing


class Base:
    def __init__(self, first_number):
        self._kept = first_number

    def kept(self):
        return self._kept
"""
CHILD = """
from shrunk_base import Base


def _scaled(amount, factor=1):
    return amount * factor


class Child(Base):
    def __init__(self, one, other):
        super().__init__(one)
        self._own = _scaled(other, factor=10)

    def share(self, divisor):
        return self._own // divisor, "_text"
"""


@pytest.fixture
def program(monkeypatch):
    sources = shrink({"shrunk_base": BASE, "shrunk_child": CHILD})
    for name, source in sources.items():
        monkeypatch.setitem(sys.modules, name, types.ModuleType(name))
        exec(source, sys.modules[name].__dict__)
    return "".join(sources.values()), sys.modules["shrunk_child"].Child(1, 2)


def test_private_names_go_and_the_program_works_as_before(program):
    source, child = program

    assert not [name for name in ("_kept", "_own", "_scaled", "divisor", "TYPE_CHECKING") if name in source]
    assert (child.kept(), child.share(4)) == (1, (5, "_text"))


def test_a_traceback_still_gives_the_line_of_the_real_source(program):
    with pytest.raises(ZeroDivisionError) as raised:
        program[1].share(0)

    assert "// divisor" in CHILD.split("\n")[traceback.extract_tb(raised.tb)[-1].lineno - 1]
