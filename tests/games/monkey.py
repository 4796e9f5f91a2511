"""Random presses and waits on the app, with every promise checked after each one.

`python -m games.monkey 1000000 [SEED]`, with tests/ on PYTHONPATH, is the long soak. It drops code as a Pico does.
"""

import gc
import importlib
import json
import pkgutil
import random
import sys
import tempfile

from tqdm import trange

import reckoner.ui
from games.layout import faults
from games.players import best_workings
from reckoner import keys
from reckoner.board import pins
from reckoner.board.storage import Storage
from reckoner.engine.jobs import finish
from reckoner.engine.proof.deck import playable
from reckoner.engine.proof.solver import shortest
from reckoner.engine.skills.puzzles import puzzle
from reckoner.engine.skills.skills import SKILLS
from reckoner.ui.app import App
from reckoner.ui.canvas import Canvas
from reckoner.ui.loader import CORE
from reckoner.ui.screen import Screen
from reckoner_tools.classroom.device_lesson import set_lesson
from reckoner_tools.classroom.lesson import lesson_names, read_lesson
from reckoner_tools.image import imports

KEYS = "".join(keys.ROWS) + "====1122334dc"
_PATIENCE = 20_000  # slices


def screen_classes():
    """The name of every kind of screen that is shown, rather than only built on."""
    for module in pkgutil.walk_packages(reckoner.ui.__path__, "reckoner.ui."):
        importlib.import_module(module.name)
    found, bases = set(), [Screen]
    while bases:
        bases += (children := bases.pop().__subclasses__())
        found |= {
            child.__name__
            for child in children
            if child.draw is not Screen.draw and child.__module__.startswith("reckoner.")
        }
    return found - {"TypeCubes", "Workings"}


class Bundle:
    """The compiler's lists. It sets aside the modules that are loaded, for the checks here, so that none is emptied."""

    def __init__(self):
        self._lists = imports.needs()
        gc.collect, gc.mem_free = int, lambda: 1_000_000  # a roomy heap, with no garbage
        for name in set(imports.modules()) - set(self._lists[CORE]):
            package, _, child = name.rpartition(".")
            if sys.modules.pop(name, None) and package in sys.modules:
                delattr(sys.modules[package], child)

    def needs(self, statement):
        return self._lists[statement]

    def load(self, name):
        importlib.import_module(name)

    def close(self):
        pass


class Monkey:
    def __init__(self, folder, seed, bundle=None):
        self.folder, self.bundle = folder, bundle
        self.rng = random.Random(seed)
        self.seen = set()
        self.plan = []
        self.switch_on()

    def switch_on(self):
        storage = Storage(self.folder)
        if self.rng.random() < 0.5:
            lesson = read_lesson(self.rng.choice(lesson_names()), (), 42) if self.rng.random() < 0.3 else None
            set_lesson(storage, lesson, 1, [["Ada", "Ada Ash"], ["Wilhelmi", "Wilhelmina"]])
        self.app = App(storage, self.rng.randrange(1 << 30), pins=pins)
        self.app.loader.bundle = self.bundle
        self.settle()
        assert not storage.problems

    def act(self):
        app, rng = self.app, self.rng
        chance = rng.random()
        if hasattr(app.screen, "backdrop"):
            app.redraw()  # a clock's bar is otherwise drawn only once a second, and so may be a pixel behind
            app.draw()
        if self.plan:
            app.key(self.plan.pop(0))
        elif chance < 0.002:
            self.switch_on()
        elif chance < 0.004:
            self.escape()
        elif chance < 0.03:
            self.plan = list(self.good_move())
        elif chance < 0.13:
            app.tick(rng.choice((50, 50, 1000, 1000, 6000, 40_000, 400_000 if chance < 0.035 else 500)))
        elif chance < 0.22:
            seat = rng.randrange(6)
            if app.armed >> seat & 1:
                app.buzz(seat, rng.randrange(30))
            else:
                app.press(seat, rng.choice((-1, 0, 300, 1_999_999)))
        else:
            app.key(rng.choice(KEYS if chance < 0.5 else KEYS.replace("m", "")))
        if app.draw() and app.canvas.kept_rows:
            whole = Canvas()
            app.screen.draw(whole)
            assert (whole.pixels, sorted(whole.texts)) == (app.canvas.pixels, sorted(app.canvas.texts)), app.text()
        self.settle()
        self.check()

    def good_move(self):
        """Keys that chance would seldom find: a true claim, a good working, a very long entry or a list of cards."""
        game, rng = self.app.game, self.rng
        screen = self.app.screen
        if hasattr(screen, "game") and hasattr(game, "verdict"):
            left = range(game.length - len(game.earned) if rng.random() < 0.3 else 1)
            kinds = [game.kind(ahead) for ahead in left]
            made = [finish(puzzle(SKILLS[skill - 1], level, game.code, index)) for skill, level, index in kinds]
            return "".join("c" + each.answer + "==" for each in made)
        grid = getattr(game, "grid", None) if hasattr(screen, "draw_claim") and screen.live else None
        if getattr(screen, "equation", False) and rng.random() < 0.2:
            return "c" + "".join(
                rng.choices(["(", "r", "r", ")", "+", "*"] + [str(card) for card in grid or [7, 100]], k=150)
            )
        if grid:
            equation = finish(shortest(grid[:7], game.rules))
            return "c" + (equation.split("=")[0] if screen.signed else equation) + "=" if equation else ""
        if hasattr(screen, "draw_targets") and (workings := best_workings(game.targets, game.cubes)):
            return "c" + rng.choice(workings)[0] + "="
        return rng.choice(("c9*9=81=", "c81=9=3==///r", "c" + "".join(rng.choices(keys.DIGITS, k=9)) + "=="))

    def settle(self):
        app = self.app
        self.seen.add(type(app.screen).__name__)
        for count in range(_PATIENCE):
            app.draw()
            app.tick(3)
            if not app.work() or (not (app.busy or app.loader.job) and count > 30):
                break
            self.seen.add(type(app.screen).__name__)
        assert not app.busy
        app.shown()
        while app.unsaved:
            app.save()

    def check(self):
        app, game = self.app, self.app.game
        self.seen.add(type(app.screen).__name__)
        app.draw()
        assert not faults(app.canvas), (faults(app.canvas), app.text())
        if game:
            # Under Dandelion's house rules par may be unknown, or beaten.
            beatable = getattr(getattr(game, "rules", None), "restricts", False)
            assert all(0 <= score <= (540 if beatable else game.par or 100) for score in game.scores)
            assert not app.armed & ~sum(1 << seat for seat in game.seats)
            if hasattr(game, "deck"):
                on_grid = len(game.grid) - len(game.claimed)
                cards = sum(game.scores) - game.borrowed + on_grid + len(game.deck)
                assert cards == len(playable(game.options["top_answer"]))
            if self.rng.random() < 0.1 and not game.over:
                twin = type(game)(game.mode, game.limits, game.open_table)
                twin.restore(json.loads(json.dumps(game.snapshot())))
                assert twin.snapshot() == game.snapshot()
        else:
            assert not app.armed

    def escape(self):
        """There is no dead end: from any screen, a wait and MENU lead to the main menu."""
        app = self.app
        for _ in range(4):
            for key in (None, None, None, "m", "5", "=", "="):
                if key is None:
                    app.tick(20_000)
                else:
                    app.key(key)
                self.settle()
                if type(app.screen).__name__ in ("Home", "Lesson"):
                    return
        raise AssertionError(f"there is no way out of {app.screen}")


if __name__ == "__main__":
    screens = screen_classes()
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(folder, int(sys.argv[2]) if sys.argv[2:] else 1, Bundle())
        for _ in trange(int(sys.argv[1]), mininterval=10):
            monkey.act()
    print(f"Reached {len(screens & monkey.seen)} of {len(screens)} screens. Never:", *sorted(screens - monkey.seen))
