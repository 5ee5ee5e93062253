"""Evidence: how much each site of a lattice seems to be a cell, judged by sites known to be."""

import numpy as np

from .geometry import Mask, Reals, Wholes, ramp

DETAIL = 8
"""Samples to the side of a cell."""
LEAST_CONTRAST = 6
"""In levels of 255, so that noise on a plain area is not taken for contrast."""
SHAPE_MATCH = (0.5, 0.8)
"""Correlation of edges. A site beside the board shares one side of four, which gives about 0.5."""
COLOUR_MATCH = (0.6, 0.25)
"""Distance to the nearest known cell, as a share of the board's contrast."""
FLAT = (0.3, 0.15)
"""Variation within a site, as a share of the board's contrast."""
FOREIGN = 0.7
"""The cost of a site whose colours no other cell has. A matching shape is worth 1."""
BLANK = 0.08
"""The cost of any site, so that a board does not spread over its background."""
TILE = 0.7
"""The worth of a plain tile at a corner of its colour, which is all that a gapless board shows."""


def weigh_sites(patches: Reals, known: Mask) -> Reals:
    """Near 1 for a cell, near 0 for a blank that could be one, and below 0 for anything else."""
    contrast = max(float(patches[known][..., :3].reshape(-1, 3).std(axis=0).max()), LEAST_CONTRAST)
    colours = (patches[..., :3] - 128) / contrast
    faces = colours[:, :, 1:-1, 1:-1]
    outlines, shading = patches[..., 3], patches[..., :3].max(axis=-1)
    match = np.maximum(_shape_match(outlines, known), _shape_match(shading, known) - 0.1)
    shape = ramp(match, *SHAPE_MATCH)
    distance = np.minimum(_colour_distance(faces, known), _gap_distance(colours, known))
    colour = ramp(distance, *COLOUR_MATCH)
    weights: Reals = np.maximum(shape, TILE * _corner_tiles(faces) * colour)
    return weights - FOREIGN * (1 - colour) - BLANK


def _gap_distance(colours: Reals, known: Mask) -> Reals:
    """How far a site is from the colour between known cells, which an unlit one may share."""
    gap = np.median(colours[known][:, :: DETAIL - 1, :: DETAIL - 1], axis=(0, 1, 2))
    distance: Reals = np.sqrt(((colours - gap) ** 2).mean(axis=(2, 3, 4)))
    return distance


def _shape_match(edges: Reals, known: Mask) -> Reals:
    """The correlation that a site's edges reach with a quarter of the known cells."""
    shapes = edges.reshape(known.size, -1)
    shapes = shapes - shapes.mean(axis=1, keepdims=True)
    shapes /= np.sqrt((shapes**2).sum(axis=1, keepdims=True) + 1)
    models = _models(known)
    matches = shapes @ shapes[models].T
    matches[models, np.arange(len(models), dtype=np.int32)] = 0
    match: Reals = np.sort(matches, axis=1)[:, -1 - len(models) // 4]
    return match.reshape(known.shape)


def _colour_distance(faces: Reals, known: Mask) -> Reals:
    """How far a site is from the nearest known cell in another row and column.

    So a row of buttons or labels beside the board cannot vouch for itself.
    """
    samples, models = faces.reshape(known.size, -1), _models(known)
    squares = (samples**2).sum(axis=1)
    distances = squares[:, None] + squares[models] - 2 * samples @ samples[models].T
    rows, columns = np.indices(known.shape, np.int32).reshape(2, -1)
    distances[(rows[:, None] == rows[models]) | (columns[:, None] == columns[models])] = np.inf
    distance: Reals = np.sqrt(distances.min(axis=1).clip(0) / samples.shape[1])
    return distance.reshape(known.shape)


def _models(known: Mask) -> Wholes:
    """At most 48 of the known sites, evenly spread, which bounds the work on a large board."""
    sites = np.flatnonzero(known)
    return sites[np.linspace(0, len(sites) - 1, min(len(sites), 48), dtype=np.int32)]


def _corner_tiles(colours: Reals) -> Reals:
    """Flat sites that differ from a flat neighbor both across and down, as no background does."""
    means = colours.mean(axis=(2, 3))
    flat = ramp(colours.std(axis=(2, 3)).max(axis=-1), *FLAT)
    down, across = _steps_down(means, flat), _steps_down(means.swapaxes(0, 1), flat.T).T
    return np.minimum(down, across)


def _steps_down(means: Reals, flat: Reals) -> Reals:
    steps = np.zeros((len(flat) + 1, flat.shape[1]), np.float32)
    steps[1:-1] = ramp(abs(means[1:] - means[:-1]).max(axis=-1), 0.3, 0.8) * flat[1:] * flat[:-1]
    return np.maximum(steps[1:], steps[:-1])
