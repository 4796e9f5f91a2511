"""Seeded Proof claims for timing the judge: such as players make, and the slowest known within the editor's limits.

A false claim shows itself after a few digits, but a true one with irrational roots has to be multiplied out. So the
slow ones are true, with six roots, as many terms as they allow, and calls padded out with long numbers.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

from reckoner.engine.expression import MAX_SYMBOLS
from reckoner.engine.jobs import finish
from reckoner.engine.proof.puzzles import puzzle
from reckoner.engine.proof.rules import Rules
from reckoner.engine.rng import CODES

# (equation, call). Each of a to f is a different large card, and N is the longest number that fits.
_SLOW_SHAPES = (
    ("rrra*b*c*d*e*f=rrra*f*e*d*c*b", "N+rrra*b*c*d*e*f-N"),
    ("rrr(a/b+c/d+e/f)=rrr(e/f+c/d+a/b)", "N/(N/rrr(a/b+c/d+e/f))"),
    ("a/rb+c/rd+e/rf=e/rf+a/rb+c/rd", "a/rb*N/N+c/rd+e/rf"),
    ("a/(b+c/(d+e/rrrf))=a/(c/(e/rrrf+d)+b)", "a/(b+c/(d+e/(N/(N/rrrf))))"),
    ("r(a/rb+c/d/(e+rf))=r(c/(rf+e)/d+a/rb)", "r(a/(rb/N*N)+c/d/(e+rf))"),
    ("(a+rb)*(c+rd)*(e+rf)=(rf+e)*(rd+c)*(rb+a)", "(a+rb)*N*(c+rd)*(e+rf)/N"),
    ("a/(b+rc)+d/(re+rf)=d/(rf+re)+a/(rc+b)", "a/(b+rc)*N/N+d/(re+rf)"),
    ("a/(b+r(c/(d+r(e+rf))))=a/(r(c/(r(rf+e)+d))+b)", "a/(b+r(c*N/(d+r(e+rf))/N))"),
    ("r(a+r(b+rc))/(d+e/f)=r(r(rc+b)+a)/(e/f+d)", "r(a+r(b+rc*N/N))/(d+e/f)"),
    ("(a+rb)/(c+rd)+e/rf=e/rf+(rb+a)/(rd+c)", "1/(1/(1/(1/(1/(1/(1/(1/((a+rb)*N/(c+rd)/N+e/rf))))))))"),
    ("a+b=b+a", "(1+ra)/(ra+1)*(2+rb)/(rb+2)*(3+rc)/(rc+3)*N/N*(a+b)"),
    ("a/b=a/b", "1/(1/(1/(1/((1+ra)*(2+rb)*(3+rc)/((ra+1)*(rb+2)*(rc+3))))))*a/b*N/N"),
    ("a+b=b+a", "r(1/(1+ra)+1/(2+rb))/r(1/(rb+2)+1/(ra+1))*N/N*(a+b)"),
    ("a+b=b+a", "r(1/(1+r(1/(2+ra))))/r(N/(r(1/(ra+2))+1)/N)*(a+b)"),
    ("a+b=b+a", "r((1+r2)/(1+r3)*(2+r12)/(2+r8)+r(1+ra)*0*N)*(a+b)"),
    ("(ra+b)/(rc+d/(e+rf))=(b+ra)/(d/(rf+e)+rc)", "(b+ra)/(((d+1)*N/N-1)/(rf+e)+rc)"),
    ("a-a=b-b", "N*(r2+r8+r18+r32+r50-r450)"),
    ("a+b=b+a", "N/(1+r2)/(1+r8)/(3+r18)*(r2+1)*(r8+1)*(r18+3)/N*(a+b)"),
)


class Claim(NamedTuple):
    grid: list[int]
    equation: str
    call: str


def typical_claims(seed: int, count: int) -> Iterator[Claim]:
    """True claims of three to six cards in whole numbers, but for one in ten with irrational roots."""
    rng = random.Random(seed)
    for index in range(count):
        if index % 10 == 9:
            base = rng.choice((2, 3, 5, 6, 7, 10, 11))
            yield Claim([base, 4 * base, 9 * base], f"r{base}+r{4 * base}=r{9 * base}", f"r{9 * base}")
        else:
            grid, equation = finish(puzzle(rng.randrange(CODES), 0, 3 + index % 4, Rules()))
            yield Claim(grid, equation, equation.split("=")[1])


def hard_claims(seed: int) -> Iterator[Claim]:
    """One true claim of each slow shape."""
    rng = random.Random(seed)
    for equation, call in _SLOW_SHAPES:
        cards = rng.sample(range(82, 100), 6)  # no squares among them
        letters = str.maketrans({letter: str(card) for letter, card in zip("abcdef", cards, strict=True)})
        call = call.translate(letters)
        digits = (MAX_SYMBOLS - len(call)) // call.count("N") + 1
        padding = rng.randrange(9 * 10 ** (digits - 1), 10**digits)
        yield Claim(cards * 2, equation.translate(letters), call.replace("N", str(padding)))
