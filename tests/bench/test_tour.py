"""The key scripts, and how a key's answer is read from the instruments."""

import json

import pytest

from reckoner.engine.records import MOST_ROWS
from reckoner.ui.menus import Menu
from reckoner_tools.bench import tour
from reckoner_tools.bench.rehearsal import rehearse
from reckoner_tools.bench.watcher import IDLE, KEY, UNFINISHED, WORKING
from reckoner_tools.errors import Failure

sitting = pytest.importorskip("reckoner_tools.bench.sitting", reason="rp2040py is not installed")
CHANGE = sitting.CHANGE


def moves_of(script, reaches=""):
    return rehearse([tour.Visit("trial", ((script, reaches),))], seed=1).visits[0][0].moves


def test_every_script_reaches_its_screen_and_most_keys_type():
    rehearsal = rehearse(tour.TOUR, seed=1)

    moves = [move for visit in rehearsal.visits for step in visit for move in step.moves]
    assert any("Sprinting 80" in move.where for move in moves)
    assert sum(move.typing for move in moves) > len(moves) / 2
    assert len(json.loads(rehearsal.first_saves["/saves/records.0"].splitlines()[1])["totals"]) == MOST_ROWS


@pytest.mark.parametrize("visits", [tour.HURRIED, [tour.LESSON]], ids=["games", "lesson"])
def test_the_hurried_scripts_reach_their_screens_by_keys_alone(visits):
    words = [move.word for visit in rehearse(visits, seed=1).visits for step in visit for move in step.moves]

    assert words and not [word for word in words if word.startswith(("buzz", "wait"))]


@pytest.mark.parametrize("game", tour.SAVED_GAMES, ids=lambda game: game.name)
def test_a_saved_game_changes_what_boot_must_show(game):
    assert rehearse([game], seed=1).boot_pixels != rehearse([], seed=1).boot_pixels


@pytest.mark.parametrize(
    ("script", "message"),
    [("- [Settings]", r"the keys '- \d' reached 'Menu Settings' and not 'Race'"), ("[Chess]", "has no row 'Chess'")],
)
def test_a_script_that_goes_astray_says_where(script, message):
    with pytest.raises(Failure, match="trial: .*" + message):
        moves_of(script, "Race")


@pytest.mark.parametrize("added", [1, 9])
def test_a_row_is_found_when_its_menu_has_gained_others(monkeypatch, added):
    build = Menu.__init__

    def longer(self, app, back, title, rows):
        build(self, app, back, title, lambda menu: [("New", "", lambda: None)] * added + rows(menu))

    monkeypatch.setattr(Menu, "__init__", longer)

    assert moves_of("[Dandelion] [Solo]", "Ready")


def test_a_person_reads_each_new_screen_for_a_second_and_only_marked_keys_are_set_apart():
    moves = moves_of("[Dandelion] [Solo] ok /! (")

    assert [move.pause_s for move in moves] == [1, 1, 1, 0.3, 0.3]
    assert [(move.asked, move.typing) for move in moves[2:]] == [(False, False), (True, False), (False, True)]


def test_a_frame_that_was_sent_before_the_key_does_not_answer_it():
    events = [(1, CHANGE), (2, IDLE), (3, CHANGE), (4, KEY), (6, CHANGE), (9, CHANGE), (10, IDLE), (60, CHANGE)]

    assert list(sitting.answers(events)) == [(9, 9)]
    assert list(sitting.answers(events[:6])) == []


def test_one_moment_is_not_the_result_and_a_key_in_line_waits_for_it_too():
    events = [(1, KEY), (2, UNFINISHED), (25, CHANGE), (30, UNFINISHED), (40, KEY), (95, CHANGE), (96, WORKING)]

    assert list(sitting.answers(events)) == [(25, 95), (95, 95)]


def test_a_key_that_changes_nothing_has_no_time():
    assert list(sitting.answers([(1, CHANGE), (2, KEY), (3, IDLE)])) == [None]


def test_a_visit_that_crashes_is_counted_and_the_rest_are_played(monkeypatch):
    from reckoner_tools.bench import handheld

    class Recorded:
        def __init__(self, uf2, seed, saves, heap_bytes):
            self.heap_bytes, self.presses, self.weights = heap_bytes, [], []

    def play(device, step):
        if device.heap_bytes and step.reaches == "Menu Settings":
            raise Failure("it raised:\nTraceback\nMemoryError")
        played.append((device.heap_bytes, step.reaches))

    monkeypatch.setattr(handheld, "Sitting", Recorded)
    scripts = {"first": "-", "lost": "[Chess]", "heavy": "[Settings],del", "last": "[Solver]"}
    visits = [tour.Visit(name, tuple((step, "") for step in script.split(","))) for name, script in scripts.items()]
    played = []

    outing = handheld.Outing(None, 1, 190_000).make(visits, play)

    assert played == [(190_000, "Home Reckoner"), (190_000, "Menu Solver")]
    assert outing.failures == ["lost: 'Home Reckoner' has no row 'Chess'", "heavy: it raised: MemoryError"]
