"""Time the page's start and its keys in Chromium, with the processor slowed four times.

Run it with `PYTHONPATH=tests python -m web.benchmark`. docs/browser.md gives the method.
"""

import os
import random
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from reckoner_tools.web.page import build_page
from reckoner_tools.web.runtime import find_runtime
from web.player import Player, choose, launch

SLOWDOWN = 4
STARTS = 10
_PAUSE = "wait:0.25"
# The rows to choose, and then the keys to press. Each visit has a game code of its own, drawn afresh for every run.
VISITS = (
    (("Dandelion", "Solo"), "ok 1 + 2 * 3 del del del del del / / + / menu - - + menu ok ok ok"),
    (("Proof", "Table"), "buzz1 buzz2 ok wait:2 buzz1 1 2 ok 5 + 7 ok ok ok wait:2 buzz2 9 del 8"),
    (("Proof", "Against robots"), "1 wait:1 menu - + menu menu - + menu"),
    (("Proof", "Puzzles"), "1 + 2 del del del / / menu menu"),
    (("Buzzer box",), "buzz1 buzz2 buzz3 ok wait:1 buzz2 3 wait:1 buzz3 4"),
)
# A time ends at the start of the first frame that the browser draws after the screen's words have changed.
_STOPWATCH = """
window.times = { keys: [] };
let press;
addEventListener("keydown", (event) => times.keys.push((press = { at: event.timeStamp, key: event.key })), true);
new MutationObserver((changes) => {
  const region = document.getElementById("screen-text");
  if (!region?.textContent || !changes.some((change) => region.contains(change.target))) return;
  const [answered, waiting] = [press, region.textContent.includes("One moment")];
  requestAnimationFrame(() => {
    const now = performance.now();
    times.start ??= now;
    if (!answered || answered.closed) return;
    answered.first ??= now - answered.at;
    if (!waiting) answered.finished ??= now - answered.at;
  });
}).observe(document, { childList: true, subtree: true });
// A change that comes after the page has dealt with a key is the clock's doing.
new MutationObserver(([{ target }]) => {
  const answered = press;
  if (answered && target.ariaBusy === "false") requestAnimationFrame(() => (answered.closed = true));
}).observe(document, { attributeFilter: ["aria-busy"], subtree: true });
"""


class Unhurried(Player):
    def press(self, script):
        for word in script.split():
            super().press(f"{_PAUSE} {word}")


def visit(browser, address, rows=(), script=""):
    with browser.new_context(viewport={"width": 1366, "height": 650}) as context:
        page = context.new_page()
        page.add_init_script(_STOPWATCH)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        player = Unhurried(page).open(f"{address}#code={random.randrange(1_000_000)}")
        choose(player, *rows)
        player.press(f"{script} wait:0")
        assert not player.errors, player.errors
        return page.evaluate("times")


def report(name, times_ms):
    ninetieth = statistics.quantiles(times_ms, n=10, method="inclusive")[-1]
    figures = f"median {statistics.median(times_ms):.0f}, 90% {ninetieth:.0f}, worst {max(times_ms):.0f}"
    print(f"{name}: {figures} ms, of {len(times_ms)}")


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "reckoner.html")
        path.write_bytes(build_page(find_runtime()).encode())
        browser = launch(playwright)
        print(f"Chromium {browser.version}, slowed {SLOWDOWN} times; the page is {path.stat().st_size:,} bytes")
        print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores: other work spoils the figures")
        report("Start", [visit(browser, path.as_uri())["start"] for _ in range(STARTS)])
        keys = [key for rows, script in VISITS for key in visit(browser, path.as_uri(), rows, script)["keys"]]
        report("Key to its first answer", [key["first"] for key in keys if "first" in key])
        report("Key to the finished screen", [key["finished"] for key in keys if "finished" in key])


if __name__ == "__main__":
    main()
