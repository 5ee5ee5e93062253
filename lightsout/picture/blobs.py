"""Blobs: connected regions that might each be a cell, or something drawn in the middle of one.

No one threshold suits every picture, so the picture is cut up in several ways and the blobs pooled.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..algebra.work import Work, map_steps
from .arrays import Bytes, Mask, Reals, Wholes
from .canvas import find_edges, halve

EDGE_STEPS = ((5, 28), (10, 22, 56))
"""What counts as an edge at full size, and at half size where noise and dither have faded."""
LEVELS = (48, 96, 144, 192, 232)
"""Contours of brightness, for lights whose glow leaves no sharp edge."""
MOST_RUNS = 50_000
"""A mask that changes more often than this along its rows shows only noise, and is slow."""
LEAST_SIDE = 4
"""In pixels of the mask. Anything smaller is noise."""
MOST_OBLONG = 3.5
"""Longer blobs are bars and words."""
PANEL_SIDE, PANEL_GRADE = 150, 6
"""In pixels. Blobs this large are told apart this finely: one may be a board, one its frame."""
MOST_BLOBS = 700
"""The largest are kept. A 20x20 board fits, and comparing every pair is still quick."""


class Blobs(NamedTuple):
    centres: Reals
    sides: Reals
    """The width and height of the box round each."""
    fills: Reals
    """The share of its box that each covers."""


def find_blobs_steps(planes: Bytes) -> Work[Blobs]:
    found = yield from map_steps(lambda cut: _measure(*cut), _iter_cuts(planes))
    blobs = Blobs(*map(np.concatenate, zip(*found, strict=True)))
    kept = _distinct(blobs)
    kept = kept[np.argsort(-blobs.sides[kept].prod(axis=1), kind="stable")[:MOST_BLOBS]]
    return Blobs(*(field[kept] for field in blobs))


def _iter_cuts(planes: Bytes) -> Iterator[tuple[Mask, int, float]]:
    """Masks, each with the side of its pixels and the position of its corner in the picture."""
    half = halve(planes)
    for scale, scaled, steps in zip((1, 2), (planes, half), EDGE_STEPS, strict=True):
        edges = find_edges(scaled)
        yield from ((edges >= step, scale, scale / 2) for step in steps)
    brightness = half.sum(axis=0, dtype=np.uint16)
    yield from ((brightness >= 3 * level, 2, 0) for level in LEVELS)


def _measure(mask: Mask, scale: int, offset: float) -> Blobs:
    if np.count_nonzero(mask[:, 1:] != mask[:, :-1]) > MOST_RUNS:
        return Blobs(
            np.empty((0, 2), np.float64), np.empty((0, 2), np.float64), np.empty(0, np.float64)
        )
    starts, ends, areas = find_regions(mask)
    sides = ends - starts
    short, long = np.minimum(*sides.T), np.maximum(*sides.T)
    kept = (short >= LEAST_SIDE) & (long <= MOST_OBLONG * short)
    centres = (starts + ends)[kept] * (scale / 2) + offset
    return Blobs(centres, sides[kept] * scale + 2.0 * offset, (areas / (short * long))[kept])


def find_regions(mask: Mask) -> tuple[Wholes, Wholes, Reals]:
    """The first (x, y), the (x, y) past the last, and the area of each region of equal values."""
    begins = np.ones(mask.shape, np.bool_)
    begins[:, 1:] = mask[:, 1:] != mask[:, :-1]
    runs = np.flatnonzero(begins).astype(np.int32)
    lengths = np.diff(runs, append=np.int32(mask.size))
    roots = _merge(len(runs), *_touching(mask, runs))
    is_root = roots == np.arange(len(runs), dtype=np.int32)
    regions = (np.cumsum(is_root, dtype=np.int32) - 1)[roots]
    y, x = np.divmod(runs, mask.shape[1])
    left, right, bottom = x[is_root], x[is_root], y[is_root]
    np.minimum.at(left, regions, x)
    np.maximum.at(right, regions, x + lengths)
    np.maximum.at(bottom, regions, y + 1)
    areas = np.bincount(regions, lengths).astype(np.float64)
    return np.column_stack([left, y[is_root]]), np.column_stack([right, bottom]), areas


def _touching(mask: Mask, runs: Wholes) -> tuple[Wholes, Wholes]:
    """Pairs of runs of one value in adjacent rows. If two overlap, one begins beside the other."""
    values, width = mask.ravel(), mask.shape[1]
    beside = np.concatenate([runs - width, runs + width])
    own = np.tile(np.arange(len(runs), dtype=np.int32), 2)
    same = values.take(beside, mode="clip") == values[runs][own]
    same &= (beside >= 0) & (beside < mask.size)
    return own[same], np.searchsorted(runs, beside[same], side="right").astype(np.int32) - 1


def _merge(count: int, first: Wholes, second: Wholes) -> Wholes:
    """The least member of each one's component: union-find, on every pair at once."""
    roots = np.arange(count, dtype=np.int32)
    while len(first):
        np.minimum.at(roots, np.maximum(first, second), np.minimum(first, second))
        while not np.array_equal(jumped := roots.take(roots), roots):
            roots = jumped
        first, second = roots.take(first), roots.take(second)
        first, second = first[first != second], second[first != second]
    return roots


def _distinct(blobs: Blobs) -> Wholes:
    """The first of each group of blobs that are about as large and in about the same place."""
    half_octaves = np.round(2 * np.log2(blobs.sides))
    places = np.floor(blobs.centres / 2 ** (half_octaves / 2 - 1))
    is_panel = np.minimum(*blobs.sides.T)[:, None] >= PANEL_SIDE
    grades = np.where(is_panel, blobs.sides // PANEL_GRADE, half_octaves)
    keys = np.column_stack([grades, places, is_panel]) @ 1024 ** np.arange(5, dtype=np.float64)
    return np.unique(keys, return_index=True)[1]
