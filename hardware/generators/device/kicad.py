"""Making, reading, checking and plotting boards with KiCad 6."""

import json
import os
import subprocess
import tempfile
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import shapely
from shapely import Polygon

from hardware.generators.device import router
from hardware.generators.device.boards import Board
from hardware.generators.device.router import Pad
from reckoner_tools.virtual.face import Point

PYTHON = os.environ.get("KICAD_PYTHON", "/usr/bin/python3")
LIBRARIES = Path(os.environ.get("KICAD_LIBRARIES", "/usr/share/kicad"))
OWN_LIBRARY = "Reckoner"

# What the cheapest two-layer service of any common board house allows: 6 mil tracks and gaps, and 0.3 mm holes.
_RULES = {
    "min_clearance": 0.153,
    "min_track_width": 0.153,
    "min_through_hole_diameter": 0.3,
    "min_via_diameter": 0.6,
    "min_via_annular_width": 0.15,
    "min_hole_clearance": 0.3,
    "min_hole_to_hole": 0.5,
    "min_copper_edge_clearance": 0.4,
    "min_silk_clearance": 0.0,
    "solder_mask_clearance": 0.0,
    "solder_mask_min_width": 0.0,
}
_POST_RADIUS = 3.3  # a metal post must not rub through to copper


@dataclass(frozen=True)
class Saved:
    """A board as KiCad reads it from its file."""

    thickness: float
    outline: Polygon
    footprints: dict[str, list[str]]  # by reference: the footprint's name and the part's value
    pads: list[Pad]
    vias: list[tuple[Point, float]]
    words: list[tuple[str, Point]]
    drawn: dict[str, list[list[list[Point]]]]  # by the layer's Gerber extension: polygons, each as rings


def symbol_id(reference: str) -> str:
    """What ties a footprint to its symbol in the schematic."""
    return str(uuid.uuid5(uuid.NAMESPACE_OID, reference))


def project() -> str:
    default = {"name": "Default", "clearance": _RULES["min_clearance"], "track_width": router.SIGNAL_WIDTH}
    default |= {"via_diameter": router.VIA_DIAMETER, "via_drill": router.VIA_DRILL}
    settings = {
        "board": {"design_settings": {"meta": {"version": 2}, "rules": _RULES}},
        "net_settings": {"meta": {"version": 2}, "classes": [default]},
        "meta": {"version": 1},
    }
    return json.dumps(settings, indent=2) + "\n"


def make(board: Board, path: Path) -> None:
    """Place and route a board. The project's own footprints must be beside `path` already."""
    outline, holes, thickness = board.shape
    path.with_suffix(".kicad_pro").write_text(project())
    body = outline.intersection(shapely.box(*board.untabbed or outline.bounds)).buffer(-0.3)
    left, top, right, bottom = body.bounds
    components = [
        {
            "library": str(_library(component.part.footprint, path.parent)),
            "footprint": component.part.footprint,
            "value": component.part.value,
            "symbol": symbol_id(component.reference),
            **{name: getattr(component, name) for name in ("reference", "nets", "at", "degrees", "back")},
        }
        for component in board.components
    ]
    _run(
        "place",
        path,
        thickness=thickness,
        height=outline.bounds[3],
        outline=[list(ring.coords) for ring in (outline.exterior, *outline.interiors)],
        inside=(left, top, right - left, bottom - top),
        holes=holes,
        words=board.words,
        lines=board.lines,
        components=components,
    )
    if components:
        posts = shapely.union_all([shapely.Point(hole.at).buffer(_POST_RADIUS, quad_segs=4) for hole in holes])
        area = max(shapely.get_parts(body.buffer(-0.2).difference(posts)), key=lambda piece: piece.area)
        tracks, vias = router.route(area, read(path).pads)
        _run("wire", path, tracks=tracks, vias=vias, pour=list(area.exterior.coords))


def read(path: Path, layers: Sequence[str] = ()) -> Saved:
    found = _run("read", path, layers=layers)
    outside, *slots = found["outline"]
    return Saved(**found | {"outline": Polygon(outside, slots), "pads": [Pad(**pad) for pad in found["pads"]]})


def check(path: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        return str(_run("check", path, report=f"{folder}/report.txt"))


def plot(path: Path) -> dict[str, bytes]:
    """The Gerber and drill files, by name."""
    with tempfile.TemporaryDirectory() as folder:
        _run("plot", path, folder=folder)
        return {file.name: file.read_bytes() for file in sorted(Path(folder).iterdir())}


def _library(footprint: str, beside: Path) -> Path:
    name = footprint.split(":")[0]
    return (beside if name == OWN_LIBRARY else LIBRARIES / "footprints") / f"{name}.pretty"


def _run(job: str, path: Path, **details: object) -> Any:
    # -I keeps this folder's modules from shadowing those of KiCad's Python.
    command = [PYTHON, "-I", str(Path(__file__).with_name("pcbnew_jobs.py")), job]
    request = json.dumps({"path": str(path), **details})
    return json.loads(subprocess.run(command, input=request, stdout=subprocess.PIPE, text=True, check=True).stdout)
