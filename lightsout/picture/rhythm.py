"""Rhythm: how a block's edges repeat from column to column. Rows are the columns of its transpose.

It tells a board from a paragraph of text, counts the cells in a panel, and mends dragged corners.
"""

from functools import cache

import numpy as np

from ..limits import MAX_PICTURE_CELLS
from .canvas import Canvas
from .geometry import Block, Reals, between, outline, project

DETAIL = 12
"""Samples across a cell."""
BANDS = 4
"""Samples down a cell. Averaging that far keeps a cell's sides, and fades letters and noise."""
PANEL_DETAIL = (16, 200)
"""Samples down and across a panel whose cells are not yet counted."""
LOPSIDED = 0.6
"""The regularity lost by cells with no mirror symmetry, as when a lattice is off centre."""
TINY = 1e-2
"""Added to divisors, which are 0 on a blank."""
SLIPS = np.linspace(-0.48, 0.48, 17, dtype=np.float64)
"""How far, in cells, each side of a block may be from where it was put."""


def regularity(canvas: Canvas, block: Block) -> float:
    """1 when every row and every column has the same edges, and 0 when they agree by chance."""
    return min(_column_regularity(canvas, block), _column_regularity(canvas, block.transpose()))


def _column_regularity(canvas: Canvas, block: Block) -> float:
    rows, columns = block.size
    edges = _upright_edges(canvas, block, (rows * BANDS, columns * DETAIL))
    profiles = edges.mean(axis=0).reshape(columns, DETAIL)
    profiles -= profiles.mean(axis=1, keepdims=True)
    # Strong edges, such as a frame's, should count for more than faint ones but not drown them.
    profiles /= np.sqrt(np.linalg.norm(profiles, axis=1, keepdims=True) + TINY)
    # A lattice of half the true pitch has columns of two kinds, one of which may be blank.
    even, odd = profiles[::2].mean(axis=0), profiles[1::2].mean(axis=0)
    alternation = (even - odd) @ (even - odd) / (even @ even + odd @ odd + TINY)
    likeness = max(0, min(_mean_correlation(profiles), 1 - float(alternation)))
    return likeness * (1 - LOPSIDED * _asymmetry(even + odd))


def _asymmetry(profile: Reals) -> float:
    """The share of a profile that its mirror image lacks."""
    return float(((profile - profile[::-1]) ** 2).sum() / (4 * profile @ profile + TINY))


def _mean_correlation(profiles: Reals) -> float:
    """Over all pairs, weighted by their lengths, so that blank columns do not count."""
    lengths, total = np.linalg.norm(profiles, axis=1), profiles.sum(axis=0)
    own = lengths @ lengths
    return float((total @ total - own) / (lengths.sum() ** 2 - own + TINY))


def _upright_edges(canvas: Canvas, block: Block, samples: tuple[int, int]) -> Reals:
    """How much each sample differs from those beside it. The root lets faint edges count."""
    red, green, blue, _ = canvas.rectify(block, samples, overhang=1).transpose(2, 0, 1)
    steps = np.sqrt(abs(np.diff(red)) + abs(np.diff(green)) + abs(np.diff(blue)))
    edges: Reals = steps[:, 1:] + steps[:, :-1]
    return edges


def count_columns(canvas: Canvas, panel: Block) -> tuple[int, float]:
    """The equal columns whose borders best match a panel's edges, and how far those stand out."""
    profile = _upright_edges(canvas, panel, PANEL_DETAIL).mean(axis=0)
    flanks = np.maximum(np.roll(profile, 3), np.roll(profile, -3))
    scores = _combs() @ (profile - (flanks + np.median(profile)) / 2)
    return int(scores.argmax()) + 2, float(scores.max())


@cache
def _combs() -> Reals:
    """For each count of columns from 2, a tooth at each border between them.

    Dividing by the root of the teeth ranks the true count above its multiples and its divisors.
    """
    width = PANEL_DETAIL[1]
    counts = np.arange(2, MAX_PICTURE_CELLS + 1, dtype=np.float64)[:, None]
    places = (np.arange(width, dtype=np.float64) + 0.5) / width * counts
    misses = abs(places - places.round().clip(1, counts - 1)) * width / counts
    combs: Reals = (1 - misses).clip(0) / np.sqrt(counts - 1)
    return combs


def snap(canvas: Canvas, block: Block) -> Block:
    """Move a block's corners by under half a cell, to where its cells are alike and centred."""
    for _ in range(4):
        block = _snap_columns(canvas, block).transpose()
    return block


def _snap_columns(canvas: Canvas, block: Block) -> Block:
    """The upper and lower halves are fitted apart, and the sides drawn through their middles."""
    rows, columns = block.size
    wider = block.part(0, -1, (rows, columns + 2))
    edges = _upright_edges(canvas, wider, (rows * BANDS, (columns + 2) * DETAIL))
    upper, lower = (_best_slips(half.mean(axis=0), columns) for half in np.split(edges, 2))
    top, bottom = 1.5 * upper - 0.5 * lower, 1.5 * lower - 0.5 * upper
    sites = outline(block.size)
    sites[:, 0] += np.concatenate([top, bottom[::-1]]).clip(SLIPS[0], SLIPS[-1])
    return between(project(block.frame, sites), block.size)


def _best_slips(profile: Reals, columns: int) -> Reals:
    """The shifts of the left and right sides that give the mean column its sharpest edges."""
    slips = np.stack(np.meshgrid(SLIPS, SLIPS), axis=-1).reshape(-1, 2)
    along = (np.arange(columns * DETAIL, dtype=np.float64) + 0.5) / (columns * DETAIL)
    places = 1 + along * columns + slips[:, :1] * (1 - along) + slips[:, 1:] * along
    seen = profile.take((places * DETAIL).astype(np.int32))
    folded = seen.reshape(-1, columns, DETAIL).mean(axis=1)
    mirrored = folded + folded[:, ::-1]
    # A lattice half a cell out is just as symmetric, but has its edges in the middle.
    rim = mirrored[:, : DETAIL // 4].mean(axis=1) - mirrored.mean(axis=1)
    scores = (mirrored.std(axis=1) + 0.4 * rim + 0.1) * (1 - 0.4 * (slips**2).sum(axis=1))
    best: Reals = slips[scores.argmax()]
    return best
