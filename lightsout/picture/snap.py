"""Snapping: moving corners that a thumb has placed to where the cells are alike and centred."""

import numpy as np

from ..algebra.work import PAUSE, Work
from .arrays import Reals, quantile
from .canvas import Canvas
from .geometry import Block, between, outline, project
from .rhythm import DETAIL, TINY, upright_edges

REACHES = (0.25, 0.12, 0.06)
"""How far a side may move in each round, in cells. Together they stay under half a cell."""
SLIPS = np.stack(np.meshgrid(*[np.linspace(-1, 1, 11, dtype=np.float64)] * 2), -1).reshape(-1, 2)
"""The moves tried for the left and the right side, as shares of the reach."""
BANDS = 32
"""Samples down the whole block, so that a large board is as quick as a small one."""
RELUCTANCE = 1.5
"""The share of its score that a fit loses for each square cell of movement."""
CEILING = 0.9
"""Edges are cut down to this quantile, so that a frame does not outweigh the cells."""
RIM = 0.07
"""The weight on edges lying at a cell's rim. A lattice half a cell out is just as symmetric."""


def snap_steps(canvas: Canvas, block: Block) -> Work[Block]:
    for reach in REACHES:
        block = _snap_columns(canvas, block, reach)
        block = _snap_columns(canvas, block.transpose(), reach).transpose()
        yield PAUSE
    return block


def _snap_columns(canvas: Canvas, block: Block, reach: float) -> Block:
    """The upper and lower halves are fitted apart, and the sides drawn through their middles."""
    rows, columns = block.size
    wider = block.part(0, -1, (rows, columns + 2))
    samples = canvas.rectify(wider, (BANDS, (columns + 2) * DETAIL), overhang=1)
    halves = np.split(upright_edges(samples), 2)
    upper, lower = (_best_slips(half, reach * SLIPS) for half in halves)
    top, bottom = 1.5 * upper - 0.5 * lower, 1.5 * lower - 0.5 * upper
    sites = outline(block.size)
    sites[:, 0] += np.concatenate([top, bottom[::-1]]).clip(-reach, reach)
    return between(project(block.frame, sites), block.size)


def _best_slips(edges: Reals, slips: Reals) -> Reals:
    """The moves that give the mean column sharp, symmetric edges."""
    folded = _fold(edges, slips)
    mirrored = folded + folded[:, ::-1]
    rim = mirrored[:, 0] - mirrored[:, DETAIL // 2]
    scores = mirrored.std(axis=1) + RIM * rim + TINY
    best: Reals = slips[(scores * (1 - RELUCTANCE * (slips**2).sum(axis=1))).argmax()]
    return best


def _fold(samples: Reals, slips: Reals) -> Reals:
    """The mean column's profile after each pair of moves. The samples have a column to spare."""
    profile = samples.mean(axis=0)
    profile = np.minimum(profile, quantile(profile, CEILING))
    width = len(profile) - 2 * DETAIL
    places = np.arange(len(profile), dtype=np.float64) - DETAIL
    inner = places[DETAIL:-DETAIL]
    moved = inner + DETAIL * slips @ np.stack([1 - inner / width, inner / width])
    folded: Reals = np.interp(moved, places, profile).reshape(len(slips), -1, DETAIL).mean(axis=1)
    return folded
