"""Between what people type on a computer and the engine's symbols."""

import re

from reckoner.engine.expression import Refusal

_SIGNS = str.maketrans("x×·⋅÷:−–—[]", "****//---()")


def to_symbols(text: str, joins: bool) -> str:
    """The symbols of a typed working or equation. `joins` allows & between digits. Raises Refusal."""
    text = " ".join(text.lower().replace("sqrt", "√").translate(_SIGNS).split())
    if re.search(r"[0-9][.,][0-9]", text):
        raise Refusal("Use whole numbers, with no . or , in them")
    if stray := re.search(r"[^0-9+*/()=√& -]", text):
        letter = stray[0]
        raise Refusal(f"Cannot read '{letter}'" if " " < letter <= "~" else f"Cannot read U+{ord(letter):04X}")
    if gap := re.search(r"([0-9]) ([0-9])", text):
        raise Refusal(f"Put a sign between {gap[1]} and {gap[2]}")
    symbols = text.replace(" ", "").replace("√", "r")
    if re.search(r"(?<![0-9])&|&(?![0-9])" if joins else "&", symbols):
        raise Refusal("Only cubes can be joined" if joins else "Cards cannot be joined")
    symbols = symbols.replace("&", "")
    # sqrt(9) is two keys on the device, so its brackets must not count towards the limits.
    changes = 1
    while changes:
        symbols, changes = re.subn(r"r\((r*[0-9]+)\)(?![0-9])", r"r\1", symbols)
    return symbols


def without_answer(symbols: str) -> tuple[str, int | None]:
    """A Dandelion working, and the answer if one is written with it, as in 137-9=128 or 128=137-9.

    In 128=127 either side could be the joined cubes, so it is left for the judge to refuse.
    """
    sides = symbols.split("=")
    if len(sides) == 2:
        answers = [bool(re.fullmatch("-?[0-9]{1,9}", side)) for side in sides]
        if any(answers) and (not all(answers) or sides[0] == sides[1]):
            answer, working = sides if answers[0] else sides[::-1]
            return working, int(answer)
    return symbols, None


def to_ascii(symbols: str) -> str:
    """Well-formed symbols with each root written as sqrt(...)."""
    text = ""
    owed = [0]  # for each open bracket, the roots inside it that wait for their operand to end
    for token in re.findall(r"[0-9]+|.", symbols):
        if token == "r":
            text += "sqrt("
            owed[-1] += 1
        elif token == "(":
            text += "" if owed[-1] else "("  # a root's own bracket serves
            owed.append(0)
        elif token == ")":
            owed.pop()
            text += ")" * max(owed[-1], 1)
            owed[-1] = 0
        else:
            text += token + ")" * owed[-1]
            owed[-1] = 0
    return text
