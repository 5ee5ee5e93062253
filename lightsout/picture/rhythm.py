"""Rhythm: how a block's edges repeat from column to column. Rows are the columns of its transpose.

It tells a board from a paragraph of text, and counts the cells in a panel.
"""

from functools import cache

import numpy as np

from ..limits import MAX_PICTURE_CELLS
from .arrays import Reals, quantile
from .canvas import Canvas
from .geometry import Block

DETAIL = 12
"""Samples across a cell."""
BANDS = 4
"""Samples down a cell. Averaging that far keeps a cell's sides, and fades letters and noise."""
PANEL_DETAIL = (16, 200)
"""Samples down and across a panel whose cells are not yet counted."""
FLANK = 3
"""A border stands out from the samples this far to each side of it."""
LOPSIDED = 0.6
"""The regularity lost by cells with no mirror symmetry, as when a lattice is off centre."""
TINY = 1e-2
"""Added to divisors, which are 0 on a blank."""


def regularity(canvas: Canvas, block: Block) -> float:
    """1 when every row and every column has the same edges, and 0 when they agree by chance."""
    return min(_column_regularity(canvas, block), _column_regularity(canvas, block.transpose()))


def _column_regularity(canvas: Canvas, block: Block) -> float:
    profiles = _column_profiles(canvas, block)
    # A lattice of half the true pitch has columns of two kinds, one of which may be blank.
    even, odd = profiles[::2].mean(axis=0), profiles[1::2].mean(axis=0)
    likeness = min(_mean_correlation(profiles), 1 - _discord(even, odd))
    mean = (even + odd).reshape(BANDS, DETAIL)
    return max(0, likeness) * (1 - LOPSIDED * _discord(mean, mean[:, ::-1]) / 2)


def _column_profiles(canvas: Canvas, block: Block) -> Reals:
    """The upright edges of each column's mean cell, band after band."""
    rows, columns = block.size
    edges = upright_edges(canvas.rectify(block, (rows * BANDS, columns * DETAIL), overhang=1))
    bands = edges.reshape(rows, BANDS, columns, DETAIL).mean(axis=0).swapaxes(0, 1)
    # The board's own sides may be far stronger than any between its cells.
    bands[0, :, :2] = np.minimum(bands[0, :, :2], bands[1:, :, :2].max(axis=0))
    bands[-1, :, -2:] = np.minimum(bands[-1, :, -2:], bands[:-1, :, -2:].max(axis=0))
    profiles = (bands - bands.mean(axis=-1, keepdims=True)).reshape(columns, -1)
    # Strong edges, such as a frame's, should count for more than faint ones but not drown them.
    evened: Reals = profiles / np.sqrt(np.linalg.norm(profiles, axis=1, keepdims=True) + TINY)
    return evened


def _discord(first: Reals, second: Reals) -> float:
    """0 for equal profiles, 1 for unrelated ones and 2 for opposites."""
    return float(((first - second) ** 2).sum() / ((first**2 + second**2).sum() + TINY))


def _mean_correlation(profiles: Reals) -> float:
    """Over all pairs, weighted by their lengths, so that blank columns do not count."""
    lengths, total = np.linalg.norm(profiles, axis=1), profiles.sum(axis=0)
    own = lengths @ lengths
    return float((total @ total - own) / (lengths.sum() ** 2 - own + TINY))


def upright_edges(samples: Reals) -> Reals:
    """How much each sample differs from the two beside it. The root lets faint edges count."""
    red, green, blue, _ = abs(samples[:, 1:] - samples[:, :-1]).transpose(2, 0, 1)
    steps = np.sqrt(red + green + blue)
    edges: Reals = steps[:, 1:] + steps[:, :-1]
    return edges


def count_columns(canvas: Canvas, panel: Block) -> tuple[int, float]:
    """The equal columns whose borders best match a panel's edges, and how far those stand out."""
    profile = upright_edges(canvas.rectify(panel, PANEL_DETAIL, overhang=1)).mean(axis=0)
    flanks = np.maximum(np.roll(profile, FLANK), np.roll(profile, -FLANK))
    scores = _combs() @ (profile - (flanks + quantile(profile, 0.5)) / 2)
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
