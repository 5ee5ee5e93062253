"""Sparser generators for the same span, and which of them share no position."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from .vectors import Mask, Space, Vector
from .work import PAUSE, Work

SPARSIFY_BUDGET = 400_000
"""Binary vector operations. Stopping early costs speed later, never correctness."""


def covered(space: Space, vectors: Iterable[Vector]) -> Mask:
    """The positions that any of the vectors uses."""
    return space.support(reduce(or_, vectors, 0))


def split(space: Space, vectors: Iterable[Vector]) -> list[list[Vector]]:
    """Sort vectors into as many groups as possible with no position in common."""
    groups: dict[Mask, list[Vector]] = {}
    used = 0
    for vector in vectors:
        mask, members = space.support(vector), []
        if mask & used:
            for other in [other for other in groups if other & mask]:
                members += groups.pop(other)
                mask |= other
        groups[mask] = [*members, vector]
        used |= mask
    return list(groups.values())


def sparsify_steps(space: Space, vectors: Iterable[Vector]) -> Work[list[Vector]]:
    """Add multiples of each vector to the others for as long as that leaves fewer entries."""
    basis = sorted(vectors, key=space.count)
    budget = SPARSIFY_BUDGET // space.cost
    settled = index = 0
    while settled < len(basis) and budget > 0:
        vector, others = basis[index], basis[:index] + basis[index + 1 :]
        sparsest = _sparsest_sum(space, vector, others)
        if sparsest == vector:
            settled, index = settled + 1, (index + 1) % len(basis)
        else:
            settled, basis[index] = 0, sparsest
        budget -= len(others) * (space.modulus - 1)
        yield PAUSE
    return sorted(filter(None, basis), key=space.count)


def _sparsest_sum(space: Space, vector: Vector, others: list[Vector]) -> Vector:
    sums, layer = [vector], [vector] * len(others)
    if space.modulus == 2:
        return min(sums + space.add_to_all(others, vector), key=int.bit_count)
    for _ in range(space.modulus - 1):
        layer = list(map(space.add, layer, others))
        sums += layer
    return min(sums, key=space.count)
