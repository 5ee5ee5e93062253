"""The picture's colours and edges, and their means over the patches of any block of cells."""

from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .geometry import Block, Mask, Reals, project

Bytes: TypeAlias = NDArray[np.uint8]

BACKDROP = 112
"""The grey behind transparent pixels. It is unlike black, white and the usual greys of a cell."""
FULL_EDGE = 24
"""A step of this many levels is as much an edge as any, so faint outlines count beside bright."""


def flatten(pixels: Bytes) -> Bytes:
    """Planes of red, green and blue from rows of RGBA."""
    planes = np.ascontiguousarray(pixels.transpose(2, 0, 1))
    colours, alpha = planes[:3], planes[3]
    if alpha.min() == 255:
        return colours
    mixed = colours.astype(np.uint16) * alpha + (255 - alpha).astype(np.uint16) * BACKDROP
    return (mixed // 255).astype(np.uint8)


def halve(planes: Bytes) -> Bytes:
    rows = planes[:, :-1:2].astype(np.uint16) + planes[:, 1::2]
    return ((rows[:, :, :-1:2] + rows[:, :, 1::2]) >> 2).astype(np.uint8)


def find_edges(planes: Bytes) -> Bytes:
    """The greatest range of any plane where four pixels meet, so one row and column fewer."""
    high, low = np.maximum(planes[:, 1:], planes[:, :-1]), np.minimum(planes[:, 1:], planes[:, :-1])
    ranges = np.maximum(high[..., 1:], high[..., :-1]) - np.minimum(low[..., 1:], low[..., :-1])
    edges: Bytes = ranges.max(axis=0)
    return edges


class Canvas:
    """A summed-area table of red, green, blue and edge strength."""

    def __init__(self, planes: Bytes) -> None:
        _, self.height, self.width = planes.shape
        sums = np.zeros((self.height + 1, self.width + 1, 4), np.int32)
        sums[1:, 1:, :3] = planes.transpose(1, 2, 0)
        sums[1:-1, 1:-1, 3] = np.minimum(find_edges(planes), FULL_EDGE)
        np.cumsum(sums, axis=1, out=sums)
        for above, row in pairwise(sums):
            row += above
        self._sums = sums.reshape(-1, 4)

    def holds(self, points: Reals, margin: Reals) -> Mask:
        """Which points lie at least `margin` inside the picture."""
        inside = (points >= margin) & (points <= (self.width, self.height) - margin)
        return np.asarray(inside.all(axis=-1))

    def rectify(self, block: Block, detail: int) -> Reals:
        """The block seen squarely, with `detail` samples to the side of a cell."""
        rows, columns = (np.arange(n * detail, dtype=np.float32) for n in block.size)
        sites = (np.stack(np.meshgrid(columns, rows), axis=-1) + 0.5) / detail
        x, y = np.moveaxis(project(block.frame.astype(np.float32), sites), -1, 0)
        width, height = (max(1, round(side / detail)) for side in block.pitch.tolist())
        return self._box_means(x, y, min(width, self.width), min(height, self.height))

    def patches(self, block: Block, detail: int) -> Reals:
        """Samples by the cell's row and column, then by the row and column within it."""
        rows, columns = block.size
        return self.rectify(block, detail).reshape(rows, detail, columns, detail, 4).swapaxes(1, 2)

    def _box_means(self, x: Reals, y: Reals, width: int, height: int) -> Reals:
        left = np.clip(x + (1 - width) / 2, 0, self.width - width).astype(np.int32)
        top = np.clip(y + (1 - height) / 2, 0, self.height - height).astype(np.int32)
        first, down = top * (self.width + 1) + left, height * (self.width + 1)
        a, b, c, d = (self._sums.take(first + n, axis=0) for n in (0, width, down, down + width))
        means: Reals = (a - b - c + d).astype(np.float32) / (width * height)
        return means
