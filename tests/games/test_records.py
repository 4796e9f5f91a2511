import pytest

from games.players import make_par
from reckoner.engine.records import MOST_ROWS, UNKNOWN, Records, Totals

BOX = "3 buzz1 buzz2 ok"


@pytest.fixture
def device(switch_on):
    """No code is typed, and a game of Dandelion is one round."""
    return switch_on(code=None, rounds=1)


def play_solo(device, before="", during="", at_par=True):
    device.press(f"1 {before} 1 ok {during}")
    points = make_par(device) if at_par else 0
    device.press("ok" if "In all" in device.text() else "ok ok ok")
    assert "Game over" in device.text()
    device.press("ok")
    return points


def statistics(device, row):
    device.press(f"5 {row}")
    lines = dict(line.split("  ") for line in device.text().split("\n")[1:-1])
    device.press("del del")
    return lines


def test_bests_and_statistics_persist(device):
    scores = [play_solo(device) for _ in range(3)] + [play_solo(device, at_par=False)]
    device.power_cycle()
    shown = statistics(device, 1)

    assert (shown["Games"], shown["Best, these options"]) == ("4", str(max(scores)))
    assert abs(int(shown["Average"]) - sum(scores) / 4) <= 0.5


@pytest.mark.parametrize(("before", "during"), [("", "/"), ("6 4 2 ok", "")], ids=["a hint", "a typed code"])
def test_a_game_with_help_sets_no_best(device, before, during):
    assert play_solo(device, before, during)
    assert statistics(device, 1)["Best, any options"] == "-"


def test_a_best_belongs_to_one_set_of_options_and_only_beating_it_is_a_new_best(device):
    device.press("1 4 1 1 3 del del")
    small = play_solo(device)
    device.press("1 4 1 del del")
    assert statistics(device, 1)["Best, these options"] == "-"
    bests = []
    for _ in range(4):
        device.press("1 1 ok")
        points = make_par(device)
        device.press("ok")
        assert ("A new best!" in device.text()) == (points > max(bests, default=points))
        bests.append(points)
        device.press("ok")
    device.press("1 4 1 1 del del")
    assert statistics(device, 1)["Best, these options"] == str(small)


def test_a_game_that_is_ended_early_has_no_winner_and_sets_no_best(switch_on):
    device = switch_on(4711)
    device.press("2 2 4 1 7 ok 5 + 2 ok ok menu 5 ok")
    assert "Ended early" in device.text()
    assert (device.lit_lamps(), device.big_numbers()) == ([], ["3", "0"])
    device.press("ok")

    assert statistics(device, 5).items() >= {"Games": "1", "Best, any options": "-", "Wins": "0"}.items()


def test_a_typed_score_sets_no_best_and_is_marked(device):
    device.press("1 2 2 ok ok ok ok ok ok 1 5 ok ok")

    assert statistics(device, 2)["Best, any options"] == "-"
    assert [result.marks for result in device.results()] == [1]


def test_the_record_follows_a_score_that_is_corrected_to_nothing(device):
    device.press(BOX + " wait:1 buzz1 9 wait:1 menu 5 ok")
    assert [result.scores for result in device.results()] == [[9, 0]]
    device.press("1 0 ok")

    assert device.results() == []


@pytest.mark.parametrize("stop", ["+ ok", "menu 5 ok"])
def test_real_cards_that_end_with_three_dead_ones_are_a_finished_game(device, stop):
    device.press(BOX + " buzz1 9" * 10 + " buzz2 7 " + stop)

    assert "Player 1 wins!" in device.text()
    assert device.results()[0].finished


def test_games_with_no_play_displace_nothing_and_the_history_is_long(device):
    device.press(BOX + " buzz1 9 menu 5 ok ok" + " ok buzz2 3 menu 5 ok ok" * 70 + " 0 menu 5 ok ok" * 50)
    results = device.results()

    assert [result.number for result in results] == list(range(1, 72))
    assert results[0].scores == [9, 0]
    assert statistics(device, 8)["Games"] == "71"


def test_a_damaged_result_costs_only_itself(device):
    device.press(BOX + " buzz1 9 menu 5 ok")
    records = device.app.storage.load("records", dict)
    records["recent"][:0] = [None, ["proof-box", [1], [], []], {"mode": "proof-box"}]
    device.app.storage.save("records", records)
    device.press("ok ok buzz2 3 menu 5 ok ok")

    assert statistics(device, 8)["Games"] == "2"
    assert len(device.results()) == 2


def test_with_too_many_sets_of_options_the_oldest_are_merged_and_no_game_or_best_is_lost():
    records = Records({})
    for number in range(3 * MOST_ROWS):
        records._count([0, "proof-solo", f"cards={number}"], Totals((1, number, 0, 1000 - number, 0)))

    assert len(records.totals) == MOST_ROWS + 1
    assert records.summary("proof-solo").numbers() == [3 * MOST_ROWS, sum(range(3 * MOST_ROWS)), 0, 1000, 0]
    assert records.summary("proof-solo", UNKNOWN).games == 2 * MOST_ROWS
