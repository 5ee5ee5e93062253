"""The lightest solution of a system: choose the methods, and keep to a fixed amount of work."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias

from .depth import meet_steps
from .local import improve_steps
from .plan import Part, plan_steps
from .scan import scan_steps
from .system import System
from .vectors import Vector, combinations
from .work import Step, Work

Method: TypeAlias = Literal["enumeration", "parts", "depth"]

FEW = 64
"""Up to this many solutions are simply listed."""

DEFAULT_WORK = 1 << 30
"""In the units of `Part.work`: about half a second in a browser."""

REACHABLE_WORK = 1 << 45
"""Some hours. A longer search is not begun."""


@dataclass(frozen=True)
class Lightest:
    vector: Vector
    solutions: int
    method: Method | None
    """How the vector is known to be lightest, if it is."""
    weights: tuple[int, ...] | None = None
    """The weight of every solution, when there are few."""
    within_reach: bool = True


def lightest_steps(system: System, starts: dict[Vector, Vector]) -> Work[Lightest]:
    """The best that the default work finds. `starts` maps each allowed target to a solution."""
    space = system.space
    solutions = len(starts) * combinations(system.nullspace)
    if solutions <= FEW or not system.nullspace:
        every = [v for start in starts.values() for v in space.span(system.nullspace, start)]
        weights = tuple(sorted(space.weights(every)))
        return Lightest(min(every, key=space.weight), solutions, "enumeration", weights)

    parts = yield from plan_steps(space, system.nullspace)
    easy, hard = _afford(parts, DEFAULT_WORK // len(starts))
    found = []
    for vector in starts.values():
        for part in easy:
            vector = yield from _within_steps(part, vector, partial(scan_steps, space, part))
        for part in hard:
            local = partial(improve_steps, space, part.basis, share=1 / (len(hard) * len(starts)))
            vector = yield from _within_steps(part, vector, local)
        found.append(vector)
    best = min(found, key=space.weight)
    if not hard:
        return Lightest(best, solutions, _method(parts))
    if (met := (yield from meet_steps(system, list(starts), best))) is not None:
        return Lightest(met, solutions, "depth")
    within_reach = not _afford(parts, REACHABLE_WORK // len(starts))[1]
    return Lightest(best, solutions, None, within_reach=within_reach)


def exhaust_steps(system: System, starts: dict[Vector, Vector], known: Lightest) -> Work[Lightest]:
    """Scan every part, however long it takes. Each step holds the best solution so far."""
    space, best = system.space, known.vector
    parts = yield from plan_steps(space, system.nullspace)
    total, spent = len(starts) * sum(part.work for part in parts), 0
    for vector in starts.values():
        # Begin from the best solution where it is in this coset, so the other parts are good.
        if not system.rows.reduce(space.add(vector, best, -1)):
            vector = best
        for part in parts:
            rest = vector & ~part.mask
            for done, piece in scan_steps(space, part, vector & part.mask):
                vector = rest | (piece or 0)
                best = min(best, vector, key=space.weight)
                yield Step((spent + done * part.work) / total, best)
            spent += part.work
    return Lightest(best, known.solutions, _method(parts))


def _afford(parts: list[Part], work: int) -> tuple[list[Part], list[Part]]:
    """The cheapest parts that fit in `work` together, and the others."""
    for index, part in enumerate(parts):
        work -= part.work
        if work < 0:
            return parts[:index], parts[index:]
    return parts, []


def _within_steps(
    part: Part, vector: Vector, search: Callable[[Vector], Work[Vector]]
) -> Work[Vector]:
    """Run a search on one part's positions, and leave the others as they are."""
    piece = yield from search(vector & part.mask)
    return vector & ~part.mask | piece


def _method(parts: list[Part]) -> Method:
    return "parts" if len(parts) > 1 or parts[0].conditioned else "enumeration"
