"""Putting any number of sheets on paper, a page each, and then all their answers."""

import signal
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Protocol

from tqdm import tqdm

from reckoner_tools.puzzles.kernels import hasten_process
from reckoner_tools.worksheet.paper import Paper

_FEW = 20  # sheets, which are not worth starting other processes for


class Sheet(Protocol):
    def draw(self, paper: Paper) -> None: ...

    def draw_answers(self, paper: Paper) -> None: ...


def draw_sheets(paper: Paper, deal: Callable[[int], Sheet], codes: Sequence[int]) -> None:
    """A sheet for each game code."""
    if len(codes) <= _FEW:
        draw_all(paper, map(deal, codes), len(codes))
        return
    # Ctrl-C reaches every process, and only this one should answer it.
    pool = ProcessPoolExecutor(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        draw_all(paper, pool.map(partial(_deal_elsewhere, deal), codes, chunksize=_FEW // 4), len(codes))
    finally:
        pool.shutdown(cancel_futures=True)


def draw_all(paper: Paper, sheets: Iterable[Sheet], count: int) -> None:
    progress = partial(tqdm, total=count, unit="sheet", delay=1, leave=False, disable=None)
    drawn = []
    for sheet in progress(sheets, desc="Sheets"):
        sheet.draw(paper)
        drawn.append(sheet)
    for sheet in progress(drawn, desc="Answers"):
        sheet.draw_answers(paper)


def _deal_elsewhere(deal: Callable[[int], Sheet], code: int) -> Sheet:
    hasten_process()
    return deal(code)
