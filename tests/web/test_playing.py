"""The page in Chromium, beside the same firmware under CPython."""

import re
import time

from games.players import Watched, play_dandelion_solo, play_proof
from reckoner import keys
from reckoner.engine.proof.rules import Rules
from reckoner_tools.manual import gallery
from reckoner_tools.virtual.rig import TESTED
from reckoner_tools.web.link import read_link
from web.player import CLOCK, choose


class Twins(Watched):
    """Presses every key on a page too, and fails unless both then show the same. Only running clocks may differ."""

    def __init__(self, sit, folder, link, touch=False):
        asked = read_link(link)
        super().__init__(folder, asked.code, settings=TESTED | asked.settings)
        self.player = sit(link, touch)
        self.pictures = 0

    def press(self, script):
        for word in script.split():
            super().press(word)
            self.player.press(word)
            deadline_s = time.monotonic() + 10  # for whatever is worked out in the background
            while (seen := self._seen(self.player)) != self._seen(self):
                assert time.monotonic() < deadline_s, f"after {word}:\n{seen[0]}\n\nfor\n{self.text()}"
                super().press("wait:0.02")
            self.pictures += bool(seen[1])

    @staticmethod
    def _seen(device):
        text = device.text()
        return re.sub(CLOCK, "", text), not re.search(CLOCK, text) and device.pixels()


def test_a_quarter_of_the_manuals_screens_are_the_same_on_the_pages_micropython(sit, tmp_path):
    catch = """let load;
      Object.defineProperty(window, "loadMicroPython", {
        set: (real) => (load = async (options) => (window.python = await real(options))), get: () => load });"""
    page = sit(before=catch).page
    page.get_by_role("button", name="Saves and help").click()  # which stops the page's own device
    for name, script in list(gallery.SCRIPTS.items())[::4]:
        play = (
            f"from reckoner_tools.virtual.rig import Rig; rig = Rig(folder + {name!r}, {gallery.CODE}); "
            f"rig.press({script.rstrip('!')!r}); shown = rig.pixels().hex()"
        )
        exec(play, on_cpython := {"folder": f"{tmp_path}/"})

        shown = page.evaluate(
            "(code) => (python.runPython(code), python.globals.get('shown'))", f"folder = '/'; {play}"
        )

        assert shown == on_cpython["shown"], name


def test_a_whole_game_of_dandelion_by_keyboard_shows_the_devices_screens(sit, tmp_path):
    twins = Twins(sit, tmp_path, "#code=4711&rounds=1&time=off")
    choose(twins, "Dandelion", "Solo")

    points = play_dandelion_solo(twins)

    assert "Game over" in twins.player.text()
    assert str(points) in twins.player.text()
    assert twins.pictures > 30


def test_a_whole_game_of_proof_by_touch_shows_the_devices_screens(sit, tmp_path):
    link = "#code=123456&top-answer=30&roots=off&call-time=off&proof-time=90"
    twins = Twins(sit, tmp_path, link, touch=True)
    choose(twins, "Proof", "Table")
    twins.press("buzz1 buzz4 ok")

    won = play_proof(twins, ["buzz1", "buzz4"], Rules(roots=False, max_answer=30), call=False)

    assert twins.player.page.locator("#scores b").all_text_contents() == [str(cards) for cards in won.values()]
    assert twins.pictures > 20


def open_buzzer_box(player):
    choose(player, "Buzzer box")
    player.press("buzz1 buzz2 buzz3 ok wait:0.5")


def test_of_fingers_on_one_screen_the_first_down_wins_whichever_is_reported_first(sit):
    player = sit(touch=True)
    open_buzzer_box(player)

    player.page.evaluate("""() => {
      const touches = [3, 1, 2].map((player) => {
        for (const until = performance.now() + 1; performance.now() < until; );
        return [player, new PointerEvent("pointerdown", { pointerId: player, pointerType: "touch" })];
      });
      for (const [player, event] of touches.reverse()) document.getElementById(`buzzer-${player}`).dispatchEvent(event);
      for (const [player] of touches) dispatchEvent(new PointerEvent("pointerup", { pointerId: player }));
    }""")

    player.text()
    assert player.lit_lamps() == [3]


def test_a_finger_that_rests_on_one_buzzer_does_not_block_another(sit):
    player = sit(touch=True)
    choose(player, "Buzzer box")
    screen = player.page.context.new_cdp_session(player.page)
    fingers = [{"id": number, **player.centre(number)} for number in (2, 5, 6)]

    for count in (1, 3):
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers[:count]})
    player.page.wait_for_selector("#buzzer-6.down")
    assert player.page.locator(".buzzer.down .cap").all_text_contents() == ["2", "5", "6"]
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    player.text()
    assert player.lit_lamps() == [2, 5, 6]


def open_round(player):
    choose(player, "Dandelion", "Solo")
    player.press("ok")
    return player.text()


def test_the_mouse_holds_del_to_clear_and_leaves_enter_as_ok(sit):
    player = sit("#time=off")
    empty = open_round(player)
    mouse = player.page.mouse
    for _ in range(3):
        mouse.click(**player.centre("("))
    assert "(((" in player.text()

    mouse.move(**player.centre(keys.DEL))
    mouse.down()
    player.page.wait_for_function("() => !document.getElementById('screen-text').textContent.includes('(')")
    mouse.up()

    assert player.text() == empty
    player.press("menu")
    mouse.click(**player.centre("-"))
    mouse.click(**player.centre("+"))
    player.press("ok")
    assert player.text() == empty


def test_keys_and_buzzers_work_on_other_layouts(sit):
    player = sit()
    cases = [
        ("й", "KeyQ", False, "Buzzer 1"),  # Russian
        ("к", "KeyR", False, "Square root"),
        ("a", "KeyQ", False, "Buzzer 1"),  # French
        ("q", "KeyA", False, None),
        ("é", "Digit2", False, "2"),
        ("5", "Digit5", True, "5"),
        ("(", "Digit5", False, "Open bracket"),
        ("y", "KeyZ", False, "Buzzer 3"),  # German
        ("/", "Digit7", True, "Divide"),
        ("r", "KeyO", False, "Square root"),  # Dvorak
        ("p", "KeyR", False, None),
        ("٣", "Digit3", False, "3"),  # Arabic
        ("ArrowUp", "Numpad8", False, "8"),  # Num Lock off
        ("@", "Digit2", True, None),
    ]
    for key, code, shift, name in cases:
        event = {"key": key, "code": code, "shiftKey": shift}
        player.page.dispatch_event("body", "keydown", event)
        if name:
            assert player.page.get_attribute(".down", "aria-label") == name
        else:
            assert player.page.get_attribute("#screen-text", "aria-busy") == "false", key
        player.page.dispatch_event("body", "keyup", event)
        player.text()
    assert player.page.inner_text("#buzzer-3 kbd") == "Y"


def test_a_screen_reader_finds_every_key_by_name_and_hears_the_screen(sit):
    page = (player := sit()).page
    names = re.findall(r'button "(.+?)"', page.locator("#device").aria_snapshot())
    assert len(set(names) - {"Big screen", "Saves and help"}) == len("".join(keys.ROWS)) + 6

    page.get_by_role("button", name="MENU").dispatch_event("click")

    assert "Carry on" in player.text()
    assert page.get_attribute("#screen-text", "aria-live") == "polite"


def test_the_speaker_plays_the_firmwares_notes(sit, tmp_path):
    listen = """window.notes = [];
      const { set } = Object.getOwnPropertyDescriptor(AudioParam.prototype, "value");
      Object.defineProperty(AudioParam.prototype, "value", { set(to) { notes.push(to); set.call(this, to); } });"""
    player, rig = sit(before=listen), Watched(tmp_path)
    for device in (player, rig):
        choose(device, "Buzzer box")
        device.press("buzz2 wait:0.6")

    heard = {value for value in player.page.evaluate("notes") if value > 1}
    assert heard
    assert heard <= set(rig.tones)


SIZES = [
    (320, 568),
    (360, 640),
    (390, 844),
    (640, 320),
    (844, 390),
    (768, 1024),
    (1024, 768),
    (1366, 650),
    (1920, 1080),
]


def test_everything_is_in_view_apart_and_large_enough_to_touch_at_every_size(sit):
    page = sit(touch=True).page
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.evaluate("""() => [...document.querySelectorAll("#screen, h1, #device button")]
          .map((item) => { const range = new Range(); range.selectNodeContents(item);
            return [item.className, (item.tagName === "H1" ? range : item).getBoundingClientRect()]; })
          .filter(([, box]) => box.width).map(([kind, box]) => [kind, box.left, box.top, box.right, box.bottom])""")
        assert len(boxes) >= 29
        for index, (kind, left, top, right, bottom) in enumerate(boxes):
            assert 0 <= left < right <= width and 0 <= top < bottom <= height, (width, height, kind)
            assert not kind or min(right - left, bottom - top) >= 36, (width, height, kind)
            for other in boxes[:index]:
                apart = right <= other[1] or other[3] <= left or bottom <= other[2] or other[4] <= top
                assert apart, (width, height, kind, other)
