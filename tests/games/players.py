"""Players for the tests. They read the screen and press keys, and ask the solvers only for their answers."""

import re
import zlib
from pathlib import Path

from games.layout import faults
from reckoner.engine.exact import preview
from reckoner.engine.jobs import finish
from reckoner.engine.proof import solver
from reckoner.engine.proof.rules import Rules
from reckoner_tools.classroom.history import results
from reckoner_tools.classroom.saves import saves_at
from reckoner_tools.puzzles.dandelion_solver import installed_solver
from reckoner_tools.virtual.rig import Rig

CODE = 123456
# With that code: Dandelion's first hand is 4 4 1 1 9 5, for 789 798 879 897 978 987, with a par of 78.
# Proof's first grid is this, in the order of the deal.
GRID = [11, 5, 28, 99, 7, 17, 29, 3, 3]


class Watched(Rig):
    """A device that fails on a badly drawn screen, and keeps each word pressed with a checksum of what it showed."""

    def __init__(self, *args, **kwargs):
        self.history = []
        super().__init__(*args, **kwargs)

    def press(self, script):
        for word in script.split():
            super().press(word)
            assert not faults(self.app.canvas), self.text()
            assert len(self.history) < 5000, "this game will never end"
            self.history.append((word, zlib.crc32(self.pixels())))

    def choose(self, label):
        """Press the number of the row with this label."""
        self.press(re.search(rf"(\d)  {label}", self.text())[1])

    def type(self, symbols):
        self.press(keys_for(symbols))

    def until(self, words, seconds=120):
        for _ in range(seconds):
            if words in self.text():
                return
            self.press("wait:1")
        raise AssertionError(f"{words!r} never came:\n{self.text()}")

    def big_numbers(self):
        """The numbers in type at least ten pixels high, column by column, with used ones in brackets."""
        texts = sorted(
            (x + width // 2 + 2 >> 3, y, text) for y, x, width, height, text in self.app.canvas.texts if height >= 10
        )
        return [text for _, _, text in texts if text.strip("[]").isdigit()]

    def results(self):
        """What a computer would read from the saves as they are now."""
        return results(saves_at(Path(self._folder)))

    def big_text(self):
        return "".join(text for *_, height, text in self.app.canvas.texts if height >= 10)

    def grid(self):
        return [int(text.strip("[]")) for text in self.big_numbers()]


def keys_for(symbols):
    return " ".join("root" if symbol == "r" else symbol for symbol in symbols)


def best_workings(targets, cubes):
    """The solver's working and points for each target that can score."""
    with installed_solver() as dandelion:
        hand = dandelion.hand(cubes)
        bests = [hand.best(int(target)) for target in targets]
        return [(finish(hand.working(value)), points) for value, points in bests if points]


def read_round(device):
    """The targets and cubes on a screen that takes workings."""
    lines = device.text().split("\n")
    cubes = next(line for line in lines if "make" in line).split("make")[0]
    return re.findall(r"\d+", lines[1]), "".join(re.findall(r"\d", cubes))


def make_par(device):
    """Enter the best working for every target, and return the points that they are worth."""
    total = 0
    for working, points in best_workings(*read_round(device)):
        device.type(working + "=")
        total += points
    return total


def claim(device, equation, call=True):
    if call:
        answer = finish(preview(equation.split("=")[0])).replace("−", "-")
        device.type(answer + "=")
    device.type(equation + "=")


def find(device, rules=None, longest=False):
    return finish((solver.longest if longest else solver.shortest)(device.grid(), rules or Rules(zero_sweeps=False)))


def play_dandelion_solo(device):
    """Make par in every round, from the first round's title. Returns the points made."""
    total = 0
    while "Game over" not in device.text():
        device.press("ok")
        total += make_par(device)
        if "In all" not in device.text():
            device.press("ok ok")
        device.press("ok")
    return total


def play_proof(device, buzzers, rules=None, call=True):
    """The buzzers take it in turns to claim, from an open grid to the end. Returns the cards that each won."""
    won = dict.fromkeys(buzzers, 0)
    turn = 0
    while "[OK] menu" not in device.text():
        device.press("wait:0.3")
        equation = "[MENU]" in device.text() and find(device, rules, longest=len(device.grid()) == 9 and turn % 3 > 0)
        if not equation:
            device.press("wait:2")
            continue
        buzzer = buzzers[turn % len(buzzers)]
        turn += 1
        device.press(buzzer)
        claim(device, equation, call)
        won[buzzer] += int(re.search(r"wins? (\d+) cards", device.text())[1])
        game = device.app.game
        device.press("ok")
        assert sum(won.values()) + len(game.grid) + len(game.deck) == len(game.won + game.grid + game.deck)
    return won
