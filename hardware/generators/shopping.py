"""The shopping list. Quantities are counted from the circuits and the layouts, and rounded up to whole packs."""

import math
from collections import Counter

from hardware.generators import supplies
from hardware.generators.breadboard import layout
from hardware.generators.device import order
from hardware.generators.device.boards import Board, boards
from hardware.generators.pico import PLAYERS
from hardware.generators.supplies import Item
from reckoner_tools.virtual import face

CLASS_SIZE = 15
SHARED = {supplies.HUB: 1, supplies.USB_LEAD: 7}  # for the whole class, whichever is built

# The board house's charges, in US cents, recalled from its price list and not quoted.
_BATCH = 5
_EACH_DESIGN, _EACH_SQUARE_METRE = 400, 6000
_ASSEMBLY_SET_UP, _EACH_EXTENDED_PART = 1300, 300
_EACH_SURFACE_JOINT, _EACH_LEG = 0.17, 1.7

_HEADINGS = (
    "Build",
    "Item",
    "Needed for one",
    "Supplier",
    "Supplier's number",
    "Pack size",
    "Packs for one",
    f"Packs for {CLASS_SIZE}",
    "Estimated US$ a pack",
    "Estimated US$ for one",
    f"Estimated US$ for {CLASS_SIZE}",
    "Take care",
    "What was checked (no price was)",
)


def builds() -> dict[str, dict[Item, int]]:
    """What one of each build needs, apart from the board house's work."""
    fixings = (supplies.SPACER, supplies.POST, supplies.SHORT_SCREW, supplies.LONG_SCREW, supplies.LOCKNUT)
    device = dict.fromkeys((supplies.PICO, supplies.LARGE_SCREEN, supplies.HOLDER), 1)
    device |= {supplies.KEY_CAP: len(face.KEYS), supplies.BUZZER_CAP: len(face.BUZZERS), supplies.CELL: 3}
    device |= dict.fromkeys(fixings, len(face.SCREWS))
    device |= dict.fromkeys((supplies.COVER, supplies.TAPE, supplies.FOAM_TAPE, supplies.STRAP), 1)

    wired = layout.breadboard()
    to_screen = sum(isinstance(wire.end, layout.Terminal) and wire.end.component == "screen" for wire in wired.wires)
    breadboard = {supplies.PICO: 1} | Counter(component.part for component in wired.circuit)
    breadboard |= {supplies.JUMPER: len(wired.wires) - to_screen, supplies.SOCKET_JUMPER: to_screen}
    breadboard |= {supplies.BREADBOARD: 1, supplies.POWER: 1}
    pods = dict.fromkeys((supplies.BUZZER_CAP, supplies.LEAD, supplies.POD_FOAM), len(PLAYERS))
    return {"Device": device, "Six pods": pods, "Breadboard": breadboard}


def to_csv() -> bytes:
    designs = boards()
    made = {"Device": {"board": 1, "face": 1, "back": 1, "side": 2, "top": 1, "bottom": 1}, "Six pods": {"pod": 6}}
    rows: list[tuple[object, ...]] = [_HEADINGS]
    for build, items in builds().items():
        lines = [_made(designs[name], count) for name, count in made.get(build, {}).items()]
        lines += [_bought(item, count, count * CLASS_SIZE) for item, count in items.items()]
        rows += _with_total(build, lines)
    rows += _with_total(
        "For loading", [_bought(item, int(item != supplies.HUB), all_) for item, all_ in SHARED.items()]
    )
    # The mark at the start tells a spreadsheet that Ω is UTF-8.
    return order.to_csv(rows, "utf-8-sig")


_Line = tuple[Item, int, tuple[int, int], tuple[float, float]]  # with its count, packs and cents for one and a class


def _bought(item: Item, for_one: int, for_class: int) -> _Line:
    one, every = (math.ceil(count / item.pack) for count in (for_one, for_class))
    return item, for_one, (one, every), (one * item.cents, every * item.cents)


def _made(board: Board, count: int) -> _Line:
    placed = order.placed(board.components)
    left, top, right, bottom = board.shape.outline.bounds
    once, each = _EACH_DESIGN, (right - left) * (bottom - top) / 1e6 * _EACH_SQUARE_METRE
    if placed:
        once += _ASSEMBLY_SET_UP + _EACH_EXTENDED_PART * len({one.part for one in placed if one.part.extended})
        each += sum(
            one.part.cents + one.part.joints * (_EACH_LEG if one.part.legs else _EACH_SURFACE_JOINT) for one in placed
        )
    name = f"{board.name.capitalize()}, {board.shape.thickness} mm thick{', assembled' if placed else ''}"
    note = f"Each order also costs about ${once / 100:.0f} to set up, which the totals include."
    item = Item(
        name,
        _BATCH,
        round(each * _BATCH),
        "JLCPCB or another board house",
        f"Upload {board.name}.zip",
        note,
        "Not quoted.",
    )
    _, _, packs, (one, every) = _bought(item, count, count * CLASS_SIZE)
    return item, count, packs, (one + once, every + once)


def _with_total(build: str, lines: list[_Line]) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = [
        (
            build,
            item.name,
            count,
            item.supplier,
            item.number,
            item.pack,
            *packs,
            *_dollars(item.cents, *cents),
            item.take_care,
            item.checked,
        )
        for item, count, packs, cents in lines
    ]
    totals = map(sum, zip(*(cents for *_, cents in lines), strict=True))
    return [*rows, (build, "TOTAL", *[""] * 7, *_dollars(*totals), "", "")]


def _dollars(*cents: float) -> list[str]:
    return [f"{amount / 100:.2f}" for amount in cents]
