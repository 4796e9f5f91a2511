"""Reading and writing expressions.

*Symbols* are a string with one character a key: digits, `+ - * / ( ) =`, and `r` for the root sign.
*Postfix* is a list of numbers as typed ("07" keeps its zero) and operations, each operation after its operands.
Nothing here recurses, since the Pico's stack is 8 KiB.
"""

MAX_SYMBOLS = 80
MAX_DEPTH = 12

_SYMBOLS = {ord(symbol): symbol for symbol in "0123456789+-*/()r="}
# How tightly each operation holds its operands.
_BINDING = {"(": 0, "+": 1, "-": 1, "*": 2, "/": 2, "r": 3}


class Refusal(Exception):
    """Why a claim cannot stand, in words for a child. A slip can be mended; anything else fails the claim."""

    def __init__(self, reason: str, slip: bool = True) -> None:
        self.reason = reason
        self.slip = slip


def each(symbols: str) -> list[str]:
    """The symbols one by one. MicroPython would search all its names for each, if it took the string apart itself."""
    return [_SYMBOLS[byte] for byte in symbols.encode()]


def check_length(symbols: str) -> None:
    if len(symbols) > MAX_SYMBOLS:
        raise Refusal("Too long: %d symbols at most" % MAX_SYMBOLS)


def pick(pool: list[str], wanted: list[str]) -> list[int]:
    """Where in a hand or grid each wanted number is, using each place once."""
    free = list(pool)
    places = []
    for number in wanted:
        if number not in free:
            wording = ("No %s here", "No second %s", "No third %s", "No more %ss")[min(pool.count(number), 3)]
            raise Refusal(wording % number if len(number) < 20 else "That number is not here")
        places.append(free.index(number))
        free[places[-1]] = ""
    return places


def parse(symbols: str) -> list[str]:
    """The postfix of one finished expression, with no equals sign."""
    postfix: list[str] = []
    waiting: list[str] = []
    depth = 0
    previous = "("
    for symbol in each(symbols):
        after_value = previous == ")" or previous.isdigit()
        if symbol.isdigit() and previous.isdigit():
            postfix[-1] += symbol
        elif symbol in "+-*/)":
            if not after_value:
                raise Refusal("Put a number before " + pretty(symbol))
            while waiting and _BINDING[waiting[-1]] >= _BINDING.get(symbol, 1):
                postfix.append(waiting.pop())
            if symbol != ")":
                waiting.append(symbol)
            elif waiting:
                waiting.pop()
                depth -= 1
            else:
                raise Refusal("A ) has no (")
        elif after_value:
            raise Refusal("Put + − × or ÷ first")
        elif symbol.isdigit():
            postfix.append(symbol)
        else:
            waiting.append(symbol)
            depth += symbol == "("
            if depth > MAX_DEPTH:
                raise Refusal("Too many brackets")
        previous = symbol
    if previous != ")" and not previous.isdigit():
        raise Refusal("Not finished")
    if depth:
        raise Refusal("A ( has no )")
    waiting.reverse()
    return postfix + waiting


def write(postfix: list[str]) -> str:
    """The symbols for a postfix, with no needless brackets: a+(b-c) is written a+b-c."""
    parts: list[tuple[list[str], int]] = []  # lists, since MicroPython searches its names for each new string
    for token in postfix:
        binding = _BINDING.get(token, 3)
        if token.isdigit():
            parts.append(([token], binding))
        elif token == "r":
            parts.append((["r"] + _bracket(parts.pop(), binding), binding))
        else:
            right = _bracket(parts.pop(), binding + (token in "-/"))
            parts.append((_bracket(parts.pop(), binding) + [token] + right, binding))
    return "".join(parts[0][0])


def _bracket(part: tuple[list[str], int], binding: int) -> list[str]:
    return ["("] + part[0] + [")"] if part[1] < binding else part[0]


def pretty(symbols: str) -> str:
    """Symbols as they are shown to a player."""
    return symbols.replace("-", "−").replace("*", "×").replace("/", "÷").replace("r", "√")
