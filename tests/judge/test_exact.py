"""Exact values, against Python's fractions and sympy."""

import itertools
import math
import random
import re
from fractions import Fraction

import pytest
import sympy

from judge.samples import identities, near_misses, random_expression
from reckoner.engine import balls, surds
from reckoner.engine.exact import MAX_TEXT, Number, compare, evaluate, preview
from reckoner.engine.expression import Refusal, parse, write
from reckoner.engine.jobs import finish

DIGITS = 400
TINY = sympy.Float(10, DIGITS) ** -200


def as_python(symbols, number):
    """Python's own parser is the reference: an operator that binds tighter than * stands in for the root sign."""
    return re.sub(r"\d+", lambda digits: f"{number}({int(digits[0])})", symbols.replace("r", "sqrt**"))


class Sqrt:
    def __pow__(self, value):
        if value < -TINY:
            raise ValueError
        return sympy.sqrt(value) if value > TINY else sympy.Float(0, DIGITS)


def reference(symbols):
    """The value to 400 digits."""
    return eval(as_python(symbols, "F"), {"F": lambda number: sympy.Float(number, DIGITS), "sqrt": Sqrt()})


def order(left, right):
    return finish(compare(*finish(evaluate(parse(left) + parse(right)))))


def test_fractions_agree_with_pythons():
    rng = random.Random(1)
    for _ in range(1500):
        symbols = random_expression(rng, rng.randint(1, 9), roots=0)
        try:
            expected = eval(as_python(symbols, "Fraction"))
        except ZeroDivisionError:
            with pytest.raises(Refusal, match="divide by 0"):
                finish(preview(symbols))
        else:
            (value,) = finish(evaluate(parse(symbols)))
            assert (value.top, value.bottom) == expected.as_integer_ratio(), symbols


def test_values_with_roots_agree_with_sympy():
    rng = random.Random(2)
    seen = set()
    for _ in range(700):
        symbols = random_expression(rng, rng.randint(1, 6), roots=rng.randint(1, 6))
        try:
            (value,) = finish(evaluate(parse(symbols)))
        except Refusal as refusal:
            seen.add(refusal.reason)
            if "below 0" in refusal.reason:
                with pytest.raises(ValueError):
                    reference(symbols)
            continue
        expected = reference(symbols)
        error = abs(expected - sympy.Rational(value.top, value.bottom))
        assert error <= (abs(expected) / 10**6 if value.roots else TINY), symbols
        nearest = Fraction(str(expected)).limit_denominator(10**30)
        assert bool(value.roots) == (abs(expected - nearest) > TINY), symbols
        seen.add(bool(value.roots))
    assert seen == {True, False, "No √ of a number below 0", "You can't divide by 0"}


def test_identities_are_true_and_the_least_nudge_makes_them_false():
    for left, right in identities(random.Random(3), 12):
        assert abs(reference(left) - reference(right)) < TINY
        assert order(left, right) == 0, (left, right)
        assert order(f"{left}+1/{10**60}", right) == 1, (left, right)
        assert order(left, f"{right}+1/{10**25}") == -1, (left, right)


def test_near_misses_are_told_apart():
    for left, right in near_misses(random.Random(4), 8):
        difference = reference(left) - reference(right)
        assert TINY < abs(difference) < 1e-6
        assert order(left, right) == sympy.sign(difference), (left, right)


def test_every_pair_of_small_surd_expressions_compares_as_sympy_says():
    """Few kinds of card make many equal values, each reached in a different way."""
    rng = random.Random(5)
    values = []
    while len(values) < 1200:
        symbols = random_expression(rng, rng.randint(1, 4), roots=rng.randint(1, 3), cards=(1, 2, 3, 8))
        try:
            finish(preview(symbols))
        except Refusal:
            continue
        values.append((reference(symbols), symbols))
    values = sorted(set(values))
    orders = []
    for (low, left), (high, right) in itertools.pairwise(values):
        orders.append(order(left, right))
        assert orders[-1] == (0 if high - low < TINY else -1), (left, right)
    assert orders.count(0) > 200


def test_algebra_never_proves_a_false_zero_however_blurred_the_roots():
    """At a useful precision the balls settle nearly every false claim, which would leave the algebra untested."""
    rng = random.Random(10)
    conjugates = [
        "r50+r50",
        "r3+r2+r2+r3",
        "r(5+r24)+r2+r3",
        "r2+r2",
        "r2+r8+r18",
        "r(3+r8)+1+r2",
        "r(3+r8)-1+r2",
        "r(3-r8)+r2-1",
        "(r3-r2)*(r5+r5)",
    ]
    misses = [f"{left}-({right})" for left, right in near_misses(rng, 2)]
    others = [random_expression(rng, rng.randint(2, 5), rng.randint(2, 5), cards=(1, 2, 3, 8)) for _ in range(400)]
    tried = 0
    for symbols in conjugates + misses + others:
        try:
            (value,) = finish(evaluate(parse(symbols)))
        except Refusal:
            continue
        if value.roots:
            assert abs(reference(symbols)) > TINY
            for shift in (1, 2, 4):
                roots = finish(surds._work(value.recipe, shift))[2]
                assert not finish(surds._proves_zero(value.recipe, roots)), symbols
                blurred = [
                    ((middle, radius + (rng.getrandbits(3) << shift), *rest), sign)
                    for (middle, radius, *rest), sign in roots
                ]
                assert not finish(surds._proves_zero(value.recipe, blurred)), symbols
            tried += 1
    assert tried > 200


@pytest.mark.parametrize(
    ("symbols", "shown"),
    [
        ("2-9", "−7"),
        ("6/4", "3/2"),
        ("r2*r8", "4"),
        ("r(r2*r8)/3", "2/3"),
        ("r(3+r8)-r2", "1"),
        ("r2", "~1.41"),
        ("1-r2", "~−0.414"),
        ("r99999", "~316.23"),
        ("1/7777777777", "~1.3e−10"),
        ("99999*99999*99999", "~1.00e15"),
    ],
)
def test_a_value_is_shown_exactly_when_it_can_be(symbols, shown):
    assert finish(preview(symbols)) == shown


def test_any_value_is_shown_briefly_and_closely():
    rng = random.Random(6)
    for _ in range(3000):
        value = Fraction(
            rng.choice((-1, 1)) * rng.randint(1, 10 ** rng.randint(1, 40)), rng.randint(1, 10 ** rng.randint(0, 40))
        )
        text = str(Number(*value.as_integer_ratio()))
        assert len(text) <= MAX_TEXT
        error = abs(Fraction(text.lstrip("~").replace("−", "-")) / value - 1)
        assert error <= (0 if text[0] != "~" else 0.05 if "e−" in text else 0.005), text


def test_only_irrational_roots_count_towards_the_limit():
    assert finish(preview("r4+r9+r1+r0+r16+r25+r36+r2*r2*r3*r3*r5*r5")) == "51"
    with pytest.raises(Refusal, match="Too many roots"):
        finish(preview("rrrrrrr2"))


def test_hidden_zeros_are_found():
    with pytest.raises(Refusal, match="divide by 0"):
        finish(preview("1/(r2+r8-r18)"))
    with pytest.raises(Refusal, match="Our rule"):
        finish(evaluate(parse("(r2+r8-r18)*5"), zero_sweeps=False))
    assert finish(preview("r(r2+r8-r18)")) == "0"


def test_square_roots_round_down():
    rng = random.Random(7)
    squares = [rng.getrandbits(size) ** 2 for size in range(2, 700, 3)]
    for number in [*range(3000), *(max(0, square + step) for square in squares for step in (-1, 0, 1))]:
        assert balls.square_root(number) == math.isqrt(number)


def test_a_ball_always_holds_its_value_even_at_low_precision():
    rng = random.Random(8)
    for shift in (1, 2, 5, 20):
        for _ in range(60):
            pool = [(balls.whole(number), sympy.Float(number, 90)) for number in rng.sample(range(-9, 30), 3)]
            for _ in range(8):
                (a, x), (b, y) = rng.choices(pool, k=2)
                results = [(balls.plus(a, b), x + y), (balls.plus(a, b, -1), x - y), (balls.times(a, b), x * y)]
                ball, value = rng.choice(results + [(balls.root(a, shift), sympy.sqrt(abs(x)))] * 3 * bool(x >= 0))
                assert abs(value * 2 ** ball[2] - ball[0]) <= ball[1] + 1e-20
                assert abs(value) <= ball[3] + 1e-20
                pool.append((ball, value))


def test_a_product_holds_the_products_of_its_factors_extremes():
    rng = random.Random(11)
    for _ in range(2000):
        a, b = ((rng.randint(-99, 99), rng.randint(0, 3), 4, 7) for _ in "ab")
        middle, radius, _, _ = balls.times(a, b)
        for x, y in itertools.product((a[0] - a[1], a[0] + a[1]), (b[0] - b[1], b[0] + b[1])):
            assert abs(Fraction(x * y, 16) - middle) <= radius


def test_written_expressions_keep_their_value_and_need_every_bracket():
    rng = random.Random(9)

    def value(symbols):
        return eval(as_python(symbols, "Fraction"))

    for _ in range(400):
        symbols = random_expression(rng, rng.randint(2, 7), roots=0, cards=range(1000, 9000))
        written = write(parse(symbols))
        assert value(written) == value(symbols)
        opened = []
        for at, symbol in enumerate(written):
            if symbol == "(":
                opened.append(at)
            elif symbol == ")":
                start = opened.pop()
                assert value(written[:start] + written[start + 1 : at] + written[at + 1 :]) != value(symbols)
