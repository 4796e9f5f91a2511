"""The key scripts that the benchmark plays. To cover a new mode, add a visit that starts and ends at the main menu.

A step is a script and the screen that it must reach, as `watcher.describe` starts. The heap is weighed after each.
Scripts take the words of `reckoner play --keys`, and these:

    [Solo]    the keys that pick the menu's row that starts with these words, wherever it is
    {round}   symbols that rehearsal.py works out from the game
    ok!       a search that the player asks for, or a contrived verdict, which is timed apart
"""

from typing import NamedTuple

# The fullest screens, and clocks that do not run out.
SETTINGS = {"tested": 1, "rounds": 1, "cards": 12, "robots": 3, "call_seconds": 10, "proof_seconds": 90}


class Visit(NamedTuple):
    name: str
    steps: tuple[tuple[str, str], ...]
    quick: bool = False  # a quick run makes it too
    device: dict[str, object] | None = None  # what `reckoner install` has set. It holds for the whole sitting.


_QUIT = (("menu [End the game] ok", "Final"), ("ok", "Home"))
_SIX = "buzz1 buzz2 buzz3 buzz4 buzz5 buzz6"

# The two heaviest come last, since MicroPython keeps the names of all the code that it has ever loaded.
TOUR = (
    Visit(
        "menus", (("- [Records] ok del del [Players] + 3 * 5 1 3 3", "Naming"), ("ok del menu [Help] ok menu", "Home"))
    ),
    Visit(
        "self-test",
        (("[Settings] [Volume] [Self-test] 1 1 2 menu wait:9 wait:2 ok", "Lamp"), ("menu [Main menu]", "Home")),
    ),
    Visit(
        "solvers",
        (
            ("[Solver] [Proof] 7 6 ok 4 2 ok 1 0 0 ok 2 ok 6 3 ok ok!", "Answer"),
            ("menu [Main menu] [Solver] [Dandelion] 1 2 8 3 7 1 9 4 6 ok!", "Menu Best with"),
            ("menu [Main menu]", "Home"),
        ),
    ),
    Visit(
        "Journey",
        (
            ("[Journey] ) ok ok {answer} ok", "Cheer"),
            ("menu [End the game] ok ok * [Practise] [Start] ok {answer} ok", "Cheer"),
            *_QUIT,
        ),
    ),
    Visit("buzzer box", (("[Buzzer box] buzz1 buzz2 ok buzz2 5 buzz1 ok 8 + 7 6 - 1 0 ok 7 4 ok", "Ruling"), *_QUIT)),
    Visit("robots", (("[Proof] [Against robots] [Start] /! ok {call} ok {equation} ok", "Won"), *_QUIT)),
    Visit(
        "beat the clock",
        (("[Proof] [Beat the clock] {equation} ok ok {longest} del )", "Sprinting 80"), ("ok!", "Sprinting"), *_QUIT),
    ),
    Visit("puzzles", (("[Proof] [Puzzles] /! {equation} ok", "Solution"), *_QUIT)),
    Visit("Dandelion race", ((f"[Dandelion] [Together] {_SIX} ok ok buzz2 {{working}} ok", "Targets"), *_QUIT)),
    Visit("pass it round", (("[Dandelion] [Together] - 8 ok {working} ok ok ok 2", "Solo"), *_QUIT)),
    Visit(
        "real cubes",
        (("[Dandelion] [With real cubes] 1 1 2 8 3 7 1 9 4 6 ok {round} ok", "Scored"), ("ok ok", "Home")),
    ),
    Visit("menus beside the largest game", (("[Records] del [Players] del [Journey] del", "Home"),)),
    Visit(
        "Dandelion for eight, put aside",
        (
            ("[Dandelion] [Options] [House rules] del del [Together] 8 ok menu [Main menu] ok", "Home"),
            ("[Dandelion] [Together] 1 ok ok {round} ok", "Scoring"),
            ("ok ok ok ok ok ok ok ok", "Scored"),
            ("ok", "Final"),
            ("ok", "Home"),
        ),
    ),
    Visit(
        "Dandelion solo",
        (
            ("[Dandelion] [Solo]", "Ready"),
            ("ok wait:8 {round} ok", "Scored"),
            ("/ ok", "Steps"),
            ("del del ok", "Final"),
            ("ok", "Home"),
        ),
        quick=True,
    ),
    Visit(
        "Proof for six",
        (
            (f"[Proof] [Table] buzz1 + 2 5 {_SIX} ok", "Race"),
            ("wait:9 buzz5 {call} ok wait:8 {equation} ok root!", "Longest"),
            ("ok ok / 1! menu [Help]", "Pages"),
            ("del [End the game] ok", "Final"),
            ("ok", "Home"),
        ),
        quick=True,
    ),
)

# Tapped with no pause at all, each from the main menu with the other game's code loaded. Keys only.
HURRIED = (
    Visit("Dandelion solo", (("[Dandelion] [Solo] ok {working} ok menu [End the game] ok ok", "Home"),), quick=True),
    Visit("robots", (("[Proof] [Against robots] [Start] ok {call} ok menu [End the game] ok ok", "Home"),)),
    Visit("kids' Dandelion", (("[Dandelion] [Kids] ok {working} ok menu [End the game] ok ok", "Home"),)),
    Visit("kids' Proof", (("[Proof] [Kids] ok {equation} ok", "Won"),)),
)

# A lesson takes the main menu's place, so it is tapped in a sitting of its own.
LESSON = Visit(
    "lesson",
    (("[Ada] ok {working} ok menu [End the game] ok ok", "Lesson"),),
    device={
        "lesson": 1,
        "title": "Sums",
        "mode": "dandelion-solo",
        "options": {},
        "code": 4711,
        "names": ["Ada", "Bo"],
    },
)

# What a boot may find: a lesson, or a game that was left unfinished.
SAVED_GAMES = (
    LESSON._replace(steps=()),
    Visit("Proof for six", ((f"[Proof] [Table] {_SIX} ok buzz1 7 ok", "Proving"),), quick=True),
    Visit("Dandelion for eight", (("[Dandelion] [Together] 8 ok ok ok", "Scoring"),)),
)
