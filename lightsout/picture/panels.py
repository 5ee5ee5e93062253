"""Panels: guesses at a lattice from one large blob, for cells that merge with their neighbors."""

import numpy as np

from ..algebra.work import Work, map_steps
from .blobs import Blobs
from .canvas import Canvas
from .geometry import Block, Reals, affine
from .lattices import LEAST_PITCH, MOST_OBLONG, Lattice
from .rhythm import count_columns

MOST_TRIED, MOST_KEPT = 12, 3
"""Of the largest blobs, those with the clearest borders between cells go on."""


def divide_panels_steps(canvas: Canvas, blobs: Blobs) -> Work[list[Lattice]]:
    boxes = zip(blobs.centres[:MOST_TRIED], blobs.sides, strict=False)
    divided = yield from map_steps(lambda box: _divide(canvas, *box), boxes)
    clearest = sorted(filter(None, divided), key=lambda each: -each[0])
    return [lattice for _, lattice in clearest[:MOST_KEPT]]


def _divide(canvas: Canvas, centre: Reals, sides: Reals) -> tuple[float, Lattice] | None:
    corner = centre - sides / 2
    panel = Block(affine(corner, (sides[0], 0), (0, sides[1])), (1, 1))
    columns, across = count_columns(canvas, panel)
    rows, down = count_columns(canvas, panel.transpose())
    width, height = pitch = sides / (columns, rows)
    if min(across, down) <= 0 or min(pitch) < LEAST_PITCH or max(pitch) > MOST_OBLONG * min(pitch):
        return None
    frame = affine(corner, (width, 0), (0, height))
    cells = np.indices((columns, rows), np.int32).reshape(2, -1).T
    return across * down, Lattice(frame, cells)
