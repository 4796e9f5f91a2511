import io
import random
import shutil
import sys

import pytest

from dandelion_solver.reference import seeded_hands
from interpreters import on_unix_port
from reckoner.engine.dandelion.judge import judge
from reckoner.engine.dandelion.solver import Solver, TableError
from reckoner.engine.dandelion.table import rank
from reckoner.engine.jobs import finish
from reckoner_tools.cli import main
from reckoner_tools.paths import TABLES
from reckoner_tools.tables.reach import Reach, hands

FOUR = (TABLES / "dandelion4.bin").read_bytes()


def reached(solver, cubes):
    hand = solver.hand(cubes)
    return list(map(hand.reaches, range(-9, solver.top_target(len(cubes)) + 10)))


@pytest.fixture(scope="module")
def census(solver):
    """For each size of hand: how many targets are hit, and the hands and values that need a fraction."""
    whole = Reach(fractions=False)
    found = {}
    for size in (4, 5, 6):
        hits, fractions = 0, []
        for cubes in hands(size):
            row, plain = reached(solver, cubes), whole.row(cubes)
            hits += sum(row[9:-9])
            fractions += [(cubes, value) for value in (plain != row)[9:].nonzero()[0].tolist()]
        found[size] = hits, fractions
    return found


@pytest.mark.parametrize(
    ("size", "hand_count", "hit_count", "fraction_count"),
    [(6, 5005, 4_252_480, 14_307), (5, 2002, 179_701, 183), (4, 715, 45_388, 67)],
)
def test_the_totals_are_those_of_an_exhaustive_search(solver, census, size, hand_count, hit_count, fraction_count):
    hits, fractions = census[size]

    assert [rank(cubes.encode()) for cubes in hands(size)] == list(range(hand_count))
    assert hits == hit_count
    assert sum(value <= solver.top_target(size) for _, value in fractions) == fraction_count


def test_the_narrowed_search_finds_every_working_that_needs_a_fraction(census, micropython):
    cases = [case for _, fractions in census.values() for case in fractions]
    code = """
import sys
from reckoner.engine.dandelion.search import Search
from reckoner.engine.jobs import finish
search = Search()
for line in sys.stdin:
    cubes, value = line.split()
    print(finish(search.working(cubes.encode(), int(value))))
"""
    asked = "".join(f"{cubes} {value}\n" for cubes, value in cases)
    output = on_unix_port(micropython, code, asked)

    for (cubes, value), working in zip(cases, output.split(), strict=True):
        assert finish(judge(cubes, working)) == value


def test_six_cube_rows_match_the_builder_below_zero_and_past_the_top_too(solver):
    reach = Reach()
    for cubes in seeded_hands(random.Random(4), 6, 40):
        assert reached(solver, cubes) == reach.row("".join(sorted(cubes))).tolist()


def test_the_tables_fit_in_160_kb():
    assert sum(path.stat().st_size for path in TABLES.glob("*.bin")) < 160_000


def test_a_missing_table_says_to_reinstall(tmp_path):
    with pytest.raises(TableError, match=r"missing\. Reinstall"):
        Solver(lambda name: (tmp_path / name).open("rb")).hand("123456")


def test_a_table_that_cannot_be_read_says_to_reinstall():
    class Failing(io.BytesIO):
        def read(self, length):
            raise OSError(5)

    with pytest.raises(TableError, match=r"damaged\. Reinstall"):
        Solver(lambda name: Failing()).hand("123456")


def spoiled_tables():
    rng = random.Random(5)
    for at in (0, 191, *range(192, 212), *rng.sample(range(len(FOUR)), 40), len(FOUR) - 1):
        yield FOUR[:at] + bytes([FOUR[at] ^ 1 << rng.randrange(8)]) + FOUR[at + 1 :]
    for length in (0, 1, 192, 200, 500, len(FOUR) - 1):
        yield FOUR[:length]
    yield bytes(len(FOUR))
    yield b"\xff" * len(FOUR)
    yield FOUR[:192] + FOUR[202:212] + FOUR[192:202] + FOUR[212:]  # two sound entries in each other's places
    yield (TABLES / "dandelion5.bin").read_bytes()


def test_any_damage_says_to_reinstall_and_never_changes_an_answer(solver):
    sound = {cubes: reached(solver, cubes) for cubes in hands(4)[::32]}  # one hand from each block

    for table in spoiled_tables():
        spoiled = Solver(lambda name, table=table: io.BytesIO(table))
        messages = set()
        for cubes, row in sound.items():
            try:
                assert reached(spoiled, cubes) == row
            except TableError as error:
                messages.add(str(error))
        assert messages == {"A solver table is damaged. Reinstall Reckoner."}


def test_only_one_table_is_open_at_a_time():
    opened = []

    def open_table(name):
        opened.append((TABLES / name).open("rb"))
        return opened[-1]

    solver = Solver(open_table)
    for cubes in ("1234", "5678", "123456"):
        solver.hand(cubes)
    assert [file.closed for file in opened] == [True, False]
    solver.close()
    assert opened[1].closed


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setattr("reckoner_tools.commands.tables.TABLES", tmp_path)
    return tmp_path


def test_a_rebuild_gives_the_same_bytes_and_shows_progress(data, capsys):
    assert main(["tables", "--cubes", "4"]) == 0

    assert [(path.name, path.read_bytes()) for path in data.iterdir()] == [("dandelion4.bin", FOUR)]
    assert "715/715" in capsys.readouterr().err


def test_a_check_passes_a_sound_table_and_leaves_a_stale_one_alone(data, capsys):
    path = data / "dandelion4.bin"
    shutil.copy(TABLES / path.name, path)
    assert main(["tables", "--check", "--cubes", "4"]) == 0

    path.write_bytes(b"stale")
    assert main(["tables", "--check", "--cubes", "4"]) == 1
    assert "to rebuild dandelion4.bin" in capsys.readouterr().err
    assert path.read_bytes() == b"stale"


def test_without_numpy_the_command_names_the_extra(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "numpy", None)

    assert main(["tables"]) == 1
    assert "pico-reckoner[tables]" in capsys.readouterr().err
