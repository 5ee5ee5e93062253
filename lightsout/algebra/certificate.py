"""Why a target cannot be reached.

An invariant is a vector `y` with `y @ matrix = 0`. Modulo any number, a target has a solution
exactly when `y @ target = 0` for every invariant, so one that fails this is a proof.
"""

from functools import partial
from itertools import compress

from .sparse import sparsify_steps, split
from .system import Matrix, eliminate_steps
from .vectors import Vector, combinations, modulo
from .work import Work, map_steps

LISTABLE = 4096
"""Up to this many invariants are all compared, so the proof is the smallest there is."""


def refute_steps(matrix: Matrix, target: Vector) -> Work[Vector]:
    """An invariant with few entries that rules out a target which has no solution."""
    space = modulo(matrix.modulus)
    invariants = (yield from eliminate_steps(matrix.transposed())).nullspace
    if combinations(invariants) * space.cost <= LISTABLE:
        candidates = space.span(invariants)
    else:
        candidates = []
        for part in split(space, [axis.vector for axis in invariants]):
            candidates += yield from sparsify_steps(space, part)
    proofs = compress(candidates, (yield from map_steps(partial(space.dot, target), candidates)))
    return min(proofs, key=lambda proof: (space.count(proof), space.weight(proof), proof))


def repairs_steps(matrix: Matrix, target: Vector) -> Work[list[int]]:
    """The positions where changing that one entry gives the target a solution."""
    space, modulus = modulo(matrix.modulus), matrix.modulus
    invariants = [
        axis.vector for axis in (yield from eliminate_steps(matrix.transposed())).nullspace
    ]
    errors = space.pack((yield from map_steps(partial(space.dot, target), invariants)))
    rows = yield from map_steps(partial(space.unpack, length=matrix.height), invariants)
    entries = b"".join(rows)

    def mends(position: int) -> bool:
        column = space.pack(entries[position :: matrix.height])
        return any(not space.add(errors, column, change) for change in range(1, modulus))

    mended = yield from map_steps(mends, range(matrix.height))
    return [position for position, is_mended in enumerate(mended) if is_mended]
