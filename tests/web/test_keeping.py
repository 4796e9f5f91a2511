"""Saves and links, in Chromium."""

import csv
import re

import pytest

from reckoner_tools.cli import main
from reckoner_tools.web import saves_file
from web.player import CLOCK, choose, seconds

LINK = "#code=123456"
# Headless Chromium never hides a tab, so this says what it would.
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def in_mid_round(player):
    choose(player, "Dandelion", "Solo")
    player.press("ok ( ( (")
    return player.text()


def carry_on(player):
    assert "Paused" in player.text()
    choose(player, "Carry on")
    return player.text()


def same_but_for_the_clock(one, other):
    return re.sub(CLOCK, "", one) == re.sub(CLOCK, "", other)


def test_a_reload_and_a_closed_tab_keep_the_round_its_clock_and_what_is_half_typed(sit):
    player = sit(LINK)
    start = in_mid_round(player)
    player.press("wait:1.2")
    player.reload()
    assert same_but_for_the_clock(carry_on(player), start)
    assert seconds(player.text()) < seconds(start)
    assert player.page.inner_text("#notice") == ""  # the link's code is not offered a second time

    player.press("(")
    before = player.text()
    player.page.close(run_before_unload=True)
    assert same_but_for_the_clock(carry_on(sit(beside=player)), before)


def test_a_hidden_tab_pauses_the_game(sit):
    player = sit(LINK)
    before = in_mid_round(player)

    player.page.evaluate(HIDE, True)
    player.page.evaluate(HIDE, False)

    assert same_but_for_the_clock(carry_on(player), before)


def test_a_second_tab_takes_the_game_and_the_first_cannot_spoil_it(sit):
    first = sit(LINK)
    in_mid_round(first)
    first.page.evaluate(HIDE, True)
    second = sit(beside=first)
    carry_on(second)
    second.press("del del del ( 4")
    latest = second.text()
    second.page.evaluate(HIDE, True)

    first.page.evaluate(HIDE, False)
    first.page.keyboard.press("Escape")
    first.page.keyboard.press("9")
    assert "another tab" in first.page.inner_text("#halt")
    with first.page.expect_navigation():
        first.page.get_by_role("button", name="Play here").click()

    assert same_but_for_the_clock(carry_on(first), latest)
    second.page.wait_for_selector("#halt[open]")


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
        "const { setItem } = Storage.prototype; Storage.prototype.setItem = function (name, text) {"
        "  if (text.length > 100) throw new DOMException('', 'QuotaExceededError'); setItem.call(this, name, text); }",
    ],
    ids=["blocked", "full"],
)
def test_it_says_when_storage_is_refused_and_plays_on(sit, refusal):
    player = sit(LINK, before=refusal)

    assert "will not keep your games" in player.alert()
    assert "(((" in in_mid_round(player)


def test_saves_that_cannot_be_read_are_set_aside(sit):
    player = sit(before="localStorage.setItem('reckoner-saves', '{\"reckoner-saves\": 99}')")

    assert "could not be read" in player.alert()
    assert "99" in player.page.evaluate("localStorage.getItem('reckoner-saves-unreadable')")


def download(player, path):
    player.page.get_by_role("button", name="Saves and help").click()
    player.page.get_by_label("Your name").fill("Zoë 3")
    with player.page.expect_download() as started:
        player.page.get_by_role("button", name="Download saves").click()
    path /= started.value.suggested_filename
    started.value.save_as(path)
    return path


def load(player, name, content):
    player.page.get_by_role("button", name="Saves and help").click()
    player.page.set_input_files("#file", {"name": name, "mimeType": "application/json", "buffer": content})
    player.page.wait_for_selector("#about", state="hidden")


def test_downloaded_saves_carry_a_game_to_the_results_and_to_another_browser(sit, tmp_path, capsys):
    before = in_mid_round(at_school := sit(LINK))
    path = download(at_school, tmp_path)
    capsys.readouterr()
    assert main(["results", "--saves", str(path)]) == 0
    [row] = csv.DictReader(capsys.readouterr().out.splitlines())
    assert row["Device"].startswith("reckoner-Zoë 3-")
    assert (row["Finished"], "#123456" in row.values()) == ("no", True)
    saves = path.read_bytes()
    at_home = sit()
    home_screen = at_home.text()

    load(at_home, "saves.json", saves)  # and the question is answered with Cancel
    assert at_home.text() == home_screen
    at_home.page.on("dialog", lambda question: question.accept())
    load(at_home, "saves.json", saves)
    at_home.page.wait_for_selector("#screen-text:has-text('Paused')", state="attached")
    at_home.reload()

    assert same_but_for_the_clock(carry_on(at_home), before)


def test_a_bad_file_is_named_as_text_and_changes_nothing(sit):
    player = sit(LINK)
    before = in_mid_round(player)
    player.page.on("dialog", lambda question: question.accept())
    name = "<img src=x onerror=alert(1)>.json"
    for content, reason in [
        (bytes(range(256)), "not a saves file"),
        (b"reckoner-saves" + b"[" * 500_000, "damaged"),
        (saves_file.pack({"../lib/reckoner/keys.py": b""}).encode(), "damaged"),
        (saves_file.pack({"game.0": b"x" * 30}).replace("eHh4", "eHh5", 1).encode(), "damaged"),
        (b" " * (saves_file.MOST_BYTES + 1), "too large"),
    ]:
        load(player, name, content)
        assert name in player.alert()
        assert reason in player.alert()
        player.page.get_by_role("button", name="Dismiss").click()

    assert same_but_for_the_clock(carry_on(player), before)


def test_a_link_is_shown_until_it_is_used_and_a_bad_one_is_named_as_text(sit):
    player = sit("?code=4711&fbclid=abc")
    player.reload()
    assert "004711" in player.page.inner_text("#notice")

    for link, reason in [("cubes=<b>é</b>", "not '<b>é</b>'"), ("cubes=%ff%zz", "does not stand for a character")]:
        with player.page.expect_event("load"):
            player.page.evaluate("(link) => { location.hash = link; }", link)
        assert "Dandelion" in player.text()
        assert reason in player.alert()


def test_a_lessons_link_starts_with_one_press_and_a_new_one_ends_the_game_in_play(sit):
    player = sit("#lesson=brackets&difficulty=2&code=471100")
    assert "Start the lesson" in player.text()
    player.press("ok ok 9 + 2 ok")
    assert "11, not 42" in player.text()

    with player.page.expect_event("load"):
        player.page.evaluate("() => { location.hash = 'lesson=dandelion&cubes=4&code=7'; }")
    assert "Start the lesson" in player.text()
