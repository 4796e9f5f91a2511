"""The players that the device knows. Each is [id, name, picture], and id 0 stands for nobody in particular."""

from reckoner.engine.expression import Refusal
from reckoner.shapes import LARGE, Damaged, Saved, check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_PLAYERS = 8
PICTURES = ("Cat", "Owl", "Fox", "Frog", "Fish", "Bear", "Crab", "Bee")


class Players(Saved):
    SAVED = {"people": [[]], "count": LARGE}

    people: "list[list[Any]]"
    count: int  # how many there have ever been, so that a new player never inherits an old one's games

    def __init__(self, saved: "Any") -> None:
        self.fill(saved)
        for person in self.people:
            if len(person) != 3:
                raise Damaged
            for value, shape in zip(person, (self.count, "", len(PICTURES) - 1)):
                check(value, shape)

    def add(self, picture: int) -> int:
        """A new player is called after their picture. Returns their id."""
        if len(self.people) >= MOST_PLAYERS:
            raise Refusal("%d players at most" % MOST_PLAYERS)
        self.count += 1
        name = PICTURES[picture]
        taken = name in [person[1] for person in self.people]
        self.people.append([self.count, name + " %d" % self.count if taken else name, picture])
        return self.count

    def rename(self, who: int, name: str) -> None:
        if not name:
            raise Refusal("Type a letter first")
        if [person for person in self.people if person[1] == name and person[0] != who]:
            raise Refusal("Somebody has that name")
        self.people = [[who, name, person[2]] if person[0] == who else person for person in self.people]

    def remove(self, who: int) -> None:
        self.people = [person for person in self.people if person[0] != who]
