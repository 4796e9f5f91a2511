"""The parts list and the placement file for the board house, in JLCPCB's format."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Sequence

import shapely

from hardware.generators.device import parts
from hardware.generators.device.circuit import Component
from hardware.generators.device.kicad import Saved

# The assembler's SOT-23 lies the other way round from KiCad's.
_TURNED = {parts.MOSFET: 180, parts.NPN: 180}


def placed(components: list[Component], sockets: bool = True) -> list[Component]:
    """What the board house fits."""
    return [one for one in components if one.part.lcsc and (sockets or one.part != parts.SOCKET)]


def parts_list(components: list[Component]) -> bytes:
    references = defaultdict(list)
    for component in components:
        references[component.part].append(component.reference)
    rows = [
        (part.makers_number, ",".join(names), part.footprint.split(":")[1], part.lcsc)
        for part, names in references.items()
    ]
    return to_csv([("Comment", "Designator", "Footprint", "LCSC Part #"), *rows])


def placements(components: list[Component], saved: Saved) -> bytes:
    """The middle of each part's pads, measured right and up from the Gerbers' origin."""
    rows = []
    for component in components:
        pads = [pad.at for pad in saved.pads if pad.reference == component.reference and pad.number]
        middle = shapely.MultiPoint(pads).envelope.centroid
        place = f"{middle.x:.3f}mm", f"{saved.outline.bounds[3] - middle.y:.3f}mm"
        rows.append((component.reference, *place, "Top", (component.degrees + _TURNED.get(component.part, 0)) % 360))
    return to_csv([("Designator", "Mid X", "Mid Y", "Layer", "Rotation"), *rows])


def to_csv(rows: Iterable[Sequence[object]], encoding: str = "utf-8") -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode(encoding)
