"""The key scripts, and how a key's answer is read from the instruments."""

import json

import pytest

from reckoner.engine.records import MOST_ROWS
from reckoner_tools.bench import tour
from reckoner_tools.bench.answers import CHANGE, answer
from reckoner_tools.bench.rehearsal import rehearse
from reckoner_tools.bench.watcher import BUSY_TURN, KEY, KEY_IN_SEARCH, TURN
from reckoner_tools.errors import Failure


def test_every_script_reaches_its_screen_with_a_full_history():
    rehearsal = rehearse([tour.TOUR, [*tour.HEAVIEST, tour.ROUND_START], [tour.STEADY_PLAY]], seed=1)

    assert any(move.where.endswith("Proving 80") for step in rehearsal.laps[0] for move in step.moves)
    assert len(json.loads(rehearsal.first_saves["/saves/records.0"].splitlines()[1])["totals"]) == MOST_ROWS


@pytest.mark.parametrize("game", tour.SAVED_GAMES, ids=lambda game: game.name)
def test_a_saved_game_changes_what_boot_must_show(game):
    assert rehearse([[game]], seed=1).boot_pixels != rehearse([], seed=1).boot_pixels


def test_a_script_that_goes_astray_says_where():
    with pytest.raises(Failure, match=r"in lost: Home.*the keys '- 6' reached 'Menu Settings' and not 'Race'"):
        rehearse([[tour.Visit("lost", (("- 6", "Race"),))]], seed=1)


def test_only_keys_before_the_bar_may_go_untimed():
    ((step,),) = rehearse([[tour.Visit("menu", (("- + | 6", "Menu"),))]], seed=1).laps

    assert [(move.word, move.skippable) for move in step.moves] == [("-", True), ("+", True), ("6", False)]


def test_a_frame_that_was_already_on_its_way_does_not_answer_the_key():
    events = [(1, CHANGE), (2, TURN), (3, CHANGE), (4, KEY), (5, TURN), (6, CHANGE), (9, CHANGE), (50, TURN)]

    assert answer(events) == (9, 9, False)
    assert answer(events[:-1]) is None


def test_a_busy_app_answers_with_its_first_change_and_finishes_with_its_last():
    events = [(1, KEY_IN_SEARCH), (2, BUSY_TURN), (21, BUSY_TURN), (25, CHANGE), (30, BUSY_TURN), (90, TURN)]

    assert answer([*events, (95, CHANGE), (140, TURN), (145, CHANGE)]) == (25, 95, True)


def test_a_key_that_changes_nothing_has_no_time():
    assert answer([(1, KEY), (2, TURN), (50, TURN)]) == (None, None, False)
