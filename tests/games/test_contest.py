import pytest

from games.players import claim
from reckoner.board.storage import Storage
from reckoner.engine.game import IN_CONTEST


@pytest.fixture
def contest(switch_on, tmp_path):
    Storage(str(tmp_path)).save("device", {"label": "Table [7]", "contest": True})
    return switch_on(folder=tmp_path, rounds=1, quick=1)


@pytest.mark.parametrize(
    "script",
    [
        "4",
        "1 1 ok /",
        "1 1 ok ok ok /",
        "2 3 /",
        "2 4 /",
        "2 1 buzz1 buzz2 ok /",
        "3 buzz1 buzz2 ok /",
        "2 3 1 1 + 1 7 ok 2 8 ok root",
    ],
)
def test_there_is_no_hint_or_solver(contest, script):
    assert "Table ?7?" in contest.text()
    contest.press(script)

    assert "No help in a contest" in contest.text()


@pytest.mark.parametrize(
    "script", ["1 2 2 ok ok ok ok ok ok 1", "1 2 2 ok ok ok ok ok 1", "1 2 2 ok ok ok /", "3 buzz1 buzz2 ok buzz1 9"]
)
def test_no_score_can_be_typed(contest, script):
    contest.press(script)

    assert "only judged sums" in contest.text().replace("]\n[", " ")
    assert not any(contest.app.game.scores)


def test_quick_scoring_that_was_left_on_gives_nothing(contest):
    contest.press("1 2 2 ok ok ok + + + 8 9 7 ok")

    assert contest.app.game.scores == [0, 0]


@pytest.mark.parametrize("script", ["1 4 2", "2 5 1", "2 5 9 2", "3 * 6", "6 3", "1 1 ok menu 4 3"])
def test_the_options_are_locked(contest, script):
    before = dict(contest.app.settings, last_mode=None, last_seats=None)
    contest.press(script)

    assert "locked" in contest.text()
    assert dict(contest.app.settings, last_mode=None, last_seats=None) == before


def test_the_volume_is_not_locked(contest):
    contest.press("6 1")

    assert contest.app.settings["volume"] == 3


def test_there_are_no_robots_even_by_again(switch_on, tmp_path):
    device = switch_on(folder=tmp_path)
    device.press("2 2 1 menu 5 ok")
    Storage(str(tmp_path)).save("device", {"contest": True})
    device.power_cycle()
    for script in ("0", "2 2"):
        device.press(script)
        assert "No robots" in device.text()


def test_real_cubes_cannot_be_retyped_for_a_fresh_clock(contest):
    contest.press("1 3 1 1 2 8 3 7 1 9 4 6 ok wait:100 del ok del")

    assert "4:2" in contest.text() or "4:1" in contest.text()


@pytest.mark.parametrize("start", ["1 1 ok", "2 3"])
@pytest.mark.parametrize("seconds", [0.5, 7.5, 12])
def test_cutting_the_power_again_and_again_gains_no_time(contest, start, seconds):
    contest.press(start)
    allowed_ms, seen_ms = contest.app.game.whole_ms, 0
    for _ in range(8):
        contest.wait(seconds)
        seen_ms += 1000 * seconds
        contest.power_cycle()
        contest.press("ok")

    assert 0 < contest.app.game.left_ms <= allowed_ms - seen_ms


@pytest.mark.parametrize("hide", ["menu", "menu 3", "ok"])
def test_the_clock_runs_behind_a_menu_or_a_question(contest, hide):
    contest.press(f"1 1 ok {hide} wait:361")

    assert "In all 0" in contest.text()


def test_a_look_at_a_typed_code_leaves_one_trace_and_a_result_says_that_it_was_a_contest(contest):
    contest.press("2 3 menu 5 ok ok" + " 2 7 1 2 3 4 5 6 ok 3 menu 5 ok ok" * 3 + " 0 menu 5 ok ok" * 3)
    contest.press("2 7 1 2 3 4 5 6 ok 3")
    claim(contest, "11+17=28", call=False)
    contest.press("menu 5 ok")

    assert [(result.scores, result.marks & IN_CONTEST) for result in contest.results()] == [([0], 4), ([3], 4)]


def test_a_game_that_was_played_partly_outside_the_contest_is_not_marked_as_in_it(contest, tmp_path):
    contest.press("1 1 ok")
    for on in (False, True):
        Storage(str(tmp_path)).save("device", {"contest": on})
        contest.power_cycle()
        contest.press("ok wait:1")

    assert not contest.results()[0].marks & IN_CONTEST
