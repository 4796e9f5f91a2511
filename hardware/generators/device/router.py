"""A small maze router for two layers. KiCad has none, and its design-rule check judges what this one lays."""

import heapq
import itertools
import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from hardware.generators.device.circuit import POWER_NETS
from reckoner_tools.virtual.face import Point

SIGNAL_WIDTH, POWER_WIDTH, VIA_DIAMETER, VIA_DRILL = 0.25, 0.5, 0.7, 0.3

_GAP, _HOLE_GAP = 0.22, 0.4
_CELL = 0.25  # tracks step two cells at a time, and the cell between is checked too
_STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
_VIA_COST, _BEND_COST, _AGAINST_THE_GRAIN = 14, 2, 1.6
_FREE, _BLOCKED = 0, -1

Node = tuple[int, int, int]  # layer, and cells right and down
Track = tuple[str, int, float, Point, Point]  # net, layer, width, start and end
Via = tuple[str, Point, float, float]  # net, place, diameter and drill


class Pad(NamedTuple):
    reference: str
    number: str
    net: str
    at: Point
    drill: float
    plated: bool
    layers: list[int]  # 0 is the front
    corners: list[Point]


def route(area: BaseGeometry, pads: list[Pad]) -> tuple[list[Track], list[Via]]:
    """Join the pads of each net, with all copper inside `area`."""
    nets = defaultdict(list)
    for pad in pads:
        if pad.net:
            nets[pad.net].append(pad)
    order = sorted(nets, key=lambda net: (shapely.MultiPoint([pad.at for pad in nets[net]]).envelope.length, net))
    for _ in order:
        maze = _Maze(area, pads, order)
        stuck = next((net for net in order if not maze.join(net, nets[net])), None)
        if stuck is None:
            return maze.tracks, maze.vias
        order.sort(key=lambda net: net != stuck)
    raise ValueError(f"{order[0]} cannot be routed: give its parts more room")


class _Maze:
    """For each width of copper, a map of which net may put its middle in each cell."""

    def __init__(self, area: BaseGeometry, pads: list[Pad], nets: list[str]) -> None:
        self.tracks: list[Track] = []
        self.vias: list[Via] = []
        self._numbers = {net: number for number, net in enumerate(nets, start=1)}
        _, _, right, bottom = area.bounds
        self._x, self._y = np.mgrid[: right + 1 : _CELL, : bottom + 1 : _CELL]
        self._owners = {
            width: np.stack(
                [np.where(shapely.contains_xy(area.buffer(-width / 2), self._x, self._y), _FREE, _BLOCKED)] * 2
            )
            for width in (SIGNAL_WIDTH, POWER_WIDTH, VIA_DIAMETER)
        }
        for pad in pads:
            shape = shapely.Polygon(pad.corners)
            if pad.plated:
                self._claim(shape, pad.layers, self._numbers.get(pad.net, _BLOCKED), for_vias=_BLOCKED)
            else:
                self._claim(shape.buffer(_HOLE_GAP - _GAP), (0, 1), _BLOCKED, for_vias=_BLOCKED)

    def join(self, net: str, pads: list[Pad]) -> bool:
        width = POWER_WIDTH if net in POWER_NETS else SIGNAL_WIDTH
        joined, waiting = [pads[0]], pads[1:]
        tree = self._nodes(pads[0])
        while waiting:
            pad = min(waiting, key=lambda pad: min(math.dist(pad.at, other.at) for other in joined))
            path = self._search(self._numbers[net], width, tree, pad)
            if not path:
                return False
            self._lay(net, width, path)
            waiting.remove(pad)
            joined.append(pad)
            tree |= {*path, *self._nodes(pad)}
        return True

    def _nodes(self, pad: Pad) -> set[Node]:
        """The places well inside a pad where a track may end."""
        cells = self._cells(shapely.Polygon(pad.corners).buffer(-0.04).intersection(shapely.Point(pad.at).buffer(0.55)))
        return {(layer, x, y) for x, y in zip(*cells, strict=True) if not (x % 2 or y % 2) for layer in pad.layers}

    def _search(self, number: int, width: float, tree: set[Node], pad: Pad) -> list[Node]:
        """A* from any node of the tree to the pad. The front prefers to run across, and the back down."""
        open_cells = np.isin(self._owners[width], (_FREE, number)).tolist()
        front, back = np.isin(self._owners[VIA_DIAMETER], (_FREE, number))
        open_vias = (front & back).tolist()
        goals, goal = self._nodes(pad), (pad.at[0] / _CELL, pad.at[1] / _CELL)
        queue: list[tuple[float, float, Node, Node]] = [
            (math.dist(node[1:], goal) / 2, 0, node, node)
            for node in sorted(tree)
            if open_cells[node[0]][node[1]][node[2]]
        ]
        heapq.heapify(queue)
        came_from: dict[Node, Node] = {}
        while queue:
            _, cost, node, before = heapq.heappop(queue)
            if node in came_from:
                continue
            came_from[node] = before
            if node in goals:
                path = [node]
                while came_from[path[-1]] != path[-1]:
                    path.append(came_from[path[-1]])
                return path
            layer, x, y = node
            heading, cells = ((x - before[1]) // 2, (y - before[2]) // 2), open_cells[layer]
            moves: list[tuple[Node, float]] = [((1 - layer, x, y), _VIA_COST)] if open_vias[x][y] else []
            for step in _STEPS:
                right, down = step
                gentle = heading == (0, 0) or right * heading[0] + down * heading[1] > 0
                if gentle and cells[x + right][y + down] and cells[x + 2 * right][y + 2 * down]:
                    length = math.hypot(*step) * (_AGAINST_THE_GRAIN if step[1 - layer] else 1)
                    moves.append(((layer, x + 2 * right, y + 2 * down), length + _BEND_COST * (step != heading)))
            for onward, more in moves:
                if onward not in came_from:
                    heapq.heappush(queue, (cost + more + math.dist(onward[1:], goal) / 2, cost + more, onward, node))
        return []

    def _lay(self, net: str, width: float, path: list[Node]) -> None:
        number = self._numbers[net]
        for layer, run in itertools.groupby(path, key=lambda node: node[0]):
            points = [(x * _CELL, y * _CELL) for _, x, y in run]
            if len(points) > 1:
                line = shapely.LineString(points).simplify(0.01)
                self._claim(line.buffer(width / 2), [layer], number, for_vias=number)
                corners = [(x, y) for x, y in line.coords]
                self.tracks += [(net, layer, width, start, end) for start, end in itertools.pairwise(corners)]
        for (layer, x, y), (onward, _, _) in itertools.pairwise(path):
            if layer != onward:
                at = (x * _CELL, y * _CELL)
                self._claim(shapely.Point(at).buffer(VIA_DIAMETER / 2), (0, 1), number, for_vias=_BLOCKED)
                self.vias.append((net, at, VIA_DIAMETER, VIA_DRILL))

    def _claim(self, shape: BaseGeometry, layers: Iterable[int], number: int, for_vias: int) -> None:
        for width, owners in self._owners.items():
            cells = self._cells(shape.buffer(_GAP + width / 2))
            owner = for_vias if width == VIA_DIAMETER else number
            for layer in layers:
                owners[layer][cells] = np.where(np.isin(owners[layer][cells], (_FREE, owner)), owner, _BLOCKED)

    def _cells(self, shape: BaseGeometry) -> tuple[list[int], list[int]]:
        left, top, right, bottom = (max(0, int(edge / _CELL)) for edge in shape.bounds)
        near = np.s_[left : right + 2, top : bottom + 2]
        xs, ys = np.nonzero(shapely.contains_xy(shape, self._x[near], self._y[near]))
        return (xs + left).tolist(), (ys + top).tolist()
