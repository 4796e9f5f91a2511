"""The key scripts that the benchmark plays. Each visit of the tour starts and ends at the main menu.

A step is a script and the screen that it must reach, as `watcher.describe` starts. Scripts take the words of
`reckoner play --keys`, and those in braces, which rehearsal.py fills in from the game. The key after a wait lands in
the turn that sees the time pass. A quick run hands the app all that comes before a | without timing it.
"""

from typing import NamedTuple

# The fullest screens, and clocks that do not run out.
SETTINGS = {
    "tested": 1,
    "rounds": 1,
    "cards": 12,
    "robots": 3,
    "robot_level": 2,
    "call_seconds": 10,
    "proof_seconds": 90,
}


class Visit(NamedTuple):
    name: str
    steps: tuple[tuple[str, str], ...]
    quick: bool = False  # a quick run makes it too


_QUIT = (("menu 5 ok", "Final"), ("ok", "Home"))

TOUR = (
    Visit(
        "menus",
        (
            ("- + 6", "Menu Settings"),
            ("2 del 5", "Menu Best scores"),
            ("ok", "Statistics"),
            ("del del menu 3", "Pages"),
            ("ok menu", "Home"),
        ),
        quick=True,
    ),
    Visit(
        "self-test",
        (
            ("6 6 1", "Keys"),
            ("1 2 menu wait:9", "Buzzers"),
            ("wait:2 buzz1 ok", "Lamp"),
            ("1 1 1 1 1 1", "Speaker"),
            ("1", "Battery"),
            ("ok", "Pages"),
            ("ok del del", "Home"),
        ),
    ),
    Visit(
        "Dandelion solo",
        (
            ("1", "Menu Dandelion"),
            ("1", "Ready"),
            ("ok", "Solo"),
            ("/ wait:8 + {working} ok", "Solo 0"),
            ("ok ok", "Scored"),
            ("/", "Menu Best with"),
            ("ok", "Steps"),
            ("del del ok", "Final"),
            ("ok", "Home"),
        ),
    ),
    Visit(
        "Dandelion for eight",
        (
            ("1 2 | 8", "Ready"),
            ("ok", "Paper"),
            ("ok ok", "Scoring"),
            ("{round} ok", "Scoring 0"),
            ("ok ok ok ok ok ok | ok", "Scored"),
            ("8 9 ok", "Scored"),
            ("/", "Menu Best with"),
            ("del ok", "Final"),
            ("ok", "Home"),
        ),
        quick=True,
    ),
    Visit(
        "real cubes",
        (
            ("1 4", "Menu Dandelion options"),
            ("5 5 del 3 1", "RealCubes"),
            ("1 2 8 3 7 1 9 4 6 ok", "Solo"),
            ("{working} ok", "Solo 0"),
            *_QUIT,
        ),
    ),
    Visit(
        "Proof for six",
        (
            ("2", "Menu Proof"),
            ("1 buzz1 buzz2 buzz3 buzz4 buzz5 buzz6", "Join"),
            ("ok", "Race"),
            ("buzz3", "Calling"),
            ("7 ok", "Proving"),
            ("{longest_start} | {longest_end}", "Proving 80"),
            ("del wait:8 del ) ) menu menu", "Proving 80"),
            ("ok", "Race"),
            ("buzz5 {call} ok {equation} ok", "Won"),
            ("root", "Longest"),
            ("ok ok", "Race"),
            ("+ ok", "Dealing"),
            ("menu 5 ok", "Final"),
            ("ok", "Home"),
        ),
        quick=True,
    ),
    Visit("robots", (("2 2 1", "RobotRace"), ("/ menu menu", "RobotRace"), ("ok", "Calling"), *_QUIT)),
    Visit("beat the clock", (("2 3", "Sprinting"), ("/ {equation} ok", "Won"), ("ok", "Sprinting"), *_QUIT)),
    Visit("puzzles", (("2 4", "Puzzle"), ("/ + ok", "Solution"), *_QUIT)),
    Visit(
        "buzzer box",
        (
            ("3 buzz1 buzz2 ok", "Open"),
            ("buzz2 ok", "Dispute"),
            ("{hard} ok", "Ruling"),
            ("ok", "Open"),
            *_QUIT,
        ),
    ),
    Visit(
        "Proof solver",
        (
            ("4 2 7 6 ok 4 2 ok 1 0 0 ok 2 ok 6 3 ok", "TypeGrid"),
            ("ok menu menu menu menu ok", "TypeGrid"),
            ("menu 5", "Home"),
        ),
    ),
    Visit(
        "Dandelion solver",
        (("4 1 1 2 8 3 7 1 9 4 6", "AskDandelion"), ("ok", "Menu Best with"), ("- menu 5", "Home")),
    ),
)

# A quick run skips most of the tour's typing, so it types one more round to keep the same mix of keys.
MORE_TYPING = Visit(
    "real cubes", (("1 3 1 |", "RealCubes"), ("1 2 8 3 7 1 9 4 6 ok {round}", "Scored"), ("ok ok |", "Home"))
)

# A full run weighs the heap on a second tour, and a quick run on these. Both then start a timed round.
HEAVIEST = (Visit("robots", (("2 2 | 1 /", "RobotRace"), ("menu 5 ok ok |", "Home"))),)

ROUND_START = Visit("Dandelion solo", (("1 | 1 ok /", "Solo"),))

# For the duty cycle, at a person's pace.
STEADY_PLAY = Visit("Dandelion solo", (("{working} ok", "Solo 0"),))

# Games to leave unfinished, for timing a boot that finds one.
SAVED_GAMES = (
    Visit("Proof for six", (("2 1 buzz1 buzz2 buzz3 buzz4 buzz5 buzz6 ok buzz1 7 ok", "Proving"),)),
    Visit("Dandelion for eight", (("1 2 8 ok ok ok", "Scoring"),)),
)
