import random
from itertools import combinations

import pytest

from quiz_app import Quiz
from reckoner import keys
from reckoner_tools.virtual.board import Board
from reckoner_tools.virtual.controls import parse

KEYS = "".join(keys.ROWS)


class Typist(Quiz):
    def key(self, key):
        self.typed += key
        self.changed = True


@pytest.fixture
def pad(boot):
    return boot(build_app=Typist)


@pytest.mark.parametrize("backwards", [False, True])
def test_every_key_types_itself_whichever_way_the_keypad_is_plugged_in(boot, backwards):
    pad = boot(build_app=Typist, board=Board(keypad_reversed=backwards), settings={"keypad_reversed": backwards})
    pad.press("( ) root del 1 2 3 + 4 5 6 - 7 8 9 * menu 0 ok /")

    assert pad.app.typed == KEYS


@pytest.mark.parametrize("job", ["flashing", "searching"])
def test_fast_typing_with_overlapping_keys_loses_no_press(pad, job):
    setattr(pad.app, job, True)
    rng = random.Random(5)
    text = "12"
    while len(text) < 500:
        text += rng.choice([key for key in KEYS if key not in text[-2:]])
    for index, key in enumerate(text):
        pad.key_down(key, index * 50_000)
        pad.key_up(key, index * 50_000 + rng.randrange(30_000, 95_000))
    pad.wait(26)

    assert pad.app.typed == text


def test_no_three_keys_type_a_ghost(pad):
    for held in combinations(KEYS, 3):
        pad.app.typed = ""
        for index, key in enumerate(held):
            pad.key_down(key, index * 20_000)
            pad.key_up(key, 60_000 + index * 20_000)
        pad.wait(0.15)

        assert pad.app.typed == "".join(held)


def test_three_corners_pressed_in_one_instant_type_nothing(pad):
    for key in "124":
        pad.key_down(key)
    pad.wait(0.1)

    assert pad.app.typed == ""


def test_a_bouncing_key_types_once(pad):
    for index, moment_us in enumerate([0, 1000, 2000, 3000, 4000, 90_000, 91_000, 92_000, 93_000, 94_000]):
        (pad.key_up if index % 2 else pad.key_down)("5", moment_us)
    pad.wait(0.2)

    assert pad.app.typed == "5"


def test_a_stuck_key_types_once_and_blocks_no_other(pad):
    pad.key_down("5")
    pad.press("wait:2 4 2 9")

    assert pad.app.typed == "5429"


def test_holding_del_clears_once(pad):
    pad.key_down(keys.DEL)
    pad.wait(0.5)
    assert pad.app.typed == keys.DEL

    pad.wait(3)
    assert pad.app.typed == keys.DEL + keys.CLEAR


def test_a_script_may_use_commas_capitals_and_the_labels_on_the_keys():
    assert parse("OK, ×\r\n√ Buzz2 wait:1.5") == ["=", "*", "r", 2, 1.5]


@pytest.mark.parametrize("word", ["12", "buzz7", "wait:soon", "wait:-1", "wait:nan", "wait:1e9"])
def test_a_script_names_the_word_that_it_cannot_play(word):
    with pytest.raises(ValueError, match=f"'{word}'"):
        parse(f"ok {word}")
