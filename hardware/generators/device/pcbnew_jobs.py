"""What needs KiCad's own Python, which has `pcbnew` and none of this project: pcbnew_jobs.py JOB, with JSON in and out.

Places are in millimetres, as in the design. On KiCad's page they are moved by `_PAGE`.
"""

import itertools
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pcbnew

_PAGE = (100, 30)
_LARGEST_DRILL = 6.3  # a larger hole is cut with the outline
_COPPER = (pcbnew.F_Cu, pcbnew.B_Cu)
_PLOTTED = {
    "gtl": pcbnew.F_Cu,
    "gbl": pcbnew.B_Cu,
    "gts": pcbnew.F_Mask,
    "gbs": pcbnew.B_Mask,
    "gto": pcbnew.F_SilkS,
    "gbo": pcbnew.B_SilkS,
    "gtp": pcbnew.F_Paste,
    "gm1": pcbnew.Edge_Cuts,
}


def place(job: Any) -> None:
    """Save a new board with its outline, holes, parts and printing."""
    pcbnew.KIID.SeedGenerator(1)  # so that the same design gives the same file
    board = pcbnew.BOARD()
    board.GetDesignSettings().SetBoardThickness(pcbnew.FromMM(job["thickness"]))
    board.GetDesignSettings().SetAuxOrigin(_point((0, job["height"])))
    for ring in job["outline"]:
        _lines(board, ring, pcbnew.Edge_Cuts, 0.1)
    for points, width in job["lines"]:
        _lines(board, points, pcbnew.F_SilkS, width)
    for number, (at, diameter) in enumerate(job["holes"], start=1):
        _hole(board, f"H{number}", at, diameter)
    for words in job["words"]:
        _words(board, *words)
    for component in job["components"]:
        _component(board, component, job["inside"])
    pcbnew.SaveBoard(job["path"], board, True)


def wire(job: Any) -> None:
    """Add tracks and vias to a placed board, and pour ground round them."""
    board = pcbnew.LoadBoard(job["path"])
    pcbnew.KIID.SeedGenerator(2)
    for net, layer, width, start, end in job["tracks"]:
        track = pcbnew.PCB_TRACK(board)
        track.SetStart(_point(start))
        track.SetEnd(_point(end))
        track.SetWidth(pcbnew.FromMM(width))
        track.SetLayer(_COPPER[layer])
        track.SetNet(board.FindNet(net))
        board.Add(track)
    for net, at, diameter, drill in job["vias"]:
        via = pcbnew.PCB_VIA(board)
        via.SetPosition(_point(at))
        via.SetWidth(pcbnew.FromMM(diameter))
        via.SetDrill(pcbnew.FromMM(drill))
        via.SetNet(board.FindNet(net))
        board.Add(via)
    for layer in _COPPER:
        zone = pcbnew.ZONE(board)
        zone.SetLayer(layer)
        zone.SetNet(board.FindNet("GND"))
        zone.SetLocalClearance(pcbnew.FromMM(0.35))
        zone.SetThermalReliefSpokeWidth(pcbnew.FromMM(0.35))
        zone.Outline().NewOutline()
        for corner in job["pour"][:-1]:
            zone.Outline().Append(*_point(corner))
        board.Add(zone)
    board.BuildConnectivity()
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    pcbnew.SaveBoard(job["path"], board, True)


def plot(job: Any) -> None:
    board = pcbnew.LoadBoard(job["path"])
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(job["folder"])
    options.SetPlotFrameRef(False)
    options.SetUseAuxOrigin(True)
    options.SetUseGerberProtelExtensions(True)
    options.SetUseGerberX2format(False)
    options.SetIncludeGerberNetlistInfo(False)
    options.SetDrillMarksType(options.NO_DRILL_SHAPE)
    for layer in _PLOTTED.values():
        plotter.SetLayer(layer)
        plotter.OpenPlotfile(board.GetLayerName(layer).replace(".", "_"), pcbnew.PLOT_FORMAT_GERBER, "")
        plotter.PlotLayer()
    plotter.ClosePlot()
    drills = pcbnew.EXCELLON_WRITER(board)
    drills.SetOptions(False, False, board.GetDesignSettings().GetAuxOrigin(), False)
    drills.SetFormat(True)
    drills.CreateDrillandMapFilesSet(job["folder"], True, False)


def check(job: Any) -> str:
    """The design-rule report, under the rules of the project file beside the board."""
    pcbnew.WriteDRCReport(pcbnew.LoadBoard(job["path"]), job["report"], pcbnew.EDA_UNITS_MILLIMETRES, True)
    return Path(job["report"]).read_text("utf-8")


def read(job: Any) -> dict[str, Any]:
    board = pcbnew.LoadBoard(job["path"])
    outline = pcbnew.SHAPE_POLY_SET()
    board.GetBoardPolygonOutlines(outline)
    vias = [track.Cast() for track in board.GetTracks() if track.GetClass() == "PCB_VIA"]
    drawn = {}
    for extension in job["layers"]:
        shapes = pcbnew.SHAPE_POLY_SET()
        board.ConvertBrdLayerToPolygonalContours(_PLOTTED[extension], shapes)
        drawn[extension] = _polygons(shapes)
    return {
        "thickness": pcbnew.ToMM(board.GetDesignSettings().GetBoardThickness()),
        "outline": _polygons(outline)[0],
        "footprints": {
            footprint.GetReference(): (footprint.GetFPID().GetUniStringLibId(), footprint.GetValue())
            for footprint in board.GetFootprints()
        },
        "pads": [_pad(pad) for pad in board.GetPads()],
        "vias": [(_mm(via.GetPosition()), pcbnew.ToMM(via.GetDrill())) for via in vias],
        "words": [
            (item.GetText(), _mm(item.GetPosition())) for item in board.GetDrawings() if item.GetClass() == "PTEXT"
        ],
        "drawn": drawn,
    }


def _pad(pad: Any) -> dict[str, Any]:
    return {
        "reference": pad.GetParent().GetReference(),
        "number": pad.GetNumber(),
        "net": pad.GetNetname(),
        "at": _mm(pad.GetPosition()),
        "drill": pcbnew.ToMM(pad.GetDrillSize().x),
        "plated": pad.GetAttribute() != pcbnew.PAD_ATTRIB_NPTH,
        "layers": [index for index, layer in enumerate(_COPPER) if pad.IsOnLayer(layer)],
        "corners": _polygons(pad.GetEffectivePolygon())[0][0],
    }


def _component(board: Any, component: Any, inside: Sequence[float]) -> None:
    library, name = component["footprint"].split(":")
    footprint = pcbnew.FootprintLoad(component["library"], name)
    footprint.SetFPID(pcbnew.LIB_ID(library, name))
    footprint.SetPath(pcbnew.KIID_PATH("/" + component["symbol"]))
    board.Add(footprint)
    footprint.SetReference(component["reference"])
    footprint.Reference().SetVisible(False)
    footprint.SetValue(component["value"])
    at = _point(component["at"])
    footprint.SetPosition(at)
    if component["back"]:
        footprint.Flip(at, True)
    footprint.Rotate(at, 10 * component["degrees"])
    for pad in footprint.Pads():
        if net := component["nets"].get(pad.GetNumber()):
            if not board.FindNet(net):
                board.Add(pcbnew.NETINFO_ITEM(board, net))
            pad.SetNet(board.FindNet(net))
    # A socket's nose and the switch's knob overhang the edge, where nothing can be printed.
    printable = pcbnew.EDA_RECT(_point(inside[:2]), pcbnew.wxSizeMM(*inside[2:]))
    for item in footprint.GraphicalItems():
        if item.GetLayer() in (pcbnew.F_SilkS, pcbnew.B_SilkS) and not printable.Contains(item.GetBoundingBox()):
            item.SetLayer(pcbnew.B_Fab if component["back"] else pcbnew.F_Fab)


def _hole(board: Any, reference: str, at: Sequence[float], diameter: float) -> None:
    if diameter > _LARGEST_DRILL:
        _shape(board, pcbnew.SHAPE_T_CIRCLE, at, (at[0] + diameter / 2, at[1]), pcbnew.Edge_Cuts, 0.1)
        return
    footprint = pcbnew.FOOTPRINT(board)
    footprint.SetReference(reference)
    footprint.Reference().SetVisible(False)
    footprint.SetAttributes(pcbnew.FP_BOARD_ONLY | pcbnew.FP_EXCLUDE_FROM_BOM | pcbnew.FP_EXCLUDE_FROM_POS_FILES)
    pad = pcbnew.PAD(footprint)
    pad.SetAttribute(pcbnew.PAD_ATTRIB_NPTH)
    pad.SetLayerSet(pad.UnplatedHoleMask())
    pad.SetSize(pcbnew.wxSizeMM(diameter, diameter))
    pad.SetDrillSize(pcbnew.wxSizeMM(diameter, diameter))
    footprint.Add(pad)
    board.Add(footprint)
    footprint.SetPosition(_point(at))


def _words(
    board: Any, words: str, at: Sequence[float], height: float, back: bool, degrees: float, width: float
) -> None:
    text = pcbnew.PCB_TEXT(board)
    text.SetText(words)
    text.SetPosition(_point(at))
    text.SetTextSize(pcbnew.wxSizeMM(width or height, height))
    text.SetTextThickness(pcbnew.FromMM(0.16 * (width or height)))
    text.SetTextAngle(10 * degrees)
    text.SetLayer(pcbnew.B_SilkS if back else pcbnew.F_SilkS)
    text.SetMirrored(back)
    board.Add(text)


def _lines(board: Any, ring: Sequence[Sequence[float]], layer: int, width: float) -> None:
    for start, end in itertools.pairwise(ring):
        _shape(board, pcbnew.SHAPE_T_SEGMENT, start, end, layer, width)


def _shape(board: Any, kind: int, start: Sequence[float], end: Sequence[float], layer: int, width: float) -> None:
    shape = pcbnew.PCB_SHAPE(board)
    shape.SetShape(kind)
    shape.SetStart(_point(start))
    shape.SetEnd(_point(end))
    shape.SetLayer(layer)
    shape.SetWidth(pcbnew.FromMM(width))
    board.Add(shape)


def _polygons(shapes: Any) -> list[list[list[tuple[float, float]]]]:
    """Each polygon as its outside and then its holes."""
    return [
        [
            [_mm(ring.CPoint(corner)) for corner in range(ring.PointCount())]
            for ring in (shapes.Outline(index), *(shapes.Hole(index, hole) for hole in range(shapes.HoleCount(index))))
        ]
        for index in range(shapes.OutlineCount())
    ]


def _point(at: Sequence[float]) -> Any:
    return pcbnew.wxPoint(*(round((value + offset) * 1e4) * 100 for value, offset in zip(at, _PAGE, strict=True)))


def _mm(point: Any) -> tuple[float, float]:
    return round(point.x / 1e6 - _PAGE[0], 4), round(point.y / 1e6 - _PAGE[1], 4)


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (place, wire, plot, check, read)}
    json.dump(jobs[sys.argv[1]](json.load(sys.stdin)), sys.stdout)
