"""Putting any number of sheets on paper, a page each, and then all their answers."""

import signal
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Protocol

from tqdm import tqdm

from reckoner_tools.puzzles.kernels import compile_kernels
from reckoner_tools.worksheet.paper import Paper

_FEW = 20  # sheets, which are not worth starting other processes for
_MANY = 100  # which are worth compiling the solvers for


class Sheet(Protocol):
    def draw(self, paper: Paper) -> None: ...

    def draw_answers(self, paper: Paper) -> None: ...


def draw_sheets(paper: Paper, deal: Callable[[int], Sheet], codes: Sequence[int]) -> None:
    """A sheet for each game code."""
    pool = ProcessPoolExecutor(initializer=_start_dealer, initargs=(deal, len(codes) >= _MANY))
    try:
        # Its processes start only when it is given work.
        dealt = pool.map(deal, codes, chunksize=_FEW // 4) if len(codes) > _FEW else map(deal, codes)
        draw_all(paper, dealt, len(codes))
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


def _start_dealer(deal: Callable[[int], Sheet], many: bool) -> None:
    """Being sent `deal` loads its solver, in a process that started afresh."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and only the first should answer it
    if many:
        compile_kernels()
