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


_QUIT = (("menu [End the game] ok", "Final"), ("ok", "Home"))
_SIX = "buzz1 buzz2 buzz3 buzz4 buzz5 buzz6"

# The two heaviest come last, since MicroPython keeps the names of all the code that it has ever loaded.
TOUR = (
    Visit("menus", (("- [Records] ok", "Statistics"), ("del del menu [Help]", "Pages"), ("ok menu", "Home"))),
    Visit(
        "self-test",
        (
            ("[Settings] [Volume] [Self-test] 1 1 2 menu wait:9 wait:2 buzz1 ok", "Lamp"),
            ("1 1 1 1 1 1 1 ok ok del del", "Home"),
        ),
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
        "buzzer box",
        (("[Buzzer box] buzz1 buzz2 ok buzz2 5 buzz1 ok {hard}! ok!", "Ruling"), ("ok", "Open"), *_QUIT),
    ),
    Visit("robots", (("[Proof] [Against robots] [Start] /! ok {call} ok {equation} ok", "Won"), *_QUIT)),
    Visit(
        "beat the clock",
        (("[Proof] [Beat the clock] {equation} ok ok {longest} del )", "Sprinting 80"), ("ok!", "Sprinting"), *_QUIT),
    ),
    Visit("puzzles", (("[Proof] [Puzzles] /! {equation} ok", "Solution"), *_QUIT)),
    Visit(
        "real cubes",
        (("[Dandelion] [With real cubes] 1 1 2 8 3 7 1 9 4 6 ok {round} ok", "Scored"), ("ok ok", "Home")),
    ),
    Visit(
        "Dandelion for eight",
        (
            ("[Dandelion] [Table] 8 ok ok ok {round} ok", "Scoring"),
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
            (f"[Proof] [Table] {_SIX} ok", "Race"),
            ("buzz5 {call} ok wait:8 {equation} ok root!", "Longest"),
            ("ok ok /! menu [Help]", "Pages"),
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
    Visit("Dandelion for eight", (("[Dandelion] [Table] 8 ok menu [End the game] ok ok", "Home"),)),
    Visit("beat the clock", (("[Proof] [Beat the clock] {equation} ok", "Won"),), quick=True),
)

# Games to leave unfinished, for timing a boot that finds one.
SAVED_GAMES = (
    Visit("Proof for six", ((f"[Proof] [Table] {_SIX} ok buzz1 7 ok", "Proving"),), quick=True),
    Visit("Dandelion for eight", (("[Dandelion] [Table] 8 ok ok ok", "Scoring"),)),
)
