"""Which key of the computer's keyboard does what, in the window and the terminal alike."""

from reckoner import keys
from reckoner_tools.simulator.frame import PLAYERS, Press

# Far apart, so that six hands fit round one keyboard.
BUZZER_LETTERS = dict(zip(PLAYERS, "QPZMTB", strict=True))

# What to tell a player about the keys that are not simply typed.
HINTS = {keys.ROOT: "R", keys.DEL: "Backspace", keys.MENU: "Esc", keys.OK: "Enter", "*": "* or X", "/": "/"}

# By lower-case character, or by the name of a key that types none.
SHORTCUTS: dict[str, Press] = {
    **{key: key for key in keys.DIGITS + "+-*/()="},
    **{label: key for key, label in keys.LABELS.items() if len(label) == 1},
    **{letter.lower(): player for player, letter in BUZZER_LETTERS.items()},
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
