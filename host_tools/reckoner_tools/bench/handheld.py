"""The figures of the whole device, which need the emulated chip."""

import csv
from collections.abc import Collection
from functools import cached_property, partial
from itertools import permutations
from pathlib import Path

from tqdm import tqdm

from reckoner.board import pins
from reckoner_tools.bench import tour
from reckoner_tools.bench.figures import Reading, Readings, median, worst
from reckoner_tools.bench.instruments import WatchedPanel
from reckoner_tools.bench.processors import Rp2040
from reckoner_tools.bench.races import Race, Result, Track
from reckoner_tools.bench.rehearsal import Rehearsal, rehearse
from reckoner_tools.bench.sitting import Press, Sitting
from reckoner_tools.emulator.chip import Chip
from reckoner_tools.emulator.wiring import Wiring
from reckoner_tools.errors import Failure
from reckoner_tools.image.compiler import firmware_files
from reckoner_tools.virtual.board import Board

_TIMED, _WEIGHED, _PACED = range(3)  # the laps of the sitting

_ACTIVITIES = ("drawing", "searching", "collecting")
_QUICK_GAPS_US = (50, 25)
_GAPS_US = (50, 40, 30, 25, 20, 15, 10, 5, 2, 1)
_WIDE_GAPS_US = (100, 200, 500, 1000)

_CELLS_MAH = 2000
_AWAKE_MA, _LIGHT_SLEEP_MA, _PANEL_MA, _LAMP_MA = 21, 1, 20, 1.45


class Handheld:
    def __init__(
        self, processor: Rp2040, seed: int, quick: bool, groups: Collection[str], keys_csv: Path | None
    ) -> None:
        """The keys, heap and power groups share one sitting, which plays only what `groups` need."""
        self._processor, self._seed, self._quick = processor, seed, quick
        self._groups, self._keys_csv = groups, keys_csv
        self._sitting: Sitting | None = None
        self._failure: Failure | None = None
        self._laps_played = 0
        self._probe_bytes = 0

    def keys(self) -> Readings:
        try:
            presses = self._play_up_to(_TIMED).presses
        finally:
            if self._keys_csv and self._sitting:
                with self._keys_csv.open("w", newline="", encoding="utf-8") as file:
                    csv.writer(file).writerows([Press._fields, *self._sitting.presses])
        first = [Reading(press.first_ms, press.where) for press in presses]
        searching = [reading for reading, press in zip(first, presses, strict=True) if press.searching]
        if not searching:
            raise Failure("no key of the tour met a running search")
        return {
            "key_to_pixels_ms_median": median(first, f"keys, {len(searching)} of them during a search"),
            "key_to_pixels_ms_worst": worst(first),
            "key_to_pixels_searching_ms_worst": worst(searching),
            "key_to_result_ms_median": median([Reading(press.final_ms) for press in presses], "keys"),
            "key_to_result_ms_worst": worst(Reading(press.final_ms, press.where) for press in presses),
        }

    def heap(self) -> Readings:
        sitting = self._play_up_to(_WEIGHED)
        note = f"{sitting.peak_where}; {self._probe_bytes:,} taken off for the instruments"
        return {
            "heap_peak_bytes": Reading(sitting.peak_bytes - self._probe_bytes, note),
            "collection_ms": Reading(sitting.collection_ms(), "of a full heap, in a Dandelion round"),
        }

    def power(self) -> Readings:
        sitting = self._play_up_to(_WEIGHED)
        play = sitting.duty(partial(sitting.play, "Duty cycle", self._rehearsal.laps[_PACED], sitting.pace_key))
        sitting.rig.press("menu")
        idle = sitting.duty(partial(sitting.rig.run, 1_000_000 if self._quick else 10_000_000))
        return {
            "duty_idle_percent": Reading(100 * idle, "paused"),
            "duty_play_percent": Reading(100 * play, "a timed round, at one key a second"),
            "battery_hours": Reading(battery_hours(1), "calculated, with waiting charged as being awake"),
            "battery_hours_at_best": Reading(battery_hours(play), "calculated, with waiting charged as light sleep"),
        }

    def buzzers(self) -> Readings:
        track = Track(self._processor.rig, self._seed)
        results: list[Result] = []

        def fair(gap_us: int) -> bool:
            results.extend(track.run(self._races(gap_us)))
            return all(result.fair for result in results if result.race.gap_us == gap_us)

        least_us = None
        for gap_us in tqdm(_QUICK_GAPS_US if self._quick else _GAPS_US, "Buzzers", leave=False, disable=None):
            if not fair(gap_us):
                break
            least_us = gap_us
        least_us = least_us or next(filter(fair, _WIDE_GAPS_US), None)
        if least_us is None:
            raise Failure(f"a press {_WIDE_GAPS_US[-1]} µs earlier does not always win")
        lost = [result.race.gap_us for result in results if not result.fair]
        note = f"{len(results)} races" + (f", and one was lost at {max(lost)} µs" if lost else "")
        return {
            "buzz_to_lamp_ms_worst": worst(Reading(one.lamp_ms, f"while {one.race.activity}") for one in results),
            "buzz_resolution_us": Reading(least_us, note),
        }

    def boot(self) -> Readings:
        menu = Reading(self._plain_boot[0], "to the main menu")
        saved = worst(
            Reading(self._boot(rehearse([[game]], self._seed))[0], f"with {game.name} saved")
            for game in tqdm(tour.SAVED_GAMES[: 1 if self._quick else None], "Boot", leave=False, disable=None)
        )
        return {"boot_ms": worst([menu, saved]), "boot_menu_ms": menu, "boot_saved_game_ms": saved}

    @cached_property
    def _rehearsal(self) -> Rehearsal:
        visits = [*(visit for visit in tour.TOUR if visit.quick), tour.MORE_TYPING] if self._quick else [*tour.TOUR]
        weighed = [*(tour.HEAVIEST if self._quick else visits)] if "heap" in self._groups else []
        timed = visits if weighed or "keys" in self._groups else []
        return rehearse([timed, [*weighed, tour.ROUND_START], [tour.STEADY_PLAY]], self._seed)

    def _play_up_to(self, lap: int) -> Sitting:
        """Carry the sitting on to the end of a lap. Once it has gone wrong, no later lap can be played."""
        if self._failure:
            raise self._failure
        try:
            sitting = self._sitting = self._sitting or self._sit_down()
            for title, press in (("Keys", sitting.time_key), ("Heap", sitting.weigh_key))[self._laps_played : lap + 1]:
                sitting.play(title, self._rehearsal.laps[self._laps_played], press)
                self._laps_played += 1
        except Failure as failure:
            self._failure = failure
            raise
        return sitting

    def _sit_down(self) -> Sitting:
        sitting = Sitting(self._processor.uf2, self._rehearsal, self._quick)
        if "heap" in self._groups:
            # The same firmware at the same menu, with and without the instruments.
            plain = int(self._plain_boot[1].execute("import gc; gc.collect(); print(gc.mem_alloc())"))
            self._probe_bytes = sitting.weigh() - plain
        return sitting

    @cached_property
    def _plain_boot(self) -> tuple[float, Chip]:
        return self._boot(rehearse([], self._seed))

    def _boot(self, rehearsal: Rehearsal) -> tuple[float, Chip]:
        """The milliseconds until the panel shows what it should, on a chip with nothing but the shipped files."""
        chip = Chip(self._processor.uf2, firmware_files() | rehearsal.last_saves)
        panel = WatchedPanel()
        shown_us: list[float] = []
        panel.on_change = lambda: shown_us.extend([chip.now_us] * (panel.pixels() == rehearsal.boot_pixels))
        Wiring(chip, Board(panel))
        chip.run_until(lambda: bool(shown_us), 5)
        return shown_us[0] / 1000, chip

    def _races(self, gap_us: int) -> list[Race]:
        """Every ordered pair: during every activity, or in a quick run during each in turn."""
        pairs = permutations(range(1, len(pins.BUZZERS) + 1), 2)
        return [
            Race(_ACTIVITIES[(index + turn) % len(_ACTIVITIES)], first, second, gap_us)
            for index, (first, second) in enumerate(pairs)
            for turn in range(1 if self._quick else len(_ACTIVITIES))
        ]


def battery_hours(awake_share: float) -> float:
    """Play on three AA cells, with the panel at its hungriest and one lamp always lit."""
    return _CELLS_MAH / (awake_share * _AWAKE_MA + (1 - awake_share) * _LIGHT_SLEEP_MA + _PANEL_MA + _LAMP_MA)
