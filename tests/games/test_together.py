"""Dandelion with no paper, handicaps, short games, the kids' games and the winner's rule."""

import re

import pytest

from games.players import best_workings, claim, find, make_par, read_round
from reckoner.board.storage import Storage
from reckoner.engine import settings
from reckoner.engine.players import Players
from reckoner.engine.proof.rules import Rules
from reckoner_tools.bench import handicaps

RACE = "1 2 buzz1 buzz2 ok ok"
TARGETS, CUBES = ["789", "798", "879", "897", "978", "987"], "441195"
HIT = "941-45+1="  # 897


def score_and_hints(device):
    (result,) = device.results()
    return [(score, result.hints_of(player)) for player, score in enumerate(result.scores)]


@pytest.fixture
def contest(switch_on, tmp_path):
    Storage(str(tmp_path)).save("device", {"contest": True})
    return switch_on(folder=tmp_path, rounds=1, handicaps="942942")


@pytest.fixture
def family(switch_on, tmp_path):
    """Two players, of whom the first has the widest name there can be."""
    players = Players({})
    for name in ("Maximilian", "Bo"):
        players.rename(players.add(0), name[:8])
    Storage(str(tmp_path)).save("players", players.snapshot())
    return switch_on(folder=tmp_path, rounds=1)


def test_in_a_race_each_target_is_taken_once_and_the_last_ends_the_round(switch_on):
    device = switch_on(rounds=1)
    device.press(RACE)
    won = [0, 0]
    for turn, (working, points) in enumerate(best_workings(TARGETS, CUBES)):
        device.press(f"buzz{turn % 2 + 1}")
        assert device.lit_lamps() == [turn % 2 + 1]
        device.type(working + "=")
        won[turn % 2] += points
    assert "After round 1" in device.text()
    device.press("ok")

    assert [(result.scores, result.par, result.finished) for result in device.results()] == [(won, sum(won), 1)]


@pytest.mark.parametrize("working", [HIT, "941-45=", "4+4="], ids=["taken", "near", "far"])
def test_a_claim_that_takes_nothing_locks_its_player_out(device, working):
    device.press(RACE + " buzz1")
    device.type(HIT)
    device.press("buzz2")
    device.type(working)
    device.press("buzz2 wait:5")
    assert (device.app.game.scores, device.lit_lamps()) == ([15, 0], [])
    assert "Player 2 waits" in device.text()
    device.press("wait:5 buzz2")

    assert device.lit_lamps() == [2]


def test_a_buzz_buys_no_time_and_a_working_typed_in_time_counts(device):
    device.press(RACE + " wait:350 buzz2")
    device.type(HIT[:-1])
    device.press("wait:30")

    assert "After round 1" in device.text() and device.app.game.scores == [0, 15]


@pytest.mark.parametrize("start", [RACE + " buzz1", "1 2 - 2 ok"])
def test_the_new_ways_obey_the_house_rules(switch_on, start):
    device = switch_on(no_joins=1)
    device.press(start + " 9 4")

    assert "join" in device.text() and device.app.game.draft == "9"


def test_with_exact_only_the_nearest_takes_nothing(switch_on):
    device = switch_on(exact_only=1)
    device.press(RACE + " buzz1")
    device.type(best_workings(["789"], CUBES)[0][0] + "=")

    assert device.app.game.scores == [0, 0]


def test_passed_round_each_has_the_same_round_and_a_whole_clock_and_sees_nothing_of_the_last(switch_on):
    device = switch_on(rounds=1)
    device.press("1 2 - + 3 3 4 del 3 ok")
    first = device.text()
    par = make_par(device)
    device.press("ok ok wait:250")
    assert device.text() == "1 Holly, Green\nPass it to\nPlayer 2\n[2] start my clock"
    device.press("2")
    assert device.text() == first.replace("Player 1", "Player 2")
    device.press("/ wait:362 3")
    assert "12:00" in device.text() and "Use" not in device.text()
    device.press("ok ok ok")

    assert "Player 1 wins!" in device.text()
    assert score_and_hints(device) == [(par, 0), (0, 1), (0, 0)]


@pytest.mark.parametrize("start", ["1 1 ok", "1 2 2 ok wait:3.1", RACE + " wait:3.1"])
def test_a_target_that_cannot_be_hit_says_so(device, contest, start):
    for each in (device, contest):
        each.press(start + " wait:0.3")

    assert "Can't hit it. Nearest 788" in device.text()
    assert "Nearest" not in contest.text()


@pytest.mark.parametrize(("menu", "go"), [("2 1", "ok"), ("3", "ok"), ("1 2 *", "ok ok")])
def test_buzzers_open_in_the_order_of_their_head_starts(device, menu, go):
    device.press(f"{menu} buzz1 buzz2 + 2 5 buzz3 + 2 2 2 5")
    assert "5s  15s" in device.text()
    device.press(go)
    assert "P3 first: 10 s" in device.text()
    opened = []
    for _ in range(4):
        device.press("wait:4.5")
        opened.append(device.app.armed)

    assert opened == [0b100, 0b100, 0b110, 0b111]


def test_a_failed_claim_ends_a_head_start_and_new_cards_give_another(device):
    device.press("2 1 buzz1 + 2 2 5 buzz2 ok buzz2")
    assert not device.lit_lamps()
    device.press("buzz1 wait:7 buzz2")
    claim(device, "11+17=28")
    device.press("ok")

    assert device.app.game.scores == [0, 3] and "P1 first: 10 s" in device.text()


@pytest.mark.parametrize(
    ("start", "entry", "words"),
    [
        ("2 1 buzz1 + 3 5 buzz2 ok buzz%d", "28=11+17=28=", "at least 4 cards"),
        ("3 buzz1 + 3 5 buzz2 ok buzz%d", "3", "at least 4 cards"),
        ("1 4 1 1 3 del 2 buzz1 + 3 5 buzz2 ok ok buzz%d", "29+2=", "at least 4 cubes"),
    ],
)
def test_only_the_strongest_needs_more_cards(switch_on, start, entry, words):
    strong, other = switch_on(), switch_on()
    for seat, device in enumerate((strong, other), 1):
        device.press(start % seat)
        device.type(entry)

    assert words in strong.text() and strong.app.game.scores == [0, 0]
    assert other.app.game.scores[1]


def test_more_time_lasts_through_a_power_cut_and_again_but_not_a_new_table(device):
    device.press("2 1 buzz1 + 4 4 5 buzz2 ok buzz1")
    device.power_cycle()
    device.press("ok")
    assert "0:15" in device.text()
    device.press("menu 5 ok ok 0 buzz1")
    assert "0:15" in device.text()
    device.press("menu 5 ok ok 2 1 buzz1 buzz2 ok buzz1")

    assert "0:05" in device.text()


def test_a_head_start_evens_a_game_against_a_player_twice_as_fast():
    assert handicaps.shares(6)[1] < 0.2
    assert 0.35 < handicaps.shares(12, head_start_s=40)[1] < 0.65


@pytest.mark.parametrize(("presses", "goal", "turns"), [("/", 15, 0), ("/ /", 25, 0), ("/", 15, 1)])
def test_a_short_game_ends_at_its_goal_and_with_turns_once_all_have_had_as_many(switch_on, presses, goal, turns):
    device = switch_on(turns=turns, call_seconds=0)
    device.press(f"2 1 buzz1 buzz2 {presses} ok")
    assert f"Goal {goal}" in device.text()
    tops = []
    while "wins!" not in device.text() and "shared" not in device.text():
        device.press("wait:0.3")
        if equation := "Goal" in device.text() and find(device):
            device.press("buzz1 buzz2")
            claim(device, equation, call=False)
            tops.append(max(device.app.game.scores))
            device.press("ok")

    assert tops[-2 - turns] < goal <= tops[-1] and not (turns and len(tops) % 2)
    assert device.results()[0].finished


def test_the_buzzer_box_waits_at_the_goal_in_case_of_a_slip(device):
    device.press("3 buzz1 buzz2 / ok buzz1 9 buzz1 6 buzz2")
    assert not device.lit_lamps()
    device.press("del ok buzz2 9 buzz2 7 ok")

    assert "Player 2 wins!" in device.text()


def test_a_hint_counts_against_whoever_asked_in_a_tie_and_in_the_results(device):
    device.press("3 buzz1 buzz2 buzz3 / ok / 8 1 ok 9 ok 3 ok ok / 5 2 ok")
    device.press("buzz2 9 buzz1 9 buzz1 6 1 9 ok 2 1 5 ok 1 1 5 ok ok")

    assert "Player 1 wins!" in device.text() and "Hints: P2 1" in device.text()
    assert score_and_hints(device) == [(15, 0), (15, 1), (0, 0)]


@pytest.mark.parametrize("code", range(4))
def test_one_press_starts_a_short_dandelion_game_whose_targets_can_all_be_hit(switch_on, code):
    device = switch_on(code, no_joins=1, target_seconds=30)
    device.press("1 0")
    for _ in range(3):
        assert "120 s" in device.text()
        device.press("ok")
        targets, _ = read_round(device)
        assert make_par(device) == 15 * len(targets) and max(map(int, targets)) < 100
        device.press("ok")
    assert "Game over" in device.text()
    device.press("ok 0")

    assert "Round 1 of 3" in device.text() and device.app.settings["cubes"] == 6


def test_one_press_starts_a_short_proof_game_for_a_child(device):
    device.press("2 0")
    assert "Goal 15" in device.text() and len(device.grid()) == 12 and max(device.grid()) <= 30
    equation = find(device, Rules(roots=False, max_answer=30, zero_sweeps=False))
    device.press("ok")
    assert "1:30" in device.text()
    claim(device, equation, call=False)

    assert "You win" in device.text()


def test_the_kids_rules_leave_time_to_pass_the_device(device):
    device.press("2 5 1 del 1 buzz1 buzz2 ok buzz1")
    assert "0:20" in device.text()
    device.press("5 ok")

    assert "1:30" in device.text()


def test_easy_is_only_ever_the_lowest_level():
    easy = [each for each in settings.SETTINGS if "easy" in str(each.words).lower()]

    assert all({"Easy", "Medium", "Hard"} <= set(each.words) for each in easy) and easy


@pytest.mark.parametrize(("presses", "rule"), [("+ 1", "No joins"), ("+ 2 3", "No ×"), ("+ 5", "Exact only")])
def test_the_winner_picks_a_rule_and_the_same_players_play_again(family, presses, rule):
    family.press("1 2 buzz1 + 1 2 5 buzz3 + 1 5 ok ok buzz1")
    family.type(HIT)
    assert "Maximili takes 897" in family.text()
    family.press("wait:5 ok ok ok")
    assert "Maximili wins!" in family.text()
    family.press(presses)

    game = family.app.game
    assert rule in family.text() and (game.seats, game.names, game.handicaps) == ([0, 2], ["Maximili", "Bo"], "1")
    assert set(settings.changes(family.app.settings, game.mode.scopes)) == {"rounds"}


def test_the_winner_of_proof_picks_a_rule_too(device):
    device.press("3 buzz1 buzz2 / ok buzz2 9 buzz2 9 ok +")
    assert "Player 2's new rule" in device.text()
    device.press("2 1 buzz1 3")

    assert "at least 4 cards" in device.text()


@pytest.mark.parametrize(
    "script",
    [
        "2 1 buzz1 + 1 2 3 4 5 buzz2 + 1 5 ok / 1 buzz1 2 8 ok 1 wait:61 wait:2 buzz2 2 8 ok 1 1 + 1 7 ok ok menu 5 ok",
        "3 buzz1 + 1 5 buzz2 + 1 5 ok buzz1 buzz2 5 buzz1 0 del ok 1 ok menu 5 ok",
        "1 2 + 1 1 2 2 1 2 del 2 ok ok ok * del ok del del ok 1 ok ok",
        "1 2 - + 1 1 4 2 1 4 del 2 ok ok ok 2 ok ok ok",
    ],
)
def test_names_replace_numbers_on_every_screen_and_last_for_again(family, script):
    shown = ""
    for word in script.split():
        family.press(word)
        shown += family.text() if family.app.game else ""
    assert "Bo" in shown and not re.search(r"\bP\d|Player \d|\bP\b", shown)
    family.press("ok 0")

    assert family.app.game.names == ["Maximili", "Bo"]


@pytest.mark.parametrize("script", ["1 0", "2 0", "2 1 buzz1 + 2", "2 1 buzz1 /", "1 2 - + 1 3"])
def test_a_contest_allows_no_handicap_or_easier_game(contest, script):
    contest.press(script)

    assert "locked" in contest.text()


def test_a_contest_ignores_old_handicaps_and_offers_no_new_rule(contest):
    contest.app.change_setting("last_mode", "dandelion-race")
    contest.app.change_setting("last_seats", 3)
    contest.press("wait:1")
    contest.power_cycle()
    contest.press("0 ok")
    assert not contest.app.game.handicaps
    contest.press("ok ok ok +")

    assert "Game over" in contest.text() and "rule" not in contest.text()


def test_in_a_contest_a_power_cut_does_not_wind_a_races_clock_back(contest):
    contest.press(RACE + " wait:100")
    contest.power_cycle()

    assert contest.app.game.left_ms <= 260_000
