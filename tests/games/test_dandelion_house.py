"""Dandelion's house rules on the device. With the tests' game code, the first hand is 4 4 1 1 9 5."""

import re

from dandelion_solver.house_reference import fewest_cubes
from games.players import read_round
from reckoner.engine.dandelion.rules import SIGNS, Rules, points, targets
from reckoner_tools.arguments.setting_text import parse_settings


def par_of(wanted, cubes, rules):
    made = fewest_cubes(cubes, rules, plain=True)
    return sum(max(points(value, int(target)) for value in made) for target in wanted)


def words(device):
    return " ".join(device.text().split())


def test_rules_chosen_in_the_options_are_named_and_judged(device):
    device.press("1 4 6 1 2 2 3 3 3 4 5 del del 1")
    assert "No joins, No −, Must use × All cubes, Exact only" in words(device)

    device.press("ok 9 4")
    assert "no joining cubes" in words(device)
    device.press("-")
    assert "House rule: no −" in words(device)
    device.press("* 4 ok")
    assert "use all 6 cubes" in words(device)
    device.type("*(4+1)*5+1=")
    assert "901 is not exact" in words(device)


def test_par_hints_and_answers_obey_the_rules(switch_on):
    device = switch_on(no_joins=1, rounds=1)
    device.press("1 1 ok wait:3")
    par = par_of(*read_round(device), Rules(no_joins=True))
    assert f"Par {par}" in device.text() and 0 < par < 78

    device.press("+ + + / / /")
    hint = device.text().split("\n")[2].split("=")[0]
    assert "×" in hint and not re.search(r"\d\d", hint)
    device.press("ok ok /")
    workings = re.findall(r"\d{3}: (\S*×\S*)", device.text())
    assert f"Par {par}" in device.text() and workings and not re.search(r"\d\d", " ".join(workings))
    device.press("del ok")
    assert [result.par for result in device.results()] == [par]


def test_a_round_starts_before_a_slow_par_and_a_power_cut_counts_it_once(switch_on, tmp_path):
    settings = {"no_joins": 1, "must_use": SIGNS.index("/"), "all_cubes": 1, "rounds": 1}
    par = par_of(targets("957"), "725463", Rules(no_joins=True, must_use="/", all_cubes=True))
    device = switch_on(folder=tmp_path / "unit", **settings)
    device.press("1 3 1 9 5 7 7 2 5 4 6")

    # The rig would wait for the background work, so these two keys go straight to the app.
    device.app.key("3")
    device.app.key("=")
    while device.app.busy:
        device.app.work()
    device.app.draw()
    assert "Par …" in device.app.text() and "579" in device.app.text()
    device.press("wait:5")
    assert f"Par {par}" in device.text()

    device = switch_on(folder=tmp_path / "unit", **settings)
    device.press("ok ok ok ok")
    assert [result.par for result in device.results()] == [par]


def test_a_working_with_a_fraction_beats_par_and_keeps_its_points(switch_on):
    device = switch_on(cubes=4, no_joins=1, all_cubes=1, exact_only=1)
    device.press("1 3 1 2 4 3 3 8 8 ok")
    device.type("8/(3-8/3)=")
    device.press("ok ok")

    assert "In all 15 of 0" in device.text()


def test_quick_scoring_refuses_only_what_the_rules_make_impossible(switch_on):
    device = switch_on(cubes=4, no_joins=1, all_cubes=1, quick=1)
    device.press("1 3 2 2 4 3 3 8 8 ok ok ok 4 9 ok")  # 38+8+3 has a join
    assert "can't make 49" in words(device)

    device.press("del del 2 4 ok")  # 8÷(3−8÷3)
    assert "24 exactly" in words(device)


def test_the_solver_obeys_the_rules(switch_on):
    device = switch_on(no_joins=1)
    device.press("4 1")
    assert "house rules" in device.text()

    device.press("1 2 8 3 7 1 9 4 6 ok")
    assert "128: (9+7)×4×(3−1)" in device.text()


def test_rules_that_cannot_be_played_are_refused_with_the_reason(switch_on):
    for settings, reason in (("without=* must-use=x", "both use ×"), ("without=× no-joins=on deal=easy", "too big")):
        device = switch_on(**parse_settings(settings.split()))
        device.press("1 1")

        assert reason in words(device) and not device.app.game
