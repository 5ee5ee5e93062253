"""Among routes of one length, one that seldom changes button. A run is one move, repeated."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from ..algebra.work import PAUSE, Work
from .findings import Route
from .sliders import Sliders

Advance: TypeAlias = Callable[[int, int, int], int | None]
"""From a node, a move and the presses then left: the next node, if it may lie on such a route."""

WIDTH = 12
BEAM_BUDGET = 2000


class _Run(NamedTuple):
    score: int
    left: int
    node: int
    move: int


def beam_steps(
    start: int, length: int, moves: Sequence[int], advance: Advance, score: Callable[[int], int]
) -> Work[Route | None]:
    """Go a run at a time, from the few nodes with the lowest `score` plus presses left.

    When all those are dead ends, the next best are tried. None if that finds nothing in time.
    """
    came: dict[int, _Run] = {}
    ends = {start: _Run(0, length, start, 0)}
    levels = [[ends[start]]]
    width = max(1, min(WIDTH, 20_000 // (length * len(moves) or 1) + 1))
    for _ in range(length + BEAM_BUDGET // width):
        beam, found = levels[-1][:width], []
        del levels[-1][:width]
        for before in beam:
            for move in moves:
                node, left = before.node, before.left
                while left and (after := advance(node, move, left - 1)) is not None:
                    node, left = after, left - 1
                    if node not in came:
                        came[node] = before
                        found.append(run := _Run(left + score(node), left, node, move))
                        if not left:
                            return list(_iter_back(came, run))[::-1]
        levels.append(sorted(found))
        while levels and not levels[-1]:
            levels.pop()
        if not levels:
            break
        yield PAUSE
    return None


def _iter_back(came: dict[int, _Run], run: _Run) -> Iterator[int]:
    while before := came.get(run.node):
        yield from [run.move] * (before.left - run.left)
        run = before


def arrange_steps(sliders: Sliders, counts: Mapping[int, int]) -> Work[Route | None]:
    """An order for exactly these moves, each as often as is said.

    Above its position, a node has how often each move is still to be made, with a guard bit.
    """
    guard = 1 << max(counts.values()).bit_length()
    places = {move: sliders.bits + i * guard.bit_length() for i, move in enumerate(counts)}
    ones = sum(1 << place for place in places.values())
    guards = sliders.guards | guard * ones
    deltas = {move: sliders.deltas[move] - (1 << place) for move, place in places.items()}

    def advance(node: int, move: int, _: int) -> int | None:
        moved = node + deltas[move]
        return moved if moved & guards == guards else None

    def unfinished(node: int) -> int:
        return 2 * (node - ones & guards).bit_count()

    start = sliders.start + sum(guard + counts[move] << place for move, place in places.items())
    return beam_steps(start, sum(counts.values()), list(counts), advance, unfinished)


def runs(route: Route) -> int:
    return sum(1 for _ in groupby(route))
