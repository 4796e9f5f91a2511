"""Time the page's start and its keys in Chromium, with the processor slowed four times.

Run it with `PYTHONPATH=tests python -m web.benchmark`. docs/browser.md gives the method.
"""

import argparse
import json
import os
import random
import statistics
import tempfile
from functools import partial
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
# A time ends at the start of the first frame that the browser draws after the screen's words have changed for good.
# Each moment is also marked in a trace, which gives the main thread's processor time.
_STOPWATCH = """
window.timesMs = [];
let waiting = { at: 0 };
addEventListener("keydown", (event) => ((waiting = { at: event.timeStamp }), console.timeStamp("pressed")), true);
new MutationObserver((changes) => {
  const [region, press] = [document.getElementById("screen-text"), waiting];
  const changed = changes.some((change) => change.type === "childList" && region?.contains(change.target));
  if (press && changed && region.textContent && !region.textContent.includes("One moment")) {
    waiting = undefined;
    requestAnimationFrame(() => (timesMs.push(performance.now() - press.at), console.timeStamp("shown")));
  } else if (press?.at && region.ariaBusy === "false") {
    waiting = undefined; // the key changed no words, and any later change is the clock's
  }
}).observe(document, { childList: true, attributeFilter: ["aria-busy"], subtree: true });
"""


class Unhurried(Player):
    def press(self, script):
        for word in script.split():
            super().press(f"{_PAUSE} {word}")


def visit(browser, address, calculated, rows=(), script=""):
    """The milliseconds that the start took, and then each key."""
    with browser.new_context(viewport={"width": 1366, "height": 650}) as context:
        page = context.new_page()
        page.add_init_script(_STOPWATCH)
        if calculated:
            browser.start_tracing(page=page, categories=["devtools.timeline"])
        else:
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        player = Unhurried(page).open(f"{address}#code={random.randrange(1_000_000)}")
        choose(player, *rows)
        player.press(f"{script} wait:0")
        assert not player.errors, player.errors
        return list(slowed_processor_ms(browser.stop_tracing())) if calculated else page.evaluate("timesMs")


def slowed_processor_ms(trace):
    marks = [event for event in json.loads(trace)["traceEvents"] if event["name"] == "TimeStamp"]
    pressed_us = 0
    for mark in sorted(marks, key=lambda mark: mark["tts"]):
        if mark["args"]["data"]["message"] == "pressed":
            pressed_us = mark["tts"]
        else:
            yield (mark["tts"] - pressed_us) * SLOWDOWN / 1000


def report(name, times_ms):
    ninetieth = statistics.quantiles(times_ms, n=10, method="inclusive")[-1]
    figures = f"median {statistics.median(times_ms):.0f}, 90% {ninetieth:.0f}, worst {max(times_ms):.0f}"
    print(f"{name}: {figures} ms, of {len(times_ms)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--calculated", action="store_true", help="multiply processor time, for a computer that is busy"
    )
    calculated = parser.parse_args().calculated
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "reckoner.html")
        path.write_bytes(build_page(find_runtime()).encode())
        browser = launch(playwright)
        print(f"Chromium {browser.version}, slowed {SLOWDOWN} times; the page is {path.stat().st_size:,} bytes")
        print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        timed = partial(visit, browser, path.as_uri(), calculated)
        report("Start", [timed()[0] for _ in range(STARTS)])
        report(
            "Key to the finished screen", [time_ms for rows, script in VISITS for time_ms in timed(rows, script)[1:]]
        )


if __name__ == "__main__":
    main()
