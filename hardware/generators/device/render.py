"""Shaded pictures of solids, from a small depth-buffer renderer that needs no graphics card."""

import io
import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pymupdf_fonts
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageFont

from hardware.generators.device.solids import Solid
from reckoner_tools.virtual.face import Box

Floats = NDArray[np.float64]
Place = tuple[float, float, float]

_SMOOTHING = 2  # it is drawn this many times too large
_LIGHT = np.array([-0.35, -0.45, 0.82])
_FAR = -1000.0


class Print(NamedTuple):
    """The pictures on a flat solid's two sides, and the part of the face that they cover."""

    front: Image.Image
    back: Image.Image
    box: Box


class View(NamedTuple):
    """Degrees: it is turned over about its length, spun on the table, and leant away from the eye."""

    over: float = 0
    spin: float = 0
    lean: float = 0

    def matrix(self) -> Floats:
        total = np.eye(3)
        for degrees, (a, b) in zip(self, ((0, 2), (0, 1), (1, 2)), strict=True):
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            turn = np.eye(3)
            turn[[a, a, b, b], [a, b, a, b]] = cos, -sin, sin, cos
            total = turn @ total
        return total


def picture(
    solids: Sequence[Solid],
    prints: Mapping[str, Print],
    view: View,
    labels: Sequence[tuple[str, Place]] = (),
    pixels_per_mm: float = 4.5,
) -> bytes:
    """A PNG. Each label stands beside the picture, with a line to its place."""
    scale, turn = pixels_per_mm * _SMOOTHING, view.matrix()
    meshes = [solid.shape.to_mesh() for solid in solids]
    triangles = np.concatenate([mesh.vert_properties[mesh.tri_verts][:, :, :3] for mesh in meshes]).astype(float)
    owners = np.repeat(np.arange(len(solids)), [len(mesh.tri_verts) for mesh in meshes])
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
    seen = triangles @ turn.T * scale
    margin = np.array([(200 if labels else 24) * _SMOOTHING, 24 * _SMOOTHING, 0])
    corner = seen.min(axis=(0, 1)) - margin
    width, height, _ = ((seen.max(axis=(0, 1)) - corner + margin) // _SMOOTHING * _SMOOTHING).astype(int)
    depth, nearest = np.full((height, width), _FAR), np.full((height, width), -1)
    for index in np.nonzero(normals @ turn[2] > 1e-6)[0].tolist():
        _fill(seen[index] - corner, index, depth, nearest)

    ys, xs = np.nonzero(nearest >= 0)
    faces = nearest[ys, xs]
    places = (np.column_stack([xs, ys, depth[ys, xs]]) + corner) / scale @ turn
    colours = np.array([ImageColor.getrgb(solid.colour) for solid in solids], float)[owners[faces]]
    for number, solid in enumerate(solids):
        if solid.printed:
            front, back, (left, top, across, down) = prints[solid.printed]
            left, top = left + solid.shift[0], top + solid.shift[1]
            for image, side in ((front, 1), (back, -1)):
                on = (owners[faces] == number) & (normals[faces, 2] * side > 0.99)
                columns = np.clip((places[on, 0] - left) / across * image.width, 0, image.width - 1)
                rows = np.clip((places[on, 1] - top) / down * image.height, 0, image.height - 1)
                colours[on] = np.asarray(image)[rows.astype(int), columns.astype(int)]
    light = 0.55 + 0.55 * np.clip(normals[faces] @ turn.T @ _LIGHT, 0, 1)
    pixels = np.full((height, width, 3), 255.0)
    pixels[ys, xs] = colours * light[:, None]
    pixels *= 1 - 0.4 * _shade(depth, scale)[:, :, None]

    image = Image.fromarray(np.clip(pixels, 0, 255).astype(np.uint8))
    _label(image, [(words, (turn @ place * scale - corner)[:2]) for words, place in labels])
    output = io.BytesIO()
    small = image.reduce(_SMOOTHING).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    small.save(output, "PNG", optimize=True)
    return output.getvalue()


def _fill(triangle: Floats, index: int, depth: Floats, nearest: NDArray[np.int64]) -> None:
    (left, top, _), (right, bottom, _) = triangle.min(axis=0).astype(int), triangle.max(axis=0).astype(int) + 1
    y, x = np.ogrid[top:bottom, left:right]
    (ax, ay, az), (bx, by, bz), (cx, cy, cz) = triangle
    area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
    if abs(area) < 1e-6:
        return
    b = ((x - ax) * (cy - ay) - (cx - ax) * (y - ay)) / area
    c = ((bx - ax) * (y - ay) - (x - ax) * (by - ay)) / area
    z = az + b * (bz - az) + c * (cz - az)
    window = np.s_[top:bottom, left:right]
    shows = (b >= -1e-9) & (c >= -1e-9) & (b + c <= 1 + 1e-9) & (z > depth[window])
    depth[window][shows] = z[shows]
    nearest[window][shows] = index


def _shade(depth: Floats, scale: float) -> Floats:
    """From 0 to 1: how much of the light is hidden by something nearer. It sets apart faces that are lit alike."""
    hidden = np.zeros(depth.shape)
    for mm in (0.25, 0.5, 1, 1.6):
        step = round(mm * scale)
        hidden += np.roll(depth, (step, step // 2), (0, 1)) - depth > 1.7 * step
    soft = Image.fromarray((hidden * 63).astype(np.uint8)).filter(ImageFilter.GaussianBlur(scale / 6))
    return np.array(np.asarray(soft) / 255, np.float64)


def _label(image: Image.Image, labels: list[tuple[str, Floats]]) -> None:
    pen = ImageDraw.Draw(image)
    font = ImageFont.truetype(io.BytesIO(pymupdf_fonts.myfont("figo")), 17 * _SMOOTHING)
    for words, (x, y) in labels:
        on_left = x < image.width / 2
        edge = 190 * _SMOOTHING if on_left else image.width - 190 * _SMOOTHING
        pen.line((edge, y, x, y), "#f08c00", 2 * _SMOOTHING)
        pen.circle((x, y), 4 * _SMOOTHING, "#f08c00")
        anchor, align = ("rm", "right") if on_left else ("lm", "left")
        pen.text((edge + (-10 if on_left else 10), y), words, "#1c1c1c", font, anchor, align=align)
