import pytest

from quiz_app import Quiz
from reckoner import keys
from reckoner.board.storage import ERRORS, Storage
from reckoner.device import GAME_DROPPED, RECOVERED, SKIPPED
from reckoner_tools.virtual.board import Board


class BreaksOnResuming(Quiz):
    def tick(self, elapsed_ms):
        if self.score:
            raise ArithmeticError("this game cannot go on")


class NeverStarts(Quiz):
    def draw(self):
        raise ArithmeticError("nothing works")


def test_a_crash_is_logged_and_the_saved_game_returns_with_a_message(boot, tmp_path):
    quiz = boot(reraise=False)
    quiz.press("ok ok + 7 /")

    assert (quiz.app.score, quiz.app.notices) == (2, [RECOVERED])
    assert quiz.pixels() == quiz.app.pixels
    assert "ZeroDivisionError: the quiz broke" in (tmp_path / ERRORS).read_text()
    assert "ZeroDivisionError" in quiz.serial[0]
    quiz.press("buzz1")
    assert (quiz.board.hertz, quiz.lit_lamps()) == (0, [])


def test_a_crash_reaches_whoever_drives_the_rig(quiz):
    with pytest.raises(ZeroDivisionError):
        quiz.press("/")


def test_crashes_that_are_far_apart_never_cost_the_game(boot):
    quiz = boot(reraise=False)
    quiz.press("ok" + " / wait:40" * 10)

    assert (len(quiz.errors), quiz.app.score) == (10, 1)


@pytest.mark.parametrize(("app", "game"), [(Quiz, {"poison": 1}), (BreaksOnResuming, {"score": 1})])
def test_a_save_that_keeps_failing_causes_no_boot_loop(boot, tmp_path, app, game):
    Storage(str(tmp_path)).save("game", game)
    quiz = boot(reraise=False, build_app=app)
    quiz.press("wait:1 1 2")

    assert (len(quiz.errors), quiz.app.notices, quiz.text()) == (3, [GAME_DROPPED], "Score 0\n12")


def test_an_app_that_cannot_run_at_all_leaves_the_board_to_the_repl(boot, tmp_path):
    quiz = boot(reraise=False, build_app=NeverStarts)

    assert (quiz.running, len(quiz.errors)) == (False, 4)
    assert (tmp_path / ERRORS).read_text().count("ArithmeticError: nothing works") == 1


@pytest.mark.parametrize("backwards", [False, True])
def test_menu_held_at_power_on_skips_the_game(boot, backwards):
    board = Board(keypad_reversed=backwards)
    board.keys_down.add(keys.MENU)
    quiz = boot(board=board)

    assert (quiz.running, quiz.app, quiz.serial) == (False, None, [SKIPPED])


@pytest.mark.parametrize("backwards", [False, True])
def test_no_other_key_skips_the_game(boot, backwards):
    for key in "".join(keys.ROWS).replace(keys.MENU, ""):
        board = Board(keypad_reversed=backwards)
        board.keys_down.add(key)

        assert boot(board=board).running


def test_ctrl_c_gets_through_and_silences_the_speaker(quiz):
    def interrupt():
        raise KeyboardInterrupt

    quiz.press("+ buzz1 7")
    assert (quiz.board.hertz, quiz.lit_lamps()) == (440, [1])

    quiz.after(1000, interrupt)
    with pytest.raises(KeyboardInterrupt):
        quiz.device.run()
    assert (quiz.board.hertz, quiz.lit_lamps(), quiz.machine.handlers) == (0, [], {})


def test_running_out_of_memory_restarts_micropython_even_with_no_room_to_log_it(quiz):
    def run_out(*_):
        raise MemoryError

    def soft_reset():
        raise SystemExit

    quiz.wait(6)
    quiz.app.key = quiz.device.storage.log_error = run_out
    quiz.machine.soft_reset = soft_reset

    with pytest.raises(SystemExit):
        quiz.press("1")
