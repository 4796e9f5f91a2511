"""What every game has: players, scores, options, a clock, an entry being typed, hints and an end."""

from reckoner.engine import limits
from reckoner.engine.entry import closed, symbols_of
from reckoner.engine.expression import Refusal
from reckoner.engine.rng import CODES
from reckoner.engine.steps import HINTS
from reckoner.keys import DIGITS
from reckoner.shapes import LARGE, Damaged, Saved
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO, Protocol

    from reckoner.engine.jobs import Job
    from reckoner.engine.settings import Settings

    class Mode(Protocol):
        """What the rules ask of a way to play."""

        name: str
        scopes: tuple[str, ...]
        robots: bool
        dealt: bool
        handicaps: tuple[int, ...]

        def seats_fit(self, seats: list[int]) -> bool: ...


SYMBOLS = "0123456789+-*/()r="
_SLACK_MS = const(500)
_TRIER = const(5)  # the place of the player in an attempt

# The marks that a game can bear, as bits.
TYPED_SCORE = const(1)
TYPED_CODE = const(2)
IN_CONTEST = const(4)  # from its start to its end

# What is logged in place of a verdict.
HINTED = "hint"
SKIPPED = "skip"

# Each seat's handicap is three digits, in this order. A 0 gives none of that kind.
HEAD_START = const(0)  # in fives of seconds
FEWEST = const(1)  # cards or cubes in a claim
MORE_TIME = const(2)  # what the player's clocks are multiplied by

_IN_PLAY = ("level", "phase", "left_ms", "draft")  # saved attributes that a result leaves out


def options_text(changed: "Settings") -> str:
    """Such as "cubes=4 rounds=2". Two games with the same text were played under the same options."""
    return " ".join(sorted(["%s=%d" % pair for pair in changed.items()]))


class Game(Saved):
    """A *player* is an index into `seats` and `scores`. A *seat* is a place at the table, and its buzzer, from 0.

    A method that refuses raises Refusal and leaves the game as it was.
    """

    SAVED = {
        "code": CODES - 1,
        "serial": LARGE,  # tells this game from another with the same code
        "seats": [LARGE],
        "scores": [LARGE],
        "who": [LARGE],
        "names": [""],
        "par": LARGE,
        "hints": LARGE,
        "asked": [LARGE],
        "handicaps": DIGITS,
        "marks": LARGE,
        "lesson": LARGE,  # the number of the lesson that it was started as, if any
        "level": LARGE,  # the level of the Journey that it is, if any
        "phase": LARGE,
        "left_ms": LARGE,
        "draft": SYMBOLS + "[]{}",  # an entry that is not finished
    }
    # What changes too often to be saved every time.
    FLEETING: "tuple[str, ...]" = ("left_ms", "draft")

    code: int
    serial: int
    seats: list[int]
    scores: list[int]
    who: list[int]  # each person's id, or nothing if none of them has chosen one
    names: list[str]  # the same for their names
    par: int
    hints: int
    asked: list[int]  # how many of those each player asked for, where several people play
    handicaps: str
    marks: int
    lesson: int
    level: int
    phase: int
    left_ms: int
    draft: str

    hint = ""  # the words of the hint that is in view
    _thought_ms = 0  # the time in play since the last attempt
    over = False
    finished = False  # played to its end, and not left early
    job: "Job[None] | None" = None  # background work. It finds things out, and changes nothing that is saved.

    def __init__(self, mode: "Mode", allowed: limits.Limits, open_table: "Callable[[str], BinaryIO]") -> None:
        """Call `start` or `restore` next."""
        self.mode, self.limits, self.open_table = mode, allowed, open_table
        self.attempts: list[Any] = []  # they wait here for the saver, which takes them away

    def start(
        self, settings: "Settings", seats: list[int], serial: int, typed_code: "int | None" = None, given: "Any" = ()
    ) -> None:
        """`given` has saved attributes to start with."""
        if self.mode.robots:
            self.limits.check(limits.ROBOTS)
        self._set_options(settings)
        self.fill(dict(given, serial=serial, seats=list(seats), scores=[0] * len(seats)))
        self.code = serial % CODES if typed_code is None else typed_code
        self.marks = TYPED_CODE * (typed_code is not None) | IN_CONTEST * self.limits.contest
        if self.mode.handicaps and self.limits.allows(limits.OPTIONS):
            self.handicaps = "".join(filter(str.isdigit, settings.get("handicaps", "")))
        self.set_up()
        self.look_ahead()

    def restore(self, saved: "Any") -> None:
        """Raises Damaged unless the whole of the save is valid."""
        self.fill(saved)
        self._set_options(saved.get("options", {}))
        if not (
            self.mode.seats_fit(self.seats)
            and len(self.scores) == len(self.seats)
            and len(self.who) == len(self.names) in (0, self.people)
            and len(self.asked) in (0, len(self.seats))
            and self.consistent()
            and self.left_ms <= (self.whole_ms or LARGE)
        ):
            raise Damaged
        self.look_ahead()
        if self.limits.contest:
            # The clock may have run for this long since it was saved, and a power cut must gain nothing.
            self.tick(limits.CLOCK_SAVED_MS + _SLACK_MS)
        else:
            self.marks &= ~IN_CONTEST

    def snapshot(self) -> "dict[str, Any]":
        return dict(super().snapshot(), mode=self.mode.name, options=dict(self.chosen))

    def outline(self) -> "dict[str, Any]":
        """What a result holds of the game, as it stands."""
        saved = {name: value for name in Game.SAVED if name not in _IN_PLAY and (value := getattr(self, name))}
        options = options_text(self.chosen)
        return dict(saved, mode=self.mode.name, options=options, people=self.people, scores=list(self.scores))

    def _set_options(self, settings: "Settings") -> None:
        """Settings that are outside the mode's scopes stay at their defaults."""
        from reckoner.engine.settings import accept, changes  # which the device drops during a game

        self.options = accept(settings, self.mode.scopes)
        self.chosen = changes(self.options)  # those that are off their defaults

    # What each kind of game supplies.

    @staticmethod
    def import_solver() -> object:
        """Import any large code that only `job` and verdicts need. The device loads it once its menus have gone."""
        return None

    def set_up(self) -> None:
        """Lay a new game out. Every saved attribute of the subclass starts as zero or empty."""

    def consistent(self) -> bool:
        """Whether the attributes that were read from a save agree with each other."""
        return True

    def look_ahead(self) -> None:
        """Set `job` going on whatever the present state is going to need."""

    def ready(self) -> "Job[None]":
        """Wait for whatever the present state cannot be shown without."""
        return self.wait_until(lambda: True)

    def take(self, symbols: str) -> list[int]:
        """The places of the cubes or cards that an entry uses so far. Refuses one that is not there."""
        return []

    def submit(self) -> "Job[Any]":
        """Judge the draft, and score it."""
        raise NotImplementedError

    def puzzle(self) -> "list[Any]":
        """What is being tried, for the log: the player, or -1 for anybody, the puzzle's number from 0, its cubes or
        cards, its target or "", and the most points that it can give, or 0. A skill's name may follow.
        """
        return [-1, 0, "", "", 0]

    def time_up(self, refusal: "Refusal | None") -> None:
        """The clock has run out. `refusal` says why the draft did not count."""
        self.end(True)

    def most_for(self, player: int) -> int:
        """The highest that a player's score can be corrected to, or 0 in a game whose scores are never corrected."""
        return 0

    def buzz(self, seat: int, late_ms: int) -> None:
        """One of the open seats pressed first, `late_ms` ago."""

    def open_seats(self) -> int:
        """One bit for each buzzer that may be pressed."""
        return 0

    @property
    def in_plain_view(self) -> bool:
        """Whether play goes on whatever the screen shows, as it does with real cards."""
        return False

    @property
    def whole_ms(self) -> int:
        """The time that `left_ms` started from, or 0 while that clock is not running."""
        return 0

    @property
    def played_out(self) -> bool:
        """Whether a game that is stopped now counts as finished."""
        return False

    # Players.

    @property
    def people(self) -> int:
        """How many players are not robots. They come first."""
        return 1 if self.mode.robots else len(self.seats)

    def name(self, player: int) -> str:
        if self.names and self.names[player]:
            return self.names[player]
        return "You" if self.people == 1 else "Player %d" % (self.seats[player] + 1)

    def tag(self, player: int) -> str:
        """A name of three characters at most."""
        name = self.name(player)
        return name[0] + name[-1] if name[-1].isdigit() else name[:3]

    def seat_players(self, who: list[int], names: list[str]) -> None:
        """Say who each person is, with 0 and no name for nobody in particular."""
        if any(names):
            self.who, self.names = who, names

    def join_lesson(self, names: list[str]) -> None:
        self.lesson = self.limits.lesson
        self.seat_players([0] * len(names), names)

    def winners(self) -> list[int]:
        """Nobody wins alone, with no points, or in a game that was ended early. Fewer hints break a tie."""
        places = [(score, -self.asked[player] if self.asked else 0) for player, score in enumerate(self.scores)]
        rivals = self.finished and max(self.scores) and len(self.seats) > 1
        return [player for player, place in enumerate(places) if rivals and place == max(places)]

    def handicap(self, player: int, kind: int) -> int:
        at = 3 * self.seats[player] + kind
        return int(self.handicaps[at]) if at < len(self.handicaps) else 0

    def head_start_ms(self, player: "int | None" = None) -> int:
        """A player's, or else the longest. A buzzer opens when the longest has run down to its player's own."""
        players = range(len(self.seats)) if player is None else (player,)
        return 5000 * max([self.handicap(each, HEAD_START) for each in players]) if self.handicaps else 0

    def correct(self, player: int, score: int) -> None:
        self.limits.check(limits.TYPED_SCORES)
        if score > self.most_for(player):
            raise Refusal("%d at most" % self.most_for(player))
        self.marks |= TYPED_SCORE
        self.scores[player] = score

    # Entries and hints.

    @property
    def entry(self) -> str:
        """The symbols that are typed, with their brackets closed."""
        return closed(symbols_of(self.draft))

    def write(self, draft: str) -> list[int]:
        """Replace the draft, and return the places of the cubes or cards that it uses."""
        used = self.take(symbols_of(draft)) if draft else []
        self.draft = draft
        return used

    def count_hint(self, step: int, player: int = 0) -> int:
        """The step of the hint to give after this one. A hint that has left the screen is shown again for nothing."""
        if step and not (self.hint and step < HINTS):
            return step
        self.note_hint(player)
        return step + 1

    def note_hint(self, player: int) -> None:
        self.hints += 1
        self.log(HINTED)
        if self.people > 1:
            self.asked = self.asked or [0] * len(self.seats)
            self.asked[player] += 1
            self.attempts[-1][_TRIER] = player

    def log(self, verdict: "int | str", points: int = 0) -> None:
        """Keep the entry for the teacher. `verdict` is the number made, "" for a true equation, or why it fell."""
        if self.draft or verdict in (HINTED, SKIPPED):
            self.attempts.append([self.serial, self._thought_ms, self.entry, verdict, points] + self.puzzle())
            self._thought_ms = 0

    def think(self, elapsed_ms: int) -> None:
        """Time has passed in play, whether or not a clock is running."""
        self._thought_ms += elapsed_ms

    # Time.

    @property
    def timed(self) -> bool:
        """Whether a clock is running that will end something."""
        return bool(self.whole_ms)

    @property
    def countdown_ms(self) -> int:
        """The time that the players are shown."""
        return self.left_ms

    def tick(self, elapsed_ms: int) -> "Job[None] | None":
        """Let time pass. If something falls due, run the job that is returned, and the game has moved on."""
        if not self.whole_ms:
            return None
        self.left_ms = max(0, self.left_ms - elapsed_ms)
        return None if self.left_ms else self._run_out()

    def _run_out(self) -> "Job[None]":
        refusal = yield from self.count_draft()
        if self.whole_ms and not self.left_ms:
            self.time_up(refusal)

    def count_draft(self) -> "Job[Refusal | None]":
        """What was typed in time counts, even with no OK. Returns why, if it does not."""
        try:
            yield from self.submit()
        except Refusal as refusal:
            return refusal
        return None

    def work(self) -> None:
        """Run a slice of `job`."""
        job, self.job = self.job, None
        for _ in job or ():
            self.job = job
            return

    def wait_until(self, known: "Callable[[], object]") -> "Job[None]":
        """Hurry the background work until something is known."""
        if not (known() or self.job):
            self.look_ahead()  # the work failed before, and must say why again
        while self.job and not known():
            self.work()
            yield

    # The end.

    def stop(self) -> None:
        """The players choose to end the game."""
        self.end(self.played_out)

    def end(self, finished: bool) -> None:
        self.over, self.finished = True, finished
        self.job = None
