"""Panels: guesses at a lattice from one large blob, for cells that merge with their neighbors."""

import numpy as np

from ..algebra.work import Work, map_steps
from .arrays import Reals
from .blobs import Blobs
from .canvas import Canvas
from .geometry import Block, affine
from .lattices import LEAST_PITCH, MOST_OBLONG, Lattice
from .rhythm import count_columns, regularity

MOST_TRIED, MOST_KEPT = 14, 3
"""Of the largest blobs, those with the clearest borders between cells go on."""
LEAST_REGULARITY = 0.15
"""Most panels hold no board, and this spares them the search for its extent."""


def divide_panels_steps(canvas: Canvas, blobs: Blobs) -> Work[list[Lattice]]:
    boxes = zip(blobs.centres[:MOST_TRIED], blobs.sides, strict=False)
    divided = yield from map_steps(lambda box: _divide(canvas, *box), boxes)
    ranked = sorted(filter(None, divided), key=lambda each: -each[0])
    lattices = yield from map_steps(lambda each: _lattice(canvas, each[1]), ranked[:MOST_KEPT])
    return list(filter(None, lattices))


def _divide(canvas: Canvas, centre: Reals, sides: Reals) -> tuple[float, Block] | None:
    """A box as equal cells, and how clear their borders are."""
    corner = centre - sides / 2
    panel = Block(affine(corner, (sides[0], 0), (0, sides[1])), (1, 1))
    columns, across = count_columns(canvas, panel)
    rows, down = count_columns(canvas, panel.transpose())
    width, height = pitch = sides / (columns, rows)
    if min(across, down) <= 0 or min(pitch) < LEAST_PITCH or max(pitch) > MOST_OBLONG * min(pitch):
        return None
    return across * down, Block(affine(corner, (width, 0), (0, height)), (rows, columns))


def _lattice(canvas: Canvas, block: Block) -> Lattice | None:
    if regularity(canvas, block) < LEAST_REGULARITY:
        return None
    return Lattice(block.frame, np.indices(block.size[::-1], np.int32).reshape(2, -1).T)
