import pytest

from reckoner.ui import tunes


@pytest.fixture
def box(device):
    device.press("3 buzz1 buzz2 buzz3 ok wait:1")
    return device


def race(box, gaps_us):
    for player, after_us in gaps_us.items():
        box.buzzer_down(player, after_us)
        box.buzzer_up(player, after_us + 50_000)
    box.press("wait:0.5")


def test_a_whole_game(box):
    for turn in range(11):
        box.press(f"buzz{turn % 3 + 1} 9")
    box.press("buzz1")
    assert "No cards left" in box.text()
    box.press("ok")
    assert "A shared win!" in box.text()
    assert box.big_numbers() == ["[36]", "[36]", "27"]


@pytest.mark.parametrize(("gap_us", "margin"), [(123_400, "by 123 ms"), (60, "by under 1 ms")])
def test_it_shows_who_was_first_in_very_large_type_and_by_how_much(box, gap_us, margin):
    race(box, {3: 1000, 1: 1000 + gap_us, 2: 300_000})

    assert [text for *_, height, text in box.app.canvas.texts if height >= 40] == ["3"]
    assert "Beat P1" in box.text()
    assert margin in box.text()
    assert box.lit_lamps() == [3]
    assert box.tones[-1] == tunes.buzz(2)[0][0]


def test_it_owns_up_to_a_tie(box):
    race(box, {1: 1000, 2: 1000})

    assert "won the toss" in box.text()


@pytest.mark.parametrize(("keys", "cards"), [("3", 3), ("9", 9), ("1 0", 10), ("1 2", 12), ("0", 0), ("del", 0)])
def test_the_cards_won_are_recorded_and_the_buzzers_reopen(box, keys, cards):
    box.press("buzz2 " + keys)
    assert box.big_numbers() == ["0", str(cards), "0"]
    assert f"Deck {91 - cards}" in box.text()
    box.press("buzz1")
    assert box.lit_lamps() == [1]


@pytest.mark.parametrize(("keys", "reason"), [("2", "at least 3 cards"), ("1 3", "12 cards at most")])
def test_an_impossible_count_is_refused(box, keys, reason):
    box.press("buzz2 " + keys)

    assert reason in box.text()
    assert box.lit_lamps() == [2]


def test_when_time_is_up_it_waits_for_the_players_word(box):
    box.press("buzz2 wait:31")
    assert "Time's up!" in box.text()
    box.press("0")
    assert "P2 waits" in box.text()


def test_undo_goes_back_through_claims_corrections_and_extra_cards(box):
    box.press("buzz1 4 + buzz2 5 2 3 ok")
    assert box.big_numbers() == ["4", "3", "0"]
    box.press("del ok")
    assert box.big_numbers() == ["4", "5", "0"]
    box.press("del ok")
    assert "Deck 84" in box.text()
    box.press("del ok del ok del")
    assert "Nothing to undo" in box.text()
    assert "Deck 91" in box.text()


def test_pressing_del_too_often_loses_no_score(box):
    box.press("buzz1 4 ok 7 del del del del del del")

    assert box.app.game.scores == [4, 0, 0]


def test_a_mistyped_score_does_not_end_the_game(box):
    box.press("buzz1 9 buzz2 3 1 9 7 ok del ok buzz3")

    assert box.lit_lamps() == [3]


def test_cancelling_a_buzz_does_not_free_a_player_who_must_wait(box):
    box.press("buzz1 0 buzz2 del buzz1")

    assert "P1 waits" in box.text()


def test_options_left_over_from_a_childs_game_are_named(device):
    device.press("2 2 4 del del 3")
    assert "Kids' rules" in device.text()
    device.press("buzz1 buzz2 ok / 4 0 ok 4 1 ok 8 1 ok ok wait:1")
    assert "No equation up to 30 without √" in device.text().replace("\n", " ")


def test_an_undo_survives_a_power_cut(box):
    box.press("buzz1 4 del ok")
    box.power_cycle()

    assert box.app.game.scores == [0, 0, 0]


@pytest.mark.parametrize(("equation", "words", "cards"), [("r2*r8=4", "True!", 3), ("9*8=74", "Left is 72", 0)])
def test_a_dispute_is_judged_and_settles_the_claim(box, equation, words, cards):
    box.press("buzz3 ok")
    box.type(equation + "=")
    assert words in box.text()
    box.press("ok")
    assert box.big_numbers() == ["0", "0", str(cards)]


@pytest.mark.parametrize(
    ("cards", "words"), [("81=9=3=", "There is an equation"), ("97=23=31=", "No equation was found")]
)
def test_when_stuck_it_says_whether_there_is_an_equation_and_gives_nothing_away(box, cards, words):
    box.press("/")
    box.type(cards + "=")

    assert words in box.text()
    assert "[" not in "".join(box.big_numbers())
    box.press("ok")
    assert "Buzz!" in box.text()


def test_the_final_standings_can_be_corrected(box):
    box.press("buzz1 4 buzz2 3 menu 5 ok 2 5 ok")

    assert box.big_numbers() == ["4", "5", "0"]
    assert [result.scores for result in box.results()] == [[4, 5, 0]]


@pytest.mark.parametrize("looking", ["/ 8 1 ok 9 ok 3 ok", "/ 8 1 ok 9 ok 3 ok ok", "/ 8 1 ok 9 ok 3 ok ok ok ok 7"])
def test_the_buzzers_work_while_the_device_is_being_asked_and_the_typed_grid_is_kept(box, looking):
    box.press(looking + " buzz2 5")
    assert (box.lit_lamps(), box.app.game.scores) == ([2], [0, 0, 0])  # the 5 was meant for the screen before
    box.press("wait:1.3 0 /")

    assert box.grid() == [81, 9, 3]


@pytest.mark.parametrize(
    ("keys", "words"),
    [("buzz2 4", "Player 2's score went from 0 to 4"), ("+", "More cards"), ("buzz3 0", "Player 3's claim was wrong")],
)
def test_undo_says_what_it_will_take_back(box, keys, words):
    box.press(keys + " del")

    assert words in box.text().replace("\n", " ")


def test_an_equation_that_is_being_checked_outlasts_a_turn(switch_on):
    box = switch_on(turns=1)
    box.press("3 buzz1 buzz2 ok ok 9 * 9")
    first = box.app.game.player
    box.press("wait:31 del 8 ok 7 2 ok")

    assert box.app.game.player != first
    assert "True!" in box.text()
