"""Build the table for one size of hand."""

from tqdm import tqdm

from reckoner.engine.dandelion.search import Search
from reckoner.engine.dandelion.table import value_kinds
from reckoner_tools.tables.pack import events, pack
from reckoner_tools.tables.reach import Reach, hands


def build(hand_size: int) -> bytes:
    """Search every hand, with a progress bar on standard error."""
    reach, search = Reach(), Search()
    progress = tqdm(hands(hand_size), f"{hand_size} cubes", unit=" hands", mininterval=0.5)
    rows = [events(value_kinds(cubes.encode(), search), reach.row(cubes).tolist()) for cubes in progress]
    return pack(hand_size, rows)
