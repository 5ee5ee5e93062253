"""Carry out the plan for one part, exactly: on ints when it is small, else on numpy tables."""

from collections.abc import Iterator
from operator import add

from .plan import Group, Part
from .vectors import Space, Vector, combinations
from .work import Step, Work

INT_BUDGET = 100_000
"""Up to this many binary vector operations are quicker than importing numpy."""


def scan_steps(space: Space, part: Part, start: Vector) -> Work[Vector]:
    """The lightest of `start` plus any combination of the part's axes; the first, in a tie."""
    if fits_ints(space, part):
        blocks = iter_int_blocks(space, part, start)
    else:
        from .tables import iter_table_blocks

        blocks = iter_table_blocks(space, part, start)
    best, lightest = start, space.weight(start)
    for done, weight, vector in blocks:
        if weight < lightest:
            best, lightest = _settle(space, part, vector), weight
        yield Step(done, best)
    return best


def fits_ints(space: Space, part: Part) -> bool:
    outer = combinations(part.outer)
    operations = 0
    for group in part.groups:
        distinct = min(outer, space.modulus ** space.count(group.mask))
        operations += outer + distinct * combinations(group.axes)
    return operations * space.cost <= INT_BUDGET


def iter_int_blocks(space: Space, part: Part, start: Vector) -> Iterator[tuple[float, int, Vector]]:
    """One block: its share of the scan, its best weight, and the outer combination that has it."""
    outer = space.span(part.outer, start)
    totals = [0] * len(outer)
    for group in part.groups:
        options = space.span(group.axes)
        pieces = [vector & group.mask for vector in outer]
        best = {p: min(space.weights(space.add_to_all(options, p))) for p in set(pieces)}
        totals = list(map(add, totals, map(best.__getitem__, pieces)))
    lightest = min(totals)
    yield 1.0, lightest, outer[totals.index(lightest)]


def _settle(space: Space, part: Part, vector: Vector) -> Vector:
    """Let each group take its best option."""
    return sum(_best_option(space, group, vector) for group in part.groups)


def _best_option(space: Space, group: Group, vector: Vector) -> Vector:
    options = space.span(group.axes, vector & group.mask)
    weights = list(space.weights(options))
    return options[weights.index(min(weights))]
