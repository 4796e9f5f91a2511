"""A player at the page in Chromium, who takes the same key scripts as a Rig."""

import re
import shutil
import time

from reckoner import keys
from reckoner.board.buzzers import HAMMER_MS
from reckoner_tools.simulator.shortcuts import BUZZER_LETTERS
from reckoner_tools.virtual.controls import parse

CLOCK = r"\[?\d+:\d\d\]?"
_TYPED = {keys.OK: "Enter", keys.DEL: "Backspace", keys.MENU: "Escape", keys.CLEAR: "Delete"}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_SETTLED = """() => new Promise((done, fail) => {
  const region = document.getElementById("screen-text");
  const check = () => region.ariaBusy === "false" && (watcher.disconnect(), done(region.textContent), true);
  const watcher = new MutationObserver(check);
  watcher.observe(region, { attributes: true });
  if (!check()) setTimeout(() => fail(new Error("still busy: " + document.body.innerText)), 30000);
})"""
_PIXELS = """() => {
  const { data } = document.getElementById("screen").getContext("2d").getImageData(0, 0, 128, 64);
  const pages = new Uint8Array(1024);
  for (let at = 0; at < 8192; at++) if (data[at * 4 + 3]) pages[(at >> 10) * 128 + (at & 127)] |= 1 << ((at >> 7) & 7);
  return Array.from(pages, (byte) => byte.toString(16).padStart(2, "0")).join("");
}"""


def chromium_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=_QUIET)


def choose(device, *rows):
    """Pick menu rows by their words, on a Rig or a page, wherever they are in their menus."""
    for words in rows:
        for _ in range(20):
            if row := re.search(rf"(?:^|  )(\d)  {words}", device.text(), re.MULTILINE):
                device.press(row[1])
                break
            device.press("-")
        else:
            raise AssertionError(f"no row says {words!r}:\n{device.text()}")


def seconds(text):
    minutes, rest = re.search(r"(\d+):(\d\d)", text).groups()
    return int(minutes) * 60 + int(rest)


class Player:
    def __init__(self, page, touch=False):
        self.page = page
        self.errors, self.requests = [], []
        self._touch = touch
        self._centres, self._rested_s = {}, {}
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("request", lambda request: self.requests.append(request.url))

    def open(self, address):
        self.page.goto(address)
        self.text()
        return self

    def reload(self):
        self.page.reload()
        self.text()

    def text(self):
        """The screen's words, once the page has dealt with every press."""
        return self.page.evaluate(_SETTLED)

    def pixels(self):
        return bytes.fromhex(self.page.evaluate(_PIXELS))

    def lit_lamps(self):
        return [int(number) for number in self.page.locator(".buzzer.lit .cap").all_text_contents()]

    def alert(self):
        return self.page.inner_text("#alert-text") if self.page.is_visible("#alert") else ""

    def centre(self, press):
        if press not in self._centres:
            selector = f'.buzzer[data-player="{press}"]' if isinstance(press, int) else f'[data-key="{press}"]'
            box = self.page.locator(selector).bounding_box()
            self._centres[press] = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        return self._centres[press]

    def press(self, script):
        for action in parse(script):
            if isinstance(action, float):
                time.sleep(action)
                continue
            if isinstance(action, int):
                time.sleep(max(0, self._rested_s.get(action, 0) - time.monotonic()))
            if self._touch:
                self.page.touchscreen.tap(**self.centre(action))
            else:
                key = f"Key{BUZZER_LETTERS[action]}" if isinstance(action, int) else _TYPED.get(action, action)
                self.page.keyboard.press(key)
            self.text()
            self._rested_s[action] = time.monotonic() + HAMMER_MS / 1000
