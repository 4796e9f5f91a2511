"""Between what people type on a computer and the engine's symbols."""

import re
import unicodedata
from functools import lru_cache

from reckoner.engine.expression import Refusal
from reckoner_tools.errors import Unclear

# What a spreadsheet makes of 6-2, 9/3 or 8:2.
DATE = re.compile(
    r"\d\d?[-/.]\d\d?[-/.]20\d\d|20\d\d[-/]\d\d[-/]\d\d|0\d[-/]0\d[-/]\d\d$|\d\d?[:/]\d\d[:/]00( [ap]m)?$"
    r"|\d\d?[-.] ?[^\W\dx]{3}\.?(-\d+)?$|[^\W\dx]{3}-\d\d$",
    re.IGNORECASE,
)

_LOOK_ALIKES = {
    "*": "×·⋅∙•✕✖✗⨉・\u2217\u204e\u2a2f\u2573",
    "/": "÷➗\u2215\u2044\u2236",
    "-": "−–—―─ー\u2010\u2012\u2043\u2796",
    "+": "\N{HEAVY PLUS SIGN}",
    "=": "═\N{HEAVY EQUALS SIGN}",
    "(": "【\u3014",
    ")": "】\u3015",
    ",": "、\N{ARABIC COMMA}",
    ".": "。",
    "\n": "\x85\N{LINE SEPARATOR}\N{PARAGRAPH SEPARATOR}",
}
_PLAIN = {letter: sign for sign, letters in _LOOK_ALIKES.items() for letter in letters}
# Only where they are no part of a word. Cyrillic and Greek keyboards have an x of their own.
_WORDS = {
    "sqrt": "√",
    "square root of": "√",
    "root": "√",
    "plus": "+",
    "add": "+",
    "minus": "-",
    "take away": "-",
    "times": "*",
    "divided by": "/",
    **dict.fromkeys(("equals", "makes", "is"), "="),
    **dict.fromkeys("x\N{CYRILLIC SMALL LETTER HA}\N{GREEK SMALL LETTER CHI}", "*"),
}
_WORD = re.compile(rf"(?<![^\W\d])(?:{'|'.join(_WORDS)})+(?![^\W\d])")
_SYMBOLS = re.compile(r"[-+*/()=0-9]*")
_SIGNS = str.maketrans(":[]{}", "/()()")


def plain(text: str) -> str:
    """Text with full-width and look-alike signs, digits and spaces in ASCII, and nothing invisible."""
    return text if text.isascii() else "".join(map(_plain_letter, text))


@lru_cache(maxsize=1024)
def _plain_letter(letter: str) -> str:
    if unicodedata.category(letter) in ("Cf", "Me") or unicodedata.name(letter, "").startswith("VARIATION SELECTOR"):
        return ""
    if letter.isdecimal():
        return str(int(letter))
    # Unicode would also have 9² be 92, and 1½ be 11/2.
    if not unicodedata.decomposition(letter).startswith(("<super>", "<sub>", "<fraction>", "<circle>")):
        letter = unicodedata.normalize("NFKC", letter)
    return _PLAIN.get(letter, letter)


def with_signs(text: str) -> str:
    """Plain text in lower case, with one spelling of each sign."""
    if _SYMBOLS.fullmatch(text):
        return text
    signed = _WORD.sub(lambda run: re.sub("|".join(_WORDS), lambda word: _WORDS[word[0]], run[0]), text.lower())
    return signed.translate(_SIGNS)


def to_symbols(text: str, joins: bool) -> str:
    """The symbols of one step, as `with_signs` gives it, and any decimal points. `joins` allows & between digits."""
    if _SYMBOLS.fullmatch(text) and "**" not in text:
        return text
    text = " ".join(text.split())
    if stray := re.search(r"[^\W\d_²³]+|[^0-9+*/()=√&. -]|\*\*|\.(?![0-9])|(?<![0-9])\.", text):
        raise _unreadable(stray[0])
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


def _unreadable(stray: str) -> Refusal | Unclear:
    if stray in ("^", "**", "²", "³"):
        return Refusal("Powers are not allowed")
    if stray in ("!", "%"):
        return Refusal(f"{stray} is not allowed")
    if stray in ("?", "v", "\N{REPLACEMENT CHARACTER}") or stray[0] in "ãâ":
        # What becomes of √ and × in a file that was once saved or opened in another encoding.
        return Unclear(f'Cannot read {stray!r}: if it was a sign, retype it and save in the encoding "CSV UTF-8"')
    return Unclear(f"Cannot read {quoted(stray)}")


def quoted(text: str) -> str:
    """Somebody's text, short and with no control characters, for a message."""
    text = text.replace("\t", " ")
    return repr(text if len(text) <= 24 else text[:21] + "...")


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
