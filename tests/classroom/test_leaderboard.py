import pygame
import pytest

from reckoner.link import Link
from reckoner_tools.classroom.roster import Pupil, Roster
from reckoner_tools.errors import Failure
from reckoner_tools.simulator import mirror, standings
from reckoner_tools.simulator.leaderboard import Leaderboard
from simulator.test_mirror import Table, Usb

LESSON = "dandelion code=123456"
HIT = "ok 9 4 1 - 4 5 + 1 ok"


class Lead(Table):
    def __init__(self, rig):
        self.usb, self.rig, self.plugged, self.written = Usb(), rig, True, bytearray()
        rig.device.link = Link(self.usb, self.usb, self.usb)


@pytest.fixture
def hub(monkeypatch):
    class Hub(dict):
        now_s = 0.0

        def open(self, port, timeout_s):
            if not self[port].plugged:
                raise Failure("there is no such port")
            return self[port]

        def watch(self):
            for _ in range(150):
                self.now_s += 0.01
                self.frame = self.board.advance()
                for lead in self.values():
                    lead.rig.run(5000)
            return [tuple(standing) for standing in self.frame.standings]

    hub = Hub()
    monkeypatch.setattr(mirror, "open_port", hub.open)
    hub.board = Leaderboard(lambda: list(hub), Roster([Pupil("Zoë Day", "2")]), lambda: hub.now_s)
    return hub


def test_tables_are_ranked_live_and_keep_their_places_when_unplugged(hub, table):
    one, two = table(1, LESSON, "Ada"), table(2, LESSON, "Zoë Day")
    hub.update(COM1=Lead(one), COM2=Lead(two))
    assert hub.watch() == [(1, "Table 1", "", "0", True), (1, "Table 2", "", "0", True)]

    two.press(f"1 {HIT}")
    one.press("1 ok 9 4 1 - 4 5 ok")
    assert hub.watch() == [(1, "Table 2", "Zoë Day 15", "15", True), (2, "Table 1", "Ada 9", "9", True)]

    hub["COM2"].plugged = False
    one.press("menu 5 ok ok 2 2 3 1 1")  # another game does not count
    assert hub.watch() == [(1, "Table 2", "Zoë Day 15", "15", False), (2, "Table 1", "Ada 9", "9", True)]
    surface = pygame.Surface((1280, 720))
    standings.draw(surface, hub.frame)
    assert surface.get_at((640, 72))[:3] == (255, 215, 60)

    hub["COM7"] = Lead(two)
    assert hub.watch()[0] == (1, "Table 2", "Zoë Day 15", "15", True)


def test_a_small_table_is_not_outnumbered(hub, table):
    one, two = table(1, LESSON, "Ada", "Ben"), table(3, LESSON, "Cy")
    hub.update(COM1=Lead(one), COM2=Lead(two))
    one.press("1 ok 9 4 1 - 4 5 ok")
    hub.watch()
    one.press("menu 5 ok ok 2 ok 9 4 1 - 4 5 ok")
    two.press(f"1 {HIT}")

    assert hub.watch() == [(1, "Table 3", "Cy 15", "15 each", True), (2, "Table 1", "Ada 9   Ben 9", "9 each", True)]
