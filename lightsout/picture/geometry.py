"""Frames: projective maps from a lattice to the picture.

Lattice coordinates are (column, row), and a cell is the unit square whose top left corner has whole
coordinates. Picture coordinates are (x, y), with (0, 0) at the outer corner of the first pixel.
"""

from math import dist
from typing import NamedTuple, TypeAlias

import numpy as np

from .arrays import Reals

Size: TypeAlias = tuple[int, int]
"""Rows and columns."""
Point: TypeAlias = Reals | tuple[float, float]
Frame: TypeAlias = Reals
"""A 3x3 homography."""

HORIZON = 1e-3
"""The least depth, so that points past the horizon go far away and do not come back mirrored."""


class Block(NamedTuple):
    """A rectangle of cells, from the origin of its frame."""

    frame: Frame
    size: Size

    @property
    def corners(self) -> Reals:
        return project(self.frame, outline(self.size))

    @property
    def pitch(self) -> Reals:
        """The mean width and height of a cell, in pixels."""
        a, b, c, d = self.corners.tolist()
        rows, columns = self.size
        width, height = (dist(a, b) + dist(d, c)) / columns, (dist(a, d) + dist(b, c)) / rows
        return np.array([width / 2, height / 2], np.float64)

    def part(self, top: int, left: int, size: Size) -> "Block":
        """Other cells of the same lattice, inside this block or not."""
        return Block(self.frame @ affine((left, top), (1, 0), (0, 1)), size)

    def transpose(self) -> "Block":
        """The same cells, with rows for columns."""
        return Block(self.frame[:, [1, 0, 2]], self.size[::-1])


def outline(size: Size) -> Reals:
    """A block's corners in the lattice, clockwise from the top left."""
    rows, columns = size
    return np.array([[0, 0], [columns, 0], [columns, rows], [0, rows]], np.float64)


def between(corners: Reals, size: Size) -> Block:
    return Block(fit_projective(outline(size), corners), size)


def affine(origin: Point, across: Point, down: Point) -> Frame:
    x, y = origin
    return np.array([[across[0], down[0], x], [across[1], down[1], y], [0, 0, 1]], np.float64)


def project(frame: Frame, points: Reals) -> Reals:
    mapped = points @ frame[:, :2].T + frame[:, 2]
    projected: Reals = mapped[..., :2] / np.maximum(mapped[..., 2:], HORIZON)
    return projected


def fit_upright(sites: Reals, points: Reals) -> Frame:
    """The least-squares frame whose rows and columns lie along the picture's."""
    spread = sites - sites.mean(axis=0)
    pitch = (spread * points).sum(axis=0) / (spread * spread).sum(axis=0)
    origin = points.mean(axis=0) - pitch * sites.mean(axis=0)
    return affine(origin, (pitch[0], 0), (0, pitch[1]))


def fit_projective(sites: Reals, points: Reals, stiffness: float = 0.0) -> Frame:
    """The least-squares homography. `stiffness`, in pixels, holds it back from perspective."""
    centre = points.mean(axis=0)
    offsets = points - centre
    plain = np.column_stack([sites, np.ones(len(sites), np.float64)])
    terms = np.zeros((2, len(sites), 8), np.float64)
    terms[0, :, 0:3] = terms[1, :, 3:6] = plain
    terms[:, :, 6:] = -offsets.T[:, :, None] * sites
    equations = terms.reshape(-1, 8)
    normal = equations.T @ equations
    normal[[6, 7], [6, 7]] += stiffness**2
    solution = np.linalg.solve(normal, equations.T @ offsets.T.ravel())
    frame: Frame = affine(centre, (1, 0), (0, 1)) @ np.append(solution, 1.0).reshape(3, 3)
    return frame


def is_convex(corners: Reals) -> bool:
    """Whether four corners turn the same way throughout, round some area."""
    sides = np.roll(corners, -1, axis=0) - corners
    following = np.roll(sides, -1, axis=0)
    turns = sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]
    return bool((turns >= 1).all() or (turns <= -1).all())
