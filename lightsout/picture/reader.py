"""Pixels in; a board, its corners and its doubts out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..algebra.work import PAUSE, Work, map_steps
from ..errors import PuzzleError
from ..messages import say
from .blobs import find_blobs_steps
from .canvas import Bytes, Canvas, flatten
from .extent import Candidate, find_extent
from .geometry import Size, between, is_convex
from .lattices import find_lattices_steps
from .looks import DETAIL, find_looks


class Sighting(NamedTuple):
    size: Size
    corners: list[list[float]]
    """The board's outer corners as [x, y], clockwise from the top left."""
    cells: list[int]
    """Each cell's look in reading order, from 0 for the guessed off up to the guessed on."""
    unsure: list[int]
    """The indices of the doubtful cells."""
    sure: bool
    """Whether the lattice and every cell are trusted."""


def find_board_steps(
    pixels: Bytes,
    *,
    size: Size | None = None,
    corners: Sequence[Sequence[float]] | None = None,
    looks: int | None = None,
    hint: Size | None = None,
) -> Work[Sighting]:
    """Read the board in rows of RGBA pixels, whose longer side is at most `PICTURE_SIDE`."""
    planes = flatten(pixels)
    canvas = Canvas(planes)
    yield PAUSE
    if corners is not None and size:
        points = np.array(corners, np.float64)
        if not is_convex(points):
            raise PuzzleError(say("The corners must go round the board without crossing."))
        block = between(points, size)
    else:
        blobs = yield from find_blobs_steps(planes)
        lattices = yield from find_lattices_steps(blobs)
        found = yield from map_steps(lambda each: find_extent(canvas, each, size, hint), lattices)
        best = max(filter(None, found), key=_merit, default=None)
        if not best or best.worth < 2:
            raise PuzzleError(say("No board was found in this picture."))
        block, points = best.block, best.block.corners
    seen = find_looks(canvas.patches(block, DETAIL), looks)
    unsure = np.flatnonzero(seen.doubtful).tolist()
    return Sighting(block.size, points.tolist(), seen.cells.tolist(), unsure, not unsure)


def _merit(candidate: Candidate) -> float:
    return candidate.worth * float(candidate.block.pitch.prod()) ** 0.4
