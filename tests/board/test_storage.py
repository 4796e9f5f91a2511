import errno
from types import SimpleNamespace

import pytest
from littlefs import LittleFSError

from reckoner.board import storage
from reckoner.board.storage import (
    DAMAGED,
    ERRORS,
    ERRORS_BYTES,
    FAILED,
    FULL,
    LOG_BYTES,
    NEWER,
    UNREAD,
    VERSION,
    Storage,
)
from reckoner.shapes import check
from reckoner_tools.classroom.saves import saves_at
from reckoner_tools.image.flash import BLOCK_BYTES, filesystem

HEADER = b'{"version": 1, "sequence": 9}\n'
BAD_FILES = {
    "empty": b"",
    "half a header": HEADER[:12],
    "only a header": HEADER,
    "half the data": HEADER + b'{"score": ',
    "a number cut short": HEADER + b"12",
    "ill-typed data": HEADER + b"[1, 2]\n",
    "null": HEADER + b"null\n",
    "an ill-typed header": b'[1, 9]\n{"score": 7}\n',
    "an ill-typed version": b'{"version": "1", "sequence": 9}\n{"score": 7}\n',
    "an ill-typed sequence": b'{"version": 1, "sequence": "9"}\n{"score": 7}\n',
    "erased flash": b"\xff" * 200 + b"\n",
}


def score(data):
    return check(data, {})["score"]


class Flash(bytearray):
    """Keeps what it would hold if the power failed half way through each write, and straight after it."""

    def __init__(self, *content):
        super().__init__(*content)
        self.cuts = []

    def __setitem__(self, place, data):
        half = len(data) // 2
        for part in (data[:half], data):
            super().__setitem__(slice(place.start, place.start + len(part)), part)
            self.cuts.append(bytes(self))


def storage_on(disk, monkeypatch):
    """Mount a littlefs in place of this computer's files."""

    def with_os_errors(call):
        def wrapped(*arguments):
            try:
                return call(*arguments)
            except LittleFSError as error:
                raise OSError(-error.code, error.name) from error

        return wrapped

    disk.mount()
    monkeypatch.setattr(storage, "open", with_os_errors(disk.open), raising=False)
    monkeypatch.setattr(storage, "os", SimpleNamespace(stat=with_os_errors(disk.stat), mkdir=disk.mkdir))
    return Storage("/saves")


@pytest.mark.parametrize("size", [50, 900, 6000], ids=["inline", "one block", "two blocks"])
def test_a_power_cut_at_any_write_of_littlefs_leaves_the_old_save_or_the_new(monkeypatch, size):
    flash = Flash(b"\xff" * 16 * BLOCK_BYTES)
    filesystem(flash).format()
    old, kept_old = None, 0
    for number in range(25):  # enough for littlefs to compact its directory several times
        new = {"score": number, "padding": str(number % 10) * size}
        flash.cuts.clear()
        assert storage_on(filesystem(flash), monkeypatch).save("game", new)

        loaded = []
        for image in flash.cuts:
            after_cut = storage_on(filesystem(bytearray(image)), monkeypatch)
            loaded.append(after_cut.load("game", dict))
            assert after_cut.save("game", "next") and after_cut.load("game", str) == "next"
        assert loaded == [old] * loaded.index(new) + [new] * loaded.count(new)
        kept_old += loaded.count(old)
        old = new
    assert kept_old >= 20


def test_saves_persist_and_the_newest_wins(tmp_path):
    for number in range(12):
        assert Storage(str(tmp_path / "saves")).save("game", {"score": number})
        again = Storage(str(tmp_path / "saves"))

        assert (again.load("game", score), again.load("records", score), again.problems) == (number, None, [])


@pytest.mark.parametrize("content", BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_falls_back_to_the_last_good_one_which_the_next_save_spares(tmp_path, content):
    Storage(str(tmp_path)).save("game", {"score": 1})
    good = (tmp_path / "game.0").read_bytes()
    (tmp_path / "game.1").write_bytes(content)
    saves = Storage(str(tmp_path))
    assert saves.load("game", score) == 1

    saves.save("game", {"score": 2})
    assert Storage(str(tmp_path)).load("game", score) == 2
    assert (tmp_path / "game.0").read_bytes() == good


@pytest.mark.parametrize("content", BAD_FILES.values(), ids=BAD_FILES)
def test_with_no_good_file_there_is_one_message_and_saving_works_again(tmp_path, content):
    for slot in ("game.0", "game.1"):
        (tmp_path / slot).write_bytes(content)
    saves = Storage(str(tmp_path))
    assert [saves.load("game", score), saves.load("game", score), saves.problems] == [None, None, [DAMAGED]]

    saves.save("game", {"score": 2})
    assert Storage(str(tmp_path)).load("game", score) == 2


@pytest.mark.parametrize("loaded_first", [True, False])
def test_a_save_from_a_newer_version_is_never_overwritten(tmp_path, loaded_first):
    Storage(str(tmp_path)).save("game", {"score": 1})
    (tmp_path / "game.1").write_bytes(b'{"version": %d}\nanything at all' % (VERSION + 1))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    saves = Storage(str(tmp_path))
    if loaded_first:
        assert saves.load("game", score) is None

    assert not any(saves.save("game", {"score": number}) for number in range(3))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert saves.problems == [NEWER]
    assert saves.save("settings", {})


@pytest.mark.parametrize(("number", "message"), [(errno.ENOSPC, FULL), (errno.EIO, FAILED)])
def test_a_full_or_failing_disk_says_so_once_and_play_goes_on(quiz, monkeypatch, number, message):
    def open_and_fail(path, mode):
        if "w" in mode:
            open(path, mode).close()
            raise OSError(number, "no")
        return open(path, mode)

    quiz.press("ok")
    with monkeypatch.context() as patch:
        patch.setattr(storage, "open", open_and_fail, raising=False)
        quiz.press("ok ok ok")
    assert (quiz.app.score, quiz.device.storage.problems) == (4, [message])

    quiz.power_cycle()
    assert quiz.app.score == 1


def test_armed_buzzers_shut_for_a_save_and_then_open_again(quiz):
    storage, armed = quiz.app.storage, []
    save = storage.save
    storage.save = lambda *args: armed.append(quiz.device.buzzers.armed) or save(*args)
    quiz.press("+ ok buzz1")
    assert (armed, quiz.lit_lamps()) == ([0], [1])

    quiz.power_cycle()
    assert quiz.app.score == 1


def test_a_point_is_on_the_disk_in_the_turn_that_shows_it(quiz, tmp_path):
    moments = set()
    quiz.key_down("=", 1000)
    for moment_us in range(0, 5000, 10):
        quiz.after(moment_us, lambda: moments.add((quiz.pixels()[301], Storage(str(tmp_path)).load("game", score))))
    quiz.wait(0.01)

    assert moments == {(0, None), (1, 1)}


def test_a_fault_in_reading_a_save_is_logged_as_one_and_the_save_is_kept(tmp_path):
    Storage(str(tmp_path)).save("game", {"score": 1})
    saved = (tmp_path / "game.0").read_bytes()
    saves = Storage(str(tmp_path))
    assert saves.load("game", lambda data: data["misspelt"]) is None
    for number in range(2):
        saves.save("game", {"score": number})

    assert saves.problems == [UNREAD]
    assert "KeyError: 'misspelt'" in (tmp_path / ERRORS).read_text()
    assert (tmp_path / "game.kept").read_bytes() == saved


def test_a_log_keeps_its_newest_entries_in_order_within_twice_its_cap_and_survives_a_torn_line(tmp_path):
    saves = Storage(str(tmp_path))
    saves.save("settings", {})
    for number in range(1000):
        saves.append("history", [{"number": number, "padding": "x" * 80}])
        if number == 990:
            saves.write("history.log", b'\n[2,{"numb', "ab")

    numbers = [entry["number"] for entry in saves_at(tmp_path).entries("history")]
    assert numbers == list(range(numbers[0], 1000)) and len(numbers) > 140
    assert sum(path.stat().st_size for path in tmp_path.glob("history.*")) < 2 * LOG_BYTES + 2000


def test_the_error_log_keeps_the_newest_whole_lines_within_its_cap(tmp_path):
    saves = Storage(str(tmp_path))
    for number in range(300):
        saves.log_error(ValueError(f"÷ number {number}"))

    log = (tmp_path / ERRORS).read_bytes()
    assert ERRORS_BYTES - 40 < len(log) <= ERRORS_BYTES
    assert log.endswith(b"number 299\n\n")
    assert all(line.startswith("ValueError: ÷") for line in log.decode().splitlines() if line)


def test_a_huge_error_is_cut_to_the_cap_and_a_repeat_is_not_logged(tmp_path):
    saves = Storage(str(tmp_path))
    saves.log_error(OSError("Oops"))
    saves.log_error(OSError("Oops"))
    assert (tmp_path / ERRORS).read_text() == "OSError: Oops\n\n"

    saves.log_error(OSError("x" * 10_000 + "\nthe cause"))
    assert (tmp_path / ERRORS).stat().st_size <= ERRORS_BYTES
    assert (tmp_path / ERRORS).read_text().endswith("the cause\n\n")
