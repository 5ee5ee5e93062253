"""Looks: the groups that a board's cells fall into, from the guessed off to the guessed on."""

from typing import NamedTuple

import numpy as np

from ..limits import MAX_STATES
from .geometry import Mask, Reals, Wholes

DETAIL = 8
"""Samples to the side of a cell. The outer ones are left out, as cursors and glow lie there."""
MOST_MODELS = 40
"""Cells tried as the model of a look, which bounds the work on a large board."""
LEAST_DIFFERENCE = 3.0
"""In levels of 255. Cells that are nearer than this look the same."""
FURTHER_LOOK = 0.3
"""A third look is at least this share as far from the others as the farthest two are."""
DOUBT = 0.45
"""A cell is doubtful when the distance to its look is this share of that to the next."""
LUMA = np.array([0.3, 0.55, 0.15], np.float32)


class Looks(NamedTuple):
    cells: Wholes
    doubtful: Mask
    blur: float
    """The spread within looks as a share of the distance between them. 0 is crisp."""


def find_looks(patches: Reals, count: int | None) -> Looks:
    faces = patches[:, :, 1:-1, 1:-1, :3].reshape(-1, (DETAIL - 2) ** 2, 3)
    distances = _distances(faces)
    models = _choose_models(distances, count)
    cells = distances[models].argmin(axis=0)
    if len(models) == 1:
        return Looks(cells, np.zeros(len(cells), np.bool_), 0.0)
    own, next_best = np.sort(distances[models], axis=0)[:2]
    ratios = own / next_best
    order = np.argsort([_liveliness(faces[cells == n]) for n in range(len(models))])
    return Looks(np.argsort(order)[cells], ratios > DOUBT, float(ratios.mean()))


def _distances(faces: Reals) -> Reals:
    """From each of a spread of cells, to every cell."""
    samples = faces.reshape(len(faces), -1)
    nearest = np.full(len(faces), np.inf, np.float32)
    rows = []
    for n in range(min(len(faces), MOST_MODELS)):
        model = (
            n * len(faces) // MOST_MODELS
            if n % 2 and len(faces) > MOST_MODELS
            else nearest.argmax()
        )
        rows.append(abs(samples - samples[model]).mean(axis=1))
        nearest = np.minimum(nearest, rows[-1])
    return np.array(rows, np.float32)


def _choose_models(distances: Reals, count: int | None) -> list[int]:
    models = [int(distances.sum(axis=1).argmin())]
    for _ in range(1, count or MAX_STATES):
        more = _add_model(distances, models)
        gaps, spread, least = _separation(distances, more)
        if gaps.min() < LEAST_DIFFERENCE:
            break
        if len(models) == 1 or count:
            if gaps.min() < 1.5 * spread:
                break
        elif least < 2 or gaps.min() < max(FURTHER_LOOK * gaps.max(), 4 * spread):
            break
        models = more
    return models


def _add_model(distances: Reals, models: list[int]) -> list[int]:
    """One more medoid, after which each in turn is replaced by the best beside the rest."""
    for turn in range(2 * len(models) + 2):
        others = models[1:] if turn else models
        costs = np.minimum(distances, distances[others].min(axis=0)).sum(axis=1)
        models = [*others, int(costs.argmin())]
    return models


def _separation(distances: Reals, models: list[int]) -> tuple[Reals, float, int]:
    near = distances[models]
    between = near[:, near.argmin(axis=1)]
    sizes = np.bincount(near.argmin(axis=0), minlength=len(models))
    return (
        between[np.triu_indices(len(models), 1)],
        float(near.min(axis=0).mean()),
        int(sizes.min()),
    )


def _liveliness(faces: Reals) -> float:
    """Lit cells tend to be bright, colourful and marked."""
    face = faces.mean(axis=0)
    luma = face @ LUMA
    return float(luma.mean() + 1.2 * np.ptp(face, axis=1).mean() + 0.8 * luma.std())
