"""Choosing, adding, renaming and deleting players."""

from reckoner import keys
from reckoner.engine.expression import Refusal
from reckoner.engine.players import MOST_PLAYERS, PICTURES, Players
from reckoner.engine.records import Records
from reckoner.ui import tunes
from reckoner.ui.canvas import BODY, CENTRE, LINE
from reckoner.ui.menus import Question
from reckoner.ui.saver import JOURNEY_SAVE
from reckoner.ui.screen import Screen
from reckoner.ui.text import SMALL
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from reckoner.ui.canvas import Canvas
    from reckoner.ui.screen import Next

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-"
_NAME_WIDTH = const(40)  # what a column of the scores holds


def draw_portraits(canvas: "Canvas", portraits: "Sequence[tuple[str, int]]", marked: int = -1) -> None:
    """Up to eight names and pictures, numbered from 1."""
    for place, (name, picture) in enumerate(portraits):
        x, y = place % 4 * 32, BODY + 1 + place // 4 * 22
        canvas.text(("[%d]" if place == marked else "%d") % (place + 1), x + 7, y + 2, CENTRE)
        canvas.face(picture, x + 14, y)
        canvas.text(SMALL.fit(name, 30), x + 16, y + 12, CENTRE)


class Choosing(Screen):
    def __init__(self, back: Screen) -> None:
        super().__init__(back.app, back)
        self.players = back.app.saver.load("players", Players) or Players({})

    def keep(self, who: int) -> "Next":
        self.app.saver.put("players", self.players.snapshot())
        self.app.people = self.players.people
        self.app.change_setting("player", who)
        return self

    def on_key(self, key: str) -> "Next":
        people, who = self.players.people, self.app.player
        if key == "+" or (key == keys.OK and not people):
            if len(people) == MOST_PLAYERS:
                raise Refusal("%d players at most" % MOST_PLAYERS)
            return Pictures(self)
        if key.isdigit() and int(key) <= len(people):
            self.app.change_setting("player", people[int(key) - 1][0] if int(key) else 0)
            return self.back
        if key in "*-" and not self.app.name_of(who):
            raise Refusal("Choose a player first")
        if key == "*":
            return Naming(self)
        if key == "-":
            return Question(self, "Delete %s?" % self.app.name_of(who), "Their stars and records go too.", self._delete)
        return super().on_key(key)

    def _delete(self) -> "Next":
        who, saver = self.app.player, self.app.saver
        self.players.remove(who)
        self.keep(0)
        records = saver.load("records", Records)
        if records:
            records.forget(who)
            saver.put("records", records.snapshot())
        saver.put(JOURNEY_SAVE % who, {})
        return self

    def draw(self, canvas: "Canvas") -> None:
        people = self.players.people
        ids = [person[0] for person in people]
        chosen = self.app.player in ids
        canvas.header("Who is playing?", "[0] nobody" * chosen)
        draw_portraits(
            canvas, [(name, picture) for _, name, picture in people], ids.index(self.app.player) if chosen else -1
        )
        if not people:
            canvas.paragraph("Each player has their own stars and best scores.", BODY + 8)
        canvas.footer("[+] new " + ("[×] rename [−] delete" if chosen else "[DEL] back"))


class Pictures(Screen):
    def __init__(self, choosing: Choosing) -> None:
        super().__init__(choosing.app, choosing)
        self._choosing = choosing

    def on_key(self, key: str) -> "Next":
        if key not in "12345678":
            return self.back if key == keys.DEL else None
        self.app.tune = tunes.GOOD
        return self._choosing.keep(self._choosing.players.add(int(key) - 1))

    def draw(self, canvas: "Canvas") -> None:
        canvas.header("Pick your picture")
        draw_portraits(canvas, [(name, picture) for picture, name in enumerate(PICTURES)])
        canvas.footer("[1-8] pick [DEL] back")


class Naming(Screen):
    """A letter takes two presses: its group of three, and then its place in that."""

    def __init__(self, choosing: Choosing) -> None:
        super().__init__(choosing.app, choosing)
        self._choosing = choosing
        self._name = self._group = ""

    def on_key(self, key: str) -> "Next":
        group, self._group = self._group, ""
        if key == keys.OK:
            self._choosing.players.rename(self.app.player, self._name)
            return self._choosing.keep(self.app.player)
        if key in (keys.DEL, keys.CLEAR) and not group:
            if not self._name:
                return self.back
            self._name = self._name[:-1] if key == keys.DEL else ""
        elif group and key in "123":
            letter = group[int(key) - 1]
            name = self._name + (letter if self._name[-1:] in ("", "-") else letter.lower())
            if SMALL.width(name) > _NAME_WIDTH:
                raise Refusal("That's all: press OK")
            self._name = name
        elif key in "123456789":
            self._group = _LETTERS[3 * int(key) - 3 :][:3]
        return None

    def draw(self, canvas: "Canvas") -> None:
        canvas.header("Your name", self._name + "_")
        for place in range(3 if self._group else 9):
            x, y = place % 3 * 42 + 4, BODY + 3 + (place // 3 + bool(self._group)) * (LINE + 4)
            canvas.text("[%d] %s" % (place + 1, self._group[place : place + 1] or _LETTERS[3 * place :][:3]), x, y)
        canvas.footer("[OK] done [DEL] undo")
