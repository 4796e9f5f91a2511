"""The judge and the random generator give the same answers under MicroPython."""

import random

from interpreters import on_cpython, on_emulated_pico, on_unix_port
from judge.samples import identities, near_misses, random_expression
from reckoner_tools.bench.hard_claims import hard_claims, typical_claims

SCRIPT = """
from reckoner.engine.exact import compare, evaluate
from reckoner.engine.expression import Refusal, parse
from reckoner.engine.jobs import finish
from reckoner.engine.proof.judge import judge
from reckoner.engine.proof.rules import Rules
from reckoner.engine.rng import Rng
for left, right in %r:
    try:
        a, b = finish(evaluate(parse(left) + parse(right)))
        print(str(a), str(b), finish(compare(a, b)))
    except Refusal as refusal:
        print(refusal.reason)
for grid, equation, call in %r:
    print(finish(judge(grid, equation, Rules(), call)))
for code in (0, 123456, 999999):
    rng = Rng(code, code // 1000)
    print([rng.below(limit) for limit in (2, 10, 100, 30000)])
"""


def script(pairs, claims):
    return SCRIPT % (list(pairs), [tuple(claim) for claim in claims])


def test_the_unix_port_agrees(micropython):
    rng = random.Random(1)
    pairs = [[random_expression(rng, rng.randint(1, 6), rng.randint(0, 3)) for _ in "lr"] for _ in range(300)]
    code = script([*pairs, *identities(rng, 3), *near_misses(rng, 3)], [*typical_claims(1, 10), *hard_claims(1)])

    assert on_unix_port(micropython, code) == on_cpython(code)


def test_the_emulated_pico_agrees_on_the_deepest_entries(stock_image):
    pairs = [("(1+" * 12 + "r2" + ")" * 12, "r2+12"), ("r(r(3+r8)-r2)", "r" * 30 + "1"), ("r2", "665857/470832")]
    code = script(pairs, [([2, 8, 18], "r2+r8=r18", "r(r2*r162)")])

    assert on_emulated_pico(stock_image, code) == on_cpython(code)
