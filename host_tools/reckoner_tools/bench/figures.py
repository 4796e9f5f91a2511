"""The figures, their budgets, and the two ways to print them."""

import json
import statistics
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    group: str
    budget: int | None = None  # the most allowed on the RP2040


class Reading(NamedTuple):
    """A value and the input or screen that gave it, or None and the reason."""

    value: float | None
    note: str = ""

    def __str__(self) -> str:
        return f"{_rounded(self.value)} ({self.note})" if self.note else str(_rounded(self.value))


Readings = dict[str, Reading]

CUT_HEAP_BYTES = 190_000
PICO_W_HEAP_BYTES = 205_696
FIGURES = (
    Figure("key_to_result_ms_median", "keys", 25),
    Figure("key_to_result_ms_worst", "keys", 150),
    Figure("boot_ms", "boot", 700),
    Figure("heap_peak_bytes", "heap", 165_000),
    Figure("buzz_to_lamp_ms_worst", "buzzers", 1),
    Figure("buzz_resolution_us", "buzzers", 50),
    Figure("tables_bytes", "tables", 163_840),
    Figure("par_ms_worst", "dandelion", 15),
    Figure("round_ms_median", "dandelion", 25),
    Figure("working_ms_median", "dandelion", 3),
    Figure("working_ms_worst", "dandelion", 250),
    Figure("proof_shortest_ms_median", "proof", 10),
    Figure("proof_longest_ms_p90", "proof", 500),
    Figure("proof_none_ms_worst", "proof", 4000),
    Figure("judge_ms_median", "judge", 10),
    Figure("judge_ms_worst", "judge", 1000),
    Figure("hurried_key_ms_worst", "hurry", 800),
    Figure("hurried_keys_lost", "hurry", 0),
    Figure("tour_visits_failed", "heap", 0),
    Figure("cut_heap_visits_failed", "cut", 0),
    Figure("pico_w_visits_failed", "wireless", 0),
    Figure("pico_w_heap_peak_bytes", "wireless"),
    Figure("pico_w_key_ms_worst", "wireless"),
    Figure("modes_unvisited", "keys"),
    Figure("asked_to_result_ms_worst", "keys"),
    Figure("key_to_pixels_ms_median", "keys"),
    Figure("key_to_pixels_ms_worst", "keys"),
    Figure("boot_menu_ms", "boot"),
    Figure("boot_saved_game_ms", "boot"),
    Figure("dandelion_slice_ms_worst", "dandelion"),
    Figure("proof_slice_ms_worst", "proof"),
    Figure("judge_slice_ms_worst", "judge"),
    Figure("deal_slice_ms_worst", "deals"),
    Figure("deal_easy_ms_worst", "deals"),
    Figure("deal_medium_ms_worst", "deals"),
    Figure("deal_hard_ms_worst", "deals"),
    Figure("baseline_round_ms_median", "baseline"),
    Figure("baseline_ratio", "baseline"),
    Figure("robot_easy_think_s_median", "robots"),
    Figure("robot_medium_think_s_median", "robots"),
    Figure("robot_hard_think_s_median", "robots"),
    Figure("duty_idle_percent", "power"),
    Figure("duty_play_percent", "power"),
)
GROUPS = tuple(dict.fromkeys(figure.group for figure in FIGURES))
_NOTHING = Reading(None, "nothing was timed")


def worst(readings: Iterable[Reading]) -> Reading:
    return max(readings, key=lambda reading: reading.value or 0, default=_NOTHING)


def median(readings: Sequence[Reading], things: str) -> Reading:
    values = [reading.value or 0 for reading in readings]
    return Reading(statistics.median(values), f"{len(values)} {things}") if values else _NOTHING


def progress(text: str) -> None:
    print(time.strftime("%H:%M:%S"), text, file=sys.stderr, flush=True)


def missed(readings: Mapping[str, Reading]) -> list[str]:
    """The names of the figures that are over their budgets."""
    return [
        name
        for name, _, budget in FIGURES
        if budget is not None and name in readings and (readings[name].value or 0) > budget
    ]


def as_json(readings: Mapping[str, Reading], run: Mapping[str, object], over: Sequence[str]) -> str:
    figures = [figure for figure in FIGURES if figure.name in readings]
    return json.dumps(
        {name: _rounded(readings[name].value) for name, _, _ in figures}
        | dict(run)
        | {
            "budgets": {name: budget for name, _, budget in figures if budget is not None},
            "missed": over,
            "notes": {name: readings[name].note for name, _, _ in figures if readings[name].note},
        }
    )


def as_table(readings: Mapping[str, Reading], over: Sequence[str]) -> str:
    rows = [("Figure", "Measured", "Budget", "", "")]
    for name, _, budget in FIGURES:
        if name in readings:
            value, note = readings[name]
            measured = "-" if value is None else f"{_rounded(value):,}"
            rows.append((name, measured, "" if budget is None else f"{budget:,}", "MISSED" * (name in over), note))
    return "\n".join("{:<33}{:>10}{:>9}  {:<8}{}".format(*row).rstrip() for row in rows)


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 3 if value < 1 else 2)
