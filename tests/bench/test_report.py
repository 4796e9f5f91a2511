"""What the command prints, and the status that it exits with."""

import json

import pytest

from reckoner_tools.bench import engine, figures, processors
from reckoner_tools.bench.figures import Reading
from reckoner_tools.cli import main
from reckoner_tools.errors import Failure
from reckoner_tools.paths import TABLES


def bench(capsys, *arguments):
    status = main(["bench", "--quick", *arguments])
    return status, *capsys.readouterr()


def test_the_budgets_are_those_of_the_design():
    assert {figure.name: figure.budget for figure in figures.FIGURES if figure.budget is not None} == {
        "key_to_result_ms_median": 25,
        "key_to_result_ms_worst": 150,
        "boot_ms": 700,
        "heap_peak_bytes": 165_000,
        "buzz_to_lamp_ms_worst": 1,
        "buzz_resolution_us": 50,
        "tables_bytes": 160 * 1024,
        "par_ms_worst": 15,
        "round_ms_median": 25,
        "working_ms_median": 3,
        "working_ms_worst": 250,
        "proof_shortest_ms_median": 10,
        "proof_longest_ms_p90": 500,
        "proof_none_ms_worst": 4000,
        "judge_ms_median": 10,
        "judge_ms_worst": 1000,
        "hurried_key_ms_worst": 800,
        "hurried_keys_lost": 0,
        "tour_visits_failed": 0,
        "cut_heap_visits_failed": 0,
        "pico_w_visits_failed": 0,
    }


def test_a_figure_at_its_budget_meets_it_and_one_just_over_does_not():
    readings = {"par_ms_worst": Reading(15), "boot_ms": Reading(700.001), "baseline_ratio": Reading(10**9)}

    assert figures.missed(readings) == ["boot_ms"]


def test_the_table_names_the_slowest_key_beside_its_budget():
    slowest = figures.worst([Reading(20, "Home, key 1"), Reading(161.234, "Solo, key ok"), Reading(9, "Race, key +")])

    row = figures.as_table({"key_to_result_ms_worst": slowest}, ["key_to_result_ms_worst"]).splitlines()[1]
    assert row.split(None, 4) == ["key_to_result_ms_worst", "161.23", "150", "MISSED", "Solo, key ok"]


def test_without_the_chip_its_figures_are_null_with_a_reason(capsys):
    status, out, _ = bench(capsys, "--on", "cpython", "--json", "--only", "tables", "judge", "keys")

    report = json.loads(out)
    assert status == 0
    assert report["tables_bytes"] == sum(len(path.read_bytes()) for path in TABLES.glob("*.bin"))
    assert 0 < report["judge_ms_median"] <= report["judge_ms_worst"]
    assert (report["key_to_result_ms_worst"], report["notes"]["key_to_result_ms_worst"]) == (None, "needs --on rp2040")
    assert "boot_ms" not in report


@pytest.mark.parametrize(("on", "status", "missed"), [("rp2040", 1, ["tables_bytes"]), ("cpython", 0, [])])
def test_a_missed_budget_fails_only_on_the_chip(capsys, monkeypatch, tmp_path, on, status, missed):
    pytest.importorskip("rp2040py")
    (tmp_path / "large.bin").write_bytes(bytes(163_841))
    monkeypatch.setattr("reckoner_tools.commands.bench.emulator_image", lambda _: None)  # this group boots nothing
    monkeypatch.setattr(engine, "TABLES", tmp_path)

    outcome, out, _ = bench(capsys, "--on", on, "--json", "--only", "tables")

    assert (outcome, json.loads(out)["missed"]) == (status, missed)


def test_a_wrong_answer_fails_its_group_and_leaves_the_others(capsys, monkeypatch):
    monkeypatch.setattr(processors.CPython, "time", lambda self, cases: ([[1, 1, "wrong"]] for _ in cases))

    status, out, err = bench(capsys, "--on", "cpython", "--json", "--only", "tables", "judge")

    report = json.loads(out)
    assert (status, report["judge_ms_worst"], report["tables_bytes"] > 0) == (1, None, True)
    assert "could not measure judge" in err
    assert "gave ['wrong'], but CPython gives" in err


def test_a_missing_micropython_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))

    with pytest.raises(Failure, match="not on PATH"):
        processors.UnixMicroPython()


@pytest.mark.parametrize("arguments", [("--seed", "-1"), ("--seed", "x"), ("--only", "speed"), ("--on", "esp32")])
def test_wrong_usage_is_refused(capsys, arguments):
    with pytest.raises(SystemExit) as stopped:
        bench(capsys, *arguments)

    assert stopped.value.code == 2


def test_a_table_of_keys_is_refused_when_no_key_will_be_timed(capsys, tmp_path):
    status, _, err = bench(capsys, "--on", "cpython", "--keys-csv", str(tmp_path / "keys.csv"))

    assert (status, "needs --on rp2040" in err, list(tmp_path.iterdir())) == (2, True, [])
