"""Lattices: guesses at where cells repeat, from blobs of one size that lie in rows and columns."""

from typing import NamedTuple

import numpy as np

from ..algebra.work import PAUSE, Work
from .arrays import Mask, Reals, Wholes
from .blobs import Blobs
from .geometry import Frame, affine, fit_projective, fit_upright, project

ALIKE = 1.35
"""The ratio of sides within which blobs may be the same thing, lit or unlit, near or far."""
FARTHEST = 8
"""The longest step to a neighbor, in sides of the blob: a dot may stand for a cell."""
MOST_SKEW = 0.4
"""The cosine between a lattice's two steps, in a photo from well to one side."""
MOST_OBLONG = 2.6
"""The ratio of a cell's sides."""
LEAST_PITCH = 7
"""In pixels. Anything finer is texture."""
SLACK = 0.18
"""How far a blob may lie from the centre of its cell, in cells."""
REACHES = (1, 2, 3, 5, 9, 20)
"""A lattice is refitted as it grows to each of these distances from its seed, in cells."""
MOST_LATTICES = 12
"""On the tuning pictures, later guesses were never the best."""


class Lattice(NamedTuple):
    frame: Frame
    anchors: Wholes
    """The (column, row) of each cell that holds one of the blobs."""


class Seeds(NamedTuple):
    """Blobs, each with a step across and a step down that might lead to the next cells."""

    blobs: Wholes
    across: Reals
    down: Reals


def find_lattices_steps(blobs: Blobs) -> Work[list[Lattice]]:
    """The most promising lattices first. A seed that lies on an earlier one is passed over."""
    alike = _alike(blobs.sides)
    seeds = _sow(blobs, alike)
    yield PAUSE
    promise = _promise(seeds, blobs.centres, alike)
    lattices: list[Lattice] = []
    while promise.any() and len(lattices) < MOST_LATTICES:
        yield PAUSE
        best = promise.argmax()
        blob, across, down = (field[best] for field in seeds)
        frame = affine(blobs.centres[blob] - (across + down) / 2, across, down)
        lattices.append(grow(frame, blobs.centres[alike[blob]]))
        promise[_explained(seeds, blobs.centres, lattices[-1])] = promise[best] = 0
    return lattices


def _alike(sides: Reals) -> Mask:
    widths, heights = sides.T.astype(np.float32)
    within: Mask = (widths < ALIKE * widths[:, None]) & (heights < ALIKE * heights[:, None])
    return within & within.T


def _sow(blobs: Blobs, alike: Mask) -> Seeds:
    """Three guesses for a blob: its two neighbors, squares from the nearer, and gapless tiles."""
    across, down = _nearest_likes(blobs, alike)
    is_nearer = np.nan_to_num(_length(across), nan=np.inf) < np.nan_to_num(
        _length(down), nan=np.inf
    )
    nearer = np.where(is_nearer[:, None], across, down[:, ::-1] * (1, -1))
    tiles = np.where(blobs.fills[:, None] > 0.95, blobs.sides, np.nan)
    seeds = Seeds(
        np.tile(np.arange(len(alike), dtype=np.int32), 3),
        np.concatenate([across, nearer, tiles * (1, 0)]),
        np.concatenate([down, nearer[:, ::-1] * (-1, 1), tiles * (0, 1)]),
    )
    kept = _plausible(seeds.across, seeds.down)
    return Seeds(seeds.blobs[kept], seeds.across[kept], seeds.down[kept])


def _nearest_likes(blobs: Blobs, alike: Mask) -> Reals:
    """The steps to each blob's nearest like on its right, then below it, or NaN."""
    own, other = np.nonzero(alike)
    steps = blobs.centres.take(other, axis=0) - blobs.centres.take(own, axis=0)
    nearest = np.full((2, *blobs.centres.shape), np.nan, np.float64)
    for axis in range(2):
        along, aside, side = steps[:, axis], abs(steps[:, 1 - axis]), blobs.sides[own, axis]
        ahead = np.flatnonzero(
            (along > 0.6 * side) & (along < FARTHEST * side) & (aside < 0.7 * along)
        )
        ahead = ahead[np.argsort((along + aside)[ahead], kind="stable")]
        owners, firsts = np.unique(own[ahead], return_index=True)
        nearest[axis, owners] = steps[ahead[firsts]]
    return nearest


def _length(steps: Reals) -> Reals:
    return np.hypot(steps[:, 0], steps[:, 1])


def _plausible(across: Reals, down: Reals) -> Mask:
    short, long = np.sort([_length(across), _length(down)], axis=0)
    square: Mask = abs((across * down).sum(axis=1)) < MOST_SKEW * short * long
    sized: Mask = (short >= LEAST_PITCH) & (long < MOST_OBLONG * short)
    return square & sized


def _promise(seeds: Seeds, centres: Reals, alike: Mask) -> Reals:
    """How many cells near each seed hold its like, discounted for likes that lie between cells."""
    seed, other = np.nonzero(alike[seeds.blobs])
    offsets = centres.take(other, axis=0) - centres[seeds.blobs].take(seed, axis=0)
    steps = np.stack([seeds.across, seeds.down], axis=-1)
    sites = np.einsum("nij,nj->in", np.linalg.inv(steps).take(seed, axis=0), offsets)
    near = np.maximum(*abs(sites)) < 2 + SLACK
    thirds = np.round(3 * sites[:, near]).astype(np.int32) + 7
    held = np.zeros((len(steps), 15, 15), np.bool_)
    held[seed[near], *thirds] = True
    centred, anywhere = (
        each.sum(axis=(1, 2), dtype=np.int32) for each in (held[:, 1::3, 1::3], held)
    )
    promise: Reals = centred**2 / anywhere * np.linalg.det(steps) ** 0.3
    return promise


def grow(frame: Frame, points: Reals) -> Lattice:
    """Refit a frame to the points near the centres of its cells, outwards from its origin."""
    lattice = Lattice(frame, np.zeros((1, 2), np.int32))
    for reach in REACHES:
        cells, centred = _locate(lattice.frame, points)
        near = centred & (abs(cells).max(axis=1) <= reach)
        if near.any():
            lattice = Lattice(_refit(lattice.frame, cells[near] + 0.5, points[near]), cells[near])
        if reach >= abs(cells).max():
            break
    return lattice


def _locate(frame: Frame, points: Reals) -> tuple[Wholes, Mask]:
    """The cell that each point is in, and whether it is near the centre."""
    sites = project(np.linalg.inv(frame), points).clip(-999, 999)
    cells = np.floor(sites)
    return cells.astype(np.int32), np.maximum(*abs(sites - cells - 0.5).T) < SLACK


def _refit(frame: Frame, sites: Reals, points: Reals) -> Frame:
    """An upright frame, unless a tilted one fits much better. Points in a line change nothing."""
    spread = sites - sites.mean(axis=0)
    if np.linalg.det(spread.T @ spread) < 0.1:
        return frame
    upright = fit_upright(sites, points)
    error = abs(project(upright, sites) - points).mean()
    if error < 0.5:
        return upright
    tilted = fit_projective(sites, points, stiffness=2 * upright[0, 0])
    return tilted if abs(project(tilted, sites) - points).mean() < 0.6 * error else upright


def _explained(seeds: Seeds, centres: Reals, lattice: Lattice) -> Mask:
    """Which seeds lie among a lattice's anchors, with its steps."""
    points = centres[seeds.blobs]
    cells, centred = _locate(lattice.frame, points)
    among = (cells >= lattice.anchors.min(axis=0)) & (cells <= lattice.anchors.max(axis=0))
    opposite, in_step = _locate(lattice.frame, points + seeds.across + seeds.down)
    explained: Mask = centred & in_step & (among & (opposite == cells + 1)).all(axis=1)
    return explained
