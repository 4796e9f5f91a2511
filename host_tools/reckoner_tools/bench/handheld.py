"""The figures of the whole device, which need the emulated chip."""

import csv
import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import permutations
from pathlib import Path

from reckoner.board import pins
from reckoner.ui.catalogue import MODES
from reckoner_tools.bench import tour
from reckoner_tools.bench.figures import CUT_HEAP_BYTES, PICO_W_HEAP_BYTES, Reading, Readings, median, progress, worst
from reckoner_tools.bench.processors import Rp2040
from reckoner_tools.bench.races import Race, Result, Track
from reckoner_tools.bench.rehearsal import Astray, Rehearsal, Step, rehearse
from reckoner_tools.bench.sitting import Press, Sitting, WatchedPanel
from reckoner_tools.bench.tour import Visit
from reckoner_tools.emulator.chip import Chip
from reckoner_tools.emulator.wiring import Wiring
from reckoner_tools.errors import Failure
from reckoner_tools.image.compiler import firmware_files
from reckoner_tools.virtual.board import Board

_ACTIVITIES = ("drawing", "searching", "collecting")
_GAPS_US = (1000, 50, 30, 20, 10, 5)


class Outing:
    """Some visits, played in one sitting unless one fails. A new device then plays the rest."""

    def __init__(self, uf2: Path, seed: int, heap_bytes: int | None = None, keys_csv: Path | None = None) -> None:
        self.sittings: list[Sitting] = []
        self.failures: list[str] = []
        self.modes: set[str] = set()
        self._uf2, self._seed, self._heap_bytes, self._keys_csv = uf2, seed, heap_bytes, keys_csv

    @property
    def presses(self) -> list[Press]:
        return [press for sitting in self.sittings for press in sitting.presses]

    @property
    def peak(self) -> Reading:
        return worst(Reading(*weight) for sitting in self.sittings for weight in sitting.weights)

    def make(self, visits: Sequence[Visit], play: Callable[[Sitting, Step], None]) -> "Outing":
        left = list(visits)
        while left:
            try:
                rehearsal = rehearse(left, self._seed)
                self.modes |= rehearsal.modes
                self.sittings.append(Sitting(self._uf2, rehearsal.seed, rehearsal.first_saves, self._heap_bytes))
                for steps in rehearsal.visits:
                    self._visit(left[0], steps, play)
                    del left[0]
            except Astray as failure:
                progress(f"FAILED in {failure}")
                self.failures.append(re.sub(r"\n.*\n", " ", str(failure), flags=re.DOTALL))  # less any traceback
                left.remove(failure.visit)
        return self

    def _visit(self, visit: Visit, steps: Sequence[Step], play: Callable[[Sitting, Step], None]) -> None:
        try:
            for step in steps:
                play(self.sittings[-1], step)
        except Failure as failure:
            raise Astray(visit, failure) from failure
        finally:
            if self._keys_csv:
                with self._keys_csv.open("w", newline="", encoding="utf-8") as file:
                    csv.writer(file).writerows([Press._fields, *self.presses])
        results = _results(self.presses)
        keys = f"median {median(results, 'keys')}, worst {worst(results)}"
        progress(f"{visit.name} is done. So far: key ms {keys}; heap {self.peak}")


class Handheld:
    def __init__(self, processor: Rp2040, seed: int, quick: bool, keys_csv: Path | None) -> None:
        self._processor, self._seed, self._quick, self._keys_csv = processor, seed, quick, keys_csv

    def keys(self) -> Readings:
        presses = self._tour.presses
        usual = [press for press in presses if not press.asked]
        first = [Reading(press.first_ms, press.where) for press in presses]
        mix = f"keys, {sum(press.typing for press in usual)} of them typing"
        unvisited = [mode.name for mode in MODES if mode.name not in self._tour.modes]
        return {
            "key_to_result_ms_median": median(_results(presses), mix),
            "key_to_result_ms_worst": worst(_results(presses)),
            "key_to_pixels_ms_median": median(first, "keys"),
            "key_to_pixels_ms_worst": worst(first),
            "asked_to_result_ms_worst": worst(Reading(one.final_ms, one.where) for one in presses if one.asked),
            "modes_unvisited": Reading(len(unvisited), ", ".join(unvisited)),
        } | self._failed_visits()

    def heap(self) -> Readings:
        return {"heap_peak_bytes": self._tour.peak} | self._failed_visits()

    def wireless(self) -> Readings:
        """In a small heap the firmware collects garbage more often, so its keys are slower."""
        outing = self._on_less(PICO_W_HEAP_BYTES)
        return {
            "pico_w_visits_failed": Reading(len(outing.failures), "; ".join(outing.failures)),
            "pico_w_heap_peak_bytes": outing.peak,
            "pico_w_key_ms_worst": worst(_results(outing.presses)),
        }

    def cut(self) -> Readings:
        failures = self._on_less(CUT_HEAP_BYTES).failures
        return {"cut_heap_visits_failed": Reading(len(failures), "; ".join(failures))}

    def hurry(self) -> Readings:
        outing = Outing(self._processor.uf2, self._seed).make(self._chosen(tour.HURRIED), Sitting.hurry)
        outing.make(self._chosen([tour.LESSON]), Sitting.hurry)
        lost = sum(sitting.lost_keys for sitting in outing.sittings)
        if outing.failures and not lost:
            raise Failure(outing.failures[0])
        return {
            "hurried_key_ms_worst": worst(_results(outing.presses)),
            "hurried_keys_lost": Reading(lost, "; ".join(outing.failures) or f"of {len(outing.presses)}"),
        }

    def power(self) -> Readings:
        """Nothing is skipped here. It leaves the chip in a game, so no other group can follow it."""
        rig = self._processor.rig

        def duty(script: str) -> float:
            started_us, awake_us = rig.now_us, rig.awake_us
            for word in script.split():
                rig.press(word)
                rig.run(1_000_000 - (rig.now_us - started_us) % 1_000_000)
            return (rig.awake_us - awake_us) / (rig.now_us - started_us)

        rig.evaluate("setattr(app, 'code', 123456)")
        rig.press("1 1 ok wait:1")
        play = duty("9 4 1" if self._quick else "9 4 1 - 4 5 + 1 ok")
        rig.press("menu wait:1")
        return {
            "duty_idle_percent": Reading(100 * duty("wait:0"), "paused"),
            "duty_play_percent": Reading(100 * play, "a timed round, at one key a second"),
        }

    def buzzers(self) -> Readings:
        """Every ordered pair races at each gap, during each activity in turn, until a race is lost."""
        track = Track(self._processor.rig, self._seed)
        pairs = list(permutations(range(1, len(pins.BUZZERS) + 1), 2))
        results: list[Result] = []
        least_us = None
        for turn, gap_us in enumerate(_GAPS_US[: 2 if self._quick else None]):
            races = [Race(_ACTIVITIES[(index + turn) % 3], *pair, gap_us) for index, pair in enumerate(pairs)]
            results += track.run(races[:3] if least_us is None else races)
            if not all(result.fair for result in results):
                break
            least_us = gap_us
        if least_us is None:
            raise Failure(f"a press {_GAPS_US[0]} µs earlier does not always win")
        note = f"{len(results)} races" + f", and one was lost at {gap_us} µs" * (gap_us != least_us)
        return {
            "buzz_to_lamp_ms_worst": worst(Reading(one.lamp_ms, f"while {one.race.activity}") for one in results),
            "buzz_resolution_us": Reading(least_us, note),
        }

    def boot(self) -> Readings:
        menu = Reading(self._boot_ms(rehearse([], self._seed)), "to the main menu")
        saved = worst(
            Reading(self._boot_ms(rehearse([game], self._seed)), f"with {game.name} saved")
            for game in self._chosen(tour.SAVED_GAMES)
        )
        return {"boot_ms": worst([menu, saved]), "boot_menu_ms": menu, "boot_saved_game_ms": saved}

    @cached_property
    def _tour(self) -> Outing:
        outing = Outing(self._processor.uf2, self._seed, None, self._keys_csv)
        return outing.make(self._chosen(tour.TOUR), Sitting.play)

    def _failed_visits(self) -> Readings:
        return {"tour_visits_failed": Reading(len(self._tour.failures), "; ".join(self._tour.failures))}

    def _on_less(self, heap_bytes: int) -> Outing:
        return Outing(self._processor.uf2, self._seed, heap_bytes).make(self._chosen(tour.TOUR), Sitting.play)

    def _chosen(self, visits: Sequence[Visit]) -> list[Visit]:
        return [visit for visit in visits if visit.quick or not self._quick]

    def _boot_ms(self, rehearsal: Rehearsal) -> float:
        """Until the panel shows what it should, on a chip with nothing but the shipped files and the saves."""
        chip = Chip(self._processor.uf2, firmware_files() | rehearsal.last_saves)
        panel = WatchedPanel()
        shown_us: list[float] = []
        panel.on_change = lambda: shown_us.extend([chip.now_us] * (panel.pixels() == rehearsal.boot_pixels))
        Wiring(chip, Board(panel))
        chip.run_until(lambda: bool(shown_us), 5)
        return shown_us[0] / 1000


def _results(presses: Sequence[Press]) -> list[Reading]:
    return [Reading(press.final_ms, press.where) for press in presses if not press.asked]
