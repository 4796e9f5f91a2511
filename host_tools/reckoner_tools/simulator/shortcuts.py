"""Which key of the computer's keyboard does what, in the window and the terminal alike."""

import locale

from reckoner import keys
from reckoner_tools.simulator.frame import PLAYERS, Press

# Far apart, so that six hands fit round one keyboard. The window takes the keys in these places on any layout.
BUZZER_LETTERS = dict(zip(PLAYERS, "QPZMTB", strict=True))

# What to tell a player about the keys that are not simply typed.
HINTS = {keys.ROOT: "R", keys.DEL: "Backspace", keys.MENU: "Esc", keys.OK: "Enter", "*": "* or X", "/": "/"}

# By lower-case character, or by the name of a key that types none.
SHORTCUTS: dict[str, Press] = {
    **{key: key for key in keys.DIGITS + "+-*/()="},
    **{label: key for key, label in keys.LABELS.items() if len(label) == 1},
    "r": keys.ROOT,
    "x": "*",
    ":": "/",
    "[": "(",
    "]": ")",
    "up": "+",
    "down": "-",
    "enter": keys.OK,
    "return": keys.OK,
    "backspace": keys.DEL,
    "delete": keys.CLEAR,
    "escape": keys.MENU,
}

# A terminal gives only what was typed, so it also knows what Russian and Greek layouts have on the lettered keys.
# Greek has a semicolon for Q, but elsewhere that key is next to P, and a slip must not buzz for somebody else.
_GREEK_Q = ";" if locale.setlocale(locale.LC_CTYPE).startswith(("el", "Greek")) else "q"
TERMINAL_SHORTCUTS: dict[str, Press] = SHORTCUTS | {
    letter: press
    for letters in ("".join(BUZZER_LETTERS.values()).lower() + "rx", "йзяьеикч", _GREEK_Q + "πζμτβρχ")
    for letter, press in zip(letters, (*PLAYERS, keys.ROOT, "*"), strict=True)
}
