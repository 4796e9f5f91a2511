"""The Journey and a skill's practice set, on real keys."""

import re
import shutil
from pathlib import Path

import pytest

from games.layout import faults
from games.players import CODE, make_par
from journey.reference import value
from reckoner.board.storage import Storage
from reckoner.engine.jobs import finish
from reckoner.engine.journey.levels import LANDS, LAST_PUZZLES, LEVELS, kind_of, levels_in
from reckoner.engine.journey.progress import Progress
from reckoner.engine.settings import named as setting
from reckoner.engine.skills.practice import PUZZLES
from reckoner.engine.skills.puzzles import puzzle
from reckoner.engine.skills.skills import DIFFICULTIES, SKILLS, named
from reckoner.ui.canvas import Canvas
from reckoner_tools.bench import journey as simulation
from reckoner_tools.paths import TABLES


@pytest.fixture
def at_level(switch_on, tmp_path):
    """A device on the map, whose player has three stars for each level before this one."""

    def at_level(level):
        folder = tmp_path / "saves"
        Storage(str(folder)).save("journey-0", {"stars": [3] * (level - 1), "reached": level, "place": level})
        device = switch_on(folder=folder)
        device.press("7")
        return device

    return at_level


def posed(device):
    return device.app.game.posed


def answer(device, think_s=0):
    device.press(f"wait:{think_s}")
    device.type(posed(device).answer + "=")
    device.press("ok")


def answer_all(device, think_s=0):
    while "give up" in device.text():
        answer(device, think_s)


def progress_of(folder, who=0):
    progress = Storage(str(folder)).load(f"journey-{who}", Progress) or Progress({})
    progress.settle()
    return progress


def test_there_is_a_level_for_each_skill_and_difficulty_and_the_lands_hold_them_all():
    kinds = [(skill + 1, difficulty + 1) for skill in range(len(SKILLS)) for difficulty in range(DIFFICULTIES)]
    assert sorted(kind_of(level) for level in range(2, LAST_PUZZLES + 1)) == kinds
    assert [level for land in range(LANDS) for level in levels_in(land)] == list(range(1, LEVELS + 1))
    assert LEVELS >= 40
    assert (len(setting("skill").values), len(setting("difficulty").values)) == (len(SKILLS), DIFFICULTIES)


def test_every_level_has_a_tip_that_fits_and_whose_example_is_true():
    tips = dict(line.split(": ", 1) for line in (TABLES / "tips.txt").read_text("utf-8").splitlines())
    names = [f"{skill.name} {difficulty + 1}" for skill in SKILLS for difficulty in range(DIFFICULTIES)]
    assert sorted(tips) == sorted(names + [f"level {level}" for level in range(LAST_PUZZLES + 1, LEVELS + 1)])
    for tip in tips.values():
        text, _, example = tip.partition("|")
        canvas = Canvas()
        canvas.paragraph(text, 0)
        assert len(canvas.texts) <= (3 if example else 4) and not faults(canvas), tip
        if example:
            left, right = example.translate(str.maketrans("−×÷√", "-*/r")).split("=")
            assert value(left) == value(right)


@pytest.mark.parametrize("code", [CODE, 1, 2, 3])
def test_a_new_child_is_typing_after_two_presses_and_need_only_do_as_she_is_told(switch_on, code):
    device = switch_on(code)
    device.press("ok ok")
    pressed = set()
    while told := re.search(r"ress \[(.+?)\]|\[(OK)\] next", device.text()):
        key = (told[1] or told[2]).translate(str.maketrans("−×÷", "-*/")).lower()
        pressed.add(key)
        device.press(key)

    assert pressed >= {"ok", "del", "*", "/"}
    assert device.app.game.earned == [2, 2, 2]
    answer_all(device)
    assert "3 new stars!" in device.text() and "Par! 14 points" in device.text()


def test_the_value_shows_only_after_ok_and_a_miss_shows_her_steps_and_then_the_answer(at_level):
    device = at_level(8)
    device.press("ok ok")
    made = posed(device)
    a, b, c = made.numbers
    device.type(f"{a}+{b}+{c}")
    assert "▶" not in device.text() and str(a + b + c) not in device.text()

    device.press("ok")
    assert f"That makes {a + b + c}, not {made.target}" in device.text()
    assert f"{a}+{b}={a + b}\n{a + b}+{c}={a + b + c}" in device.text()
    device.press("ok")
    device.type(f"{a}+{b}=")
    device.press("ok")
    assert f"One way to make {made.target}" in device.text() and f"={made.target}\n" in device.text()


def test_a_lost_puzzle_makes_the_next_easier_and_its_kind_returns_in_a_later_level(at_level):
    device = at_level(9)
    device.press("ok ok + ok ok")
    assert "An easier one" in device.text()
    assert vars(posed(device)) == vars(finish(puzzle(named("times"), 3, CODE, 1)))
    answer(device)
    assert vars(posed(device)) == vars(finish(puzzle(named("times"), 4, CODE, 2)))
    answer_all(device)
    device.press("ok ok ok ok")

    while "Remember these?" not in device.text():
        assert posed(device).skill.name == "equations"
        answer(device, 15)
    assert posed(device).skill.name == "times" and len(posed(device).numbers) == 4
    answer(device)
    assert "Par!" in device.text()
    assert progress_of(device._folder).owed == []


def test_a_child_who_solves_nothing_may_try_again_or_walk_on(at_level):
    device = at_level(41)
    device.press("ok ok" + " + ok ok" * 3)
    assert "Try again, or walk on" in device.text()
    device.press("ok")
    assert "[41]" in device.text()
    device.press("+")
    assert "[42]" in device.text() and "[OK] play" in device.text()


def test_a_slow_child_gets_fewer_puzzles(at_level):
    device = at_level(6)
    device.press("ok ok")
    count = device.app.game.count
    answer_all(device, 40)
    device.press("ok ok")
    assert count == 9 and device.app.game.count == 6


@pytest.mark.parametrize(("think_s", "place"), [(1, 9), (15, 7)])
def test_a_quick_par_leaps_to_the_flag(at_level, think_s, place):
    device = at_level(6)
    device.press("ok ok")
    answer_all(device, think_s)
    device.press("ok")
    assert f"[{place}]" in device.text()


@pytest.mark.parametrize(("lost", "reached"), [(0, 14), (2, 2)])
def test_three_stars_at_any_flag_jump_there_and_fewer_change_nothing(at_level, lost, reached):
    device = at_level(2)
    device.press("+ + +")
    assert "[13]" in device.text() and "[OK] jump" in device.text()
    device.press("ok ok" + " + ok ok" * lost)
    answer_all(device)
    device.press("ok")
    assert ("You found the key!" in device.text()) == (not lost)
    progress = progress_of(device._folder)
    assert (progress.reached, sum(progress.stars)) == (reached, 3 if lost else 6)


def test_a_true_equation_of_the_wrong_kind_costs_nothing(at_level):
    device = at_level(26)
    device.press("ok ok")
    a, b, c, d = re.findall(r"\d+", posed(device).answer)
    device.type(f"{a}+{b}-{c}={d}=")
    assert "True! But put a sum" in device.text()
    assert device.app.game.misses == 0


def test_a_near_miss_is_a_par_and_each_reward_has_a_tune_and_moves_but_holds_up_no_key(at_level):
    device = at_level(33)
    device.press("ok ok")
    tunes = set()

    def watch_then_press_ok():
        heard, before = len(device.tones), device.pixels()
        device.wait(0.35)
        assert device.pixels() != before
        tunes.add(tuple(device.tones[heard:]))
        text = device.text()
        device.press("ok")
        assert device.text() != text

    while "give up" in device.text():
        device.type(posed(device).answer + "=")
        assert "Par! None is nearer" in device.text()
        watch_then_press_ok()
    assert "3 new stars!" in device.text()
    watch_then_press_ok()
    assert "You found the balloon!" in device.text()
    watch_then_press_ok()
    assert len(tunes - {()}) >= 3


def test_the_last_level_is_the_full_game_at_expert_pace_and_leaves_the_settings_alone(at_level):
    device = at_level(LEVELS)
    device.press("ok ok")
    assert "30 s a target" in device.text()
    device.press("ok")
    assert len(device.app.game.cubes) == 6
    make_par(device)
    device.press("ok ok")
    assert "3 new stars!" in device.text()
    device.press("ok")
    assert "Champion!" in device.text()
    assert device.app.settings["target_seconds"] == 60


def test_each_player_has_their_own_journey_and_loses_it_when_deleted(switch_on):
    device = switch_on()
    device.press("8 + 1 + 2 del 7 ) ok ok")
    answer_all(device)
    device.press("ok ok del 8 1 7")
    assert "[1]" in device.text()
    assert [sum(progress_of(device._folder, who).stars) for who in (0, 1, 2)] == [0, 0, 3]
    device.press("del 8 2 8 - ok")
    assert not sum(progress_of(device._folder, 2).stars)


@pytest.mark.parametrize("level", [41, LEVELS])
def test_a_power_cut_at_any_write_loses_no_star_and_no_point_that_was_shown(at_level, switch_on, monkeypatch, level):
    device = at_level(level)
    folder, cuts, write = Path(device._folder), [], Storage.write

    def cut(storage, name, content, how="wb"):
        for part in (content[: len(content) // 2], content):
            copy = Path(shutil.copytree(folder, folder.with_name(f"cut-{len(cuts)}")))
            write(Storage(str(copy)), name, part, how)
            cuts.append(
                (copy, device.app.game.scores[0] if part is content and name[:4] == "game" and device.app.game else 0)
            )
        return write(storage, name, content, how)

    def play_on(device):
        """From wherever she finds herself, to the map after the level."""
        while type(device.app.screen).__name__ != "Map":
            if "give up" in device.text():
                device.type(posed(device).answer + "=")
            elif "[OK] finish" in device.text():
                make_par(device)
            else:
                device.press("ok")

    device.press("ok ok wait:1")
    with monkeypatch.context() as patch:
        patch.setattr(Storage, "write", cut)
        play_on(device)

    assert len(cuts) >= 12
    for copy, shown in cuts:
        again = switch_on(None, copy)
        again.press("wait:1.5")
        assert not again.app.game or again.app.game.scores[0] >= shown
        play_on(again)
        assert progress_of(copy).stars[:level] == [3] * level


@pytest.mark.parametrize("saved", [{"stars": [9]}, {"reached": 999}, {"ended": [{"level": 3}]}, {"ended": 7}, []])
def test_a_damaged_journey_says_so_and_falls_back_to_the_save_before(switch_on, tmp_path, saved):
    storage = Storage(str(tmp_path))
    storage.save("journey-0", {"stars": [3], "reached": 2, "place": 2})
    storage.save("journey-0", saved)
    device = switch_on(folder=tmp_path)
    device.press("7 wait:0.2")
    assert "damaged" in device.text() and "[2]" in device.text()
    device.press("ok ok")
    answer_all(device)
    assert progress_of(tmp_path).stars[:3] == [3, 3, 0]


def test_a_practice_set_has_the_puzzles_of_its_game_code_however_it_goes(switch_on):
    device = switch_on(4711, skill=5, difficulty=3)
    device.press("7 * 2 1 ok")
    for index in range(PUZZLES):
        made = finish(puzzle(SKILLS[4], 3, 4711, index))
        assert device.big_numbers() == [*map(str, made.numbers), str(made.target)]
        device.type(made.answer + "==" if index % 2 else "+==")
    assert "Game over" in device.text() and device.big_numbers() == ["8", "16"]


def test_a_contest_has_no_journey(switch_on, tmp_path):
    Storage(str(tmp_path)).save("device", {"contest": True})
    device = switch_on(folder=tmp_path)
    device.press("7")
    assert "No help in a contest" in device.text()


def test_no_simulated_child_is_stuck_or_bored():
    runs = [simulation.journey(child, seed=1) for child in simulation.CHILDREN]
    weak, middling, strong = [simulation.figures([run]) for run in runs]

    assert all(run[-1].level == LEVELS for run in runs)
    assert weak["% solved"] > 75 and weak["most starless levels in a row"] <= 3
    assert 2 <= middling["minutes a level"] < weak["minutes a level"] <= 4
    assert strong["levels played"] <= 0.7 * LEVELS
