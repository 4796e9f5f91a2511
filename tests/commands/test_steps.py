"""Claims that are written in steps."""

import operator
import random
from fractions import Fraction

import pytest

from commands.running import run

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


@pytest.mark.parametrize(
    ("cubes", "value", "working"),
    [
        (2649, 72, "2+6=8, 8*9=72"),
        (2649, 72, "2 + 6 = 8 8 x 9 = 72"),
        (2649, 72, "2+6=8. Then 9x8=72."),
        (2649, 72, "2+6=8 and 8*9"),
        (2649, 72, "2+6=8 -> 8*9=72 ✓"),
        (2649, 72, "2+6, 8*9"),
        (2649, 72, "2+6 -> 8, 8*9 (=72)"),
        (2649, 72, "2 plus 6 is 8 and 8 times 9 makes 72"),
        (2649, 72, "2+6=8, ×9=72"),
        (2649, 72, "1) 2+6=8\n2) 8*9=72"),
        (2649, 72, "1. 2+6=8\n2. 8*9=72"),
        (2649, 72, "Step 1: 2+6=8; step 2: 8*9=72"),
        (2649, 72, "8=2+6; 72=8*9"),
        (2649, 72, "72=8*9, 8=2+6"),
        (2649, 72, "8*9=72 (2+6=8)"),
        (2649, 72, "(2+6)*9 = 8*9 = 72"),
        (2649, 72, "72 = 8*9 = (2+6)*9"),
        (2649, 72, "2+6=8, (2+6)*9=72"),
        (2649, 72, "2+6=8, 8*9=72, so 9*(6+2)=72"),
        (2649, 72, "(2+6)*9=72, 2+6=8, 8*9=72"),
        (2649, 72, "9&6=96, 2&4=24, 96-24=72"),
        (2649, 36, "2+4=6, 6*6=36"),
        (2649, 36, "4*9=36, 2+6=8"),
        (2649, 27, "9/2=4.5, 4.5*6=27"),
        (2649, 20, "2-6=-4, 4-9=-5, -4*-5=20"),
        (2649, 13, "2-6=-4, 9-(-4)=13"),
        (3388, 24, "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24"),
        (2266, 64, "2+6=8, 2+6=8, 8*8=64"),
    ],
)
def test_true_steps_stand(capsys, cubes, value, working):
    assert run(capsys, "check", "dandelion", cubes, value, working)[1] == f"Valid: makes {value}, 15 points\n"


@pytest.mark.parametrize(
    ("working", "reason"),
    [
        ("2+6=9, 9*9=81", "2+6 makes 8, not 9"),
        ("(2+6)*9 = 8*8 = 72", "(2+6)×9 is not 8×8"),
        ("2+6=8*9=72", "2+6 is not 8×9: start a new step after 8"),
        ("2+6=8, 8*8=64", "Use the result 8 only once"),
        ("2+6=8, 8*9=72, 72+8=80", "Use the result 8 only once"),
        ("2+6=8, 2+6=8, 8*8=64", "Use the result 8 only once"),
        ("2+6=8, 8*6=48", "No second 6"),
        ("2+6=8, 6*9=54", "No second 6"),
        ("3+5=8, 8*9=72", "No 3 here"),
        ("2+6=8, 8*9=72, 72*1=72", "No 1 here"),
        ("2+6=8, 8&4=84", "No 8 here"),
        ("(3+3)*9 = 6*9 = 54", "No 3 here"),
        ("8*9 = 72", "No 8 here"),
        ("9/2=4.5", "9/2 is not a whole number"),
        ("4.6*2=9.2", "Use whole numbers, with no . or , in them"),
        ("-4*9=-36", "Put a number before −"),
        ("2/6=0.33, 0.33*9=3", "2÷6 makes 1/3, not 0.33"),
        ("√9=3, 3*4=12", "No √ in Dandelion"),
        ("9=9", "Use at least 2 cubes"),
    ],
)
def test_steps_excuse_no_broken_rule(capsys, working, reason):
    assert run(capsys, "check", "dandelion", 2649, 72, working) == (1, f"Not valid: {reason}\n", "")


@pytest.mark.parametrize(
    ("cards", "equation", "verdict"),
    [
        ("2,3,4,20", "2+3=5, 5*4=20", "Valid: wins 4 cards"),
        ("2,3,4,5,20", "2+3=5, 5*4=20", "Valid: wins 4 cards"),
        ("2,3,4,5,20", "(2+3)*4 = 5*4 = 20", "Valid: wins 4 cards"),
        ("2,3,4,20", "5*4=20 (2+3=5)", "Valid: wins 4 cards"),
        ("2,3,4,20", "2+3=5, 5*4", "Not valid: An equation needs an ="),
        ("2,4,7,1", "2+4=6, 7-1=6", "Valid: wins 4 cards"),
        ("2,4,7,1", "2+4=6, 7-1=6, so 2+4=7-1", "Valid: wins 4 cards"),
        ("2,4,7,1", "2+4 = 7-1 = 6", "Valid: wins 4 cards"),
        ("2,4,7,1", "6 = 2+4 = 7-1", "Valid: wins 4 cards"),
        ("2,4,7,1,6", "2+4 = 6 = 7-1", "Valid: wins 4 cards"),
        ("81,9,18", "√81=9, 9+9=18", "Valid: wins 3 cards"),
        ("2,8,4", "√2×√8=√16, √16=4", "Valid: wins 3 cards"),
        ("2,4,7,1,6", "2+4 = 7-1 = 6", "Not judged: That could win 3 cards or 4: write it with one ="),
        ("2,3,4", "2+3=5, 5*4=20", "Not valid: No 20 here"),
        ("2,3,25", "2+3=5, 5*5=25", "Not valid: Use the result 5 only once"),
        ("2,3,4,24", "2+3=6, 6*4=24", "Not valid: 2+3 makes 5, not 6"),
        ("4,5,20", "(2+3)*4 = 5*4 = 20", "Not valid: No 2 here"),
        ("2,3,7", "2+3=5, 5=5", "Not valid: Use the result 5 only once"),
        ("2,3,7", "2+3=5=5", "Not valid: No 5 here"),
    ],
)
def test_a_proof_in_steps_is_one_equation(capsys, cards, equation, verdict):
    assert run(capsys, "check", "proof", cards, equation)[1] == verdict + "\n"


def test_random_steps_stand_until_one_is_false_or_a_cube_is_missing(piped):
    rng = random.Random(1)
    lines, expected = [], []
    while len(lines) < 900:
        cubes = [rng.randint(1, 9) for _ in range(6)]
        values, steps = [Fraction(cube) for cube in cubes], []
        while values[1:]:
            rng.shuffle(values)
            a, b = values.pop(), values.pop()
            sign = rng.choice("+-*/" if b else "+-*")
            values.append(OPERATIONS[sign](a, b))
            steps.append((sign.join(str(n) if str(n).isdigit() else f"({n})" for n in (a, b)), values[-1]))
        if values[0].denominator == 1 and 0 <= values[0] <= 999:
            hand, false = "".join(map(str, cubes)), rng.randrange(5)
            for digits, slip in ((hand, 0), (hand, 1), (hand[1:], 0)):
                written = [f"{left}={value + slip * (at == false)}" for at, (left, value) in enumerate(steps)]
                lines.append(f"{digits} {values[0]} {', '.join(written)}")
            expected += [f"Valid: makes {values[0]}, 15 points", "Not valid", "Not valid"]

    answers = piped("\n".join(lines), "check", "dandelion")

    assert [(line, a) for line, a, e in zip(lines, answers, expected, strict=True) if not a.startswith(e)] == []
