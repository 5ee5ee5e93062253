"""A* over positions, with whatever estimate the algebra can give."""

from collections.abc import Iterable
from heapq import heappop, heappush
from typing import Protocol, TypeAlias

from ..algebra.work import Step, Work
from .findings import Findings, Route

Child: TypeAlias = tuple[int, int, int]
"""A move, the node that it leads to, and that node's estimate."""

PAUSE_WORK = 1000


class Guide(Protocol):
    """A node is a position, with what the guide needs to estimate the presses left from there.

    Along some shortest route from one of the starts, no estimate is too high, unless that route
    is at least `ceiling` long. A node's children include every move that can still lead to a goal.
    """

    starts: list[tuple[int, int]]
    """Nodes for the first position, each with its estimate."""
    ceiling: int
    scan_work: int
    child_work: int
    """The price of looking over a node's moves, and of making and keeping one child."""

    def is_goal(self, node: int) -> bool: ...

    def nearer(self, node: int, estimate: int) -> tuple[Iterable[Child], int | None]:
        """The promising children, best last, and the least estimate of any others."""

    def farther(self, node: int, estimate: int) -> Iterable[Child]:
        """The other children, best last."""


def best_first_steps(guide: Guide, findings: Findings, budget: int, greed: float = 1) -> Work[None]:
    """With a greed of 1, nodes are taken in order of the shortest route they could lie on, so each
    gives a lower bound and the first goal is the nearest. More greed finds some route sooner.

    A node's other children are made only when their turn comes, which is seldom. When no node is
    left, every position that could lead to a goal has been seen.
    """
    came = {node: (0, 0, node) for node, _ in guide.starts}
    queue = sorted((greed * left, left, 0, node, 0, left, False) for node, left in guide.starts)
    work = due = 0
    while queue:
        least, _, _, node, made, left, is_late = heappop(queue)
        if greed == 1 and least > findings.at_least:
            findings.prove(min(int(least), guide.ceiling))
        if guide.is_goal(node):
            findings.offer(_route(came, node))
            return
        if work >= budget or findings.method:
            return
        children, rest = (guide.farther(node, left), None) if is_late else guide.nearer(node, left)
        work += guide.scan_work
        if rest is not None:
            heappush(queue, (made + 1 + greed * rest, rest, -work, node, made, left, True))
        made += 1
        for move, child, left in children:
            if child not in came or made < came[child][0]:
                came[child] = (made, move, node)
                heappush(queue, (made + greed * left, left, -work, child, made, left, False))
            work += guide.child_work
            if work >= due:
                due = work + PAUSE_WORK
                yield Step(min(1, work / budget))
    findings.ruled_out = "search"


def _route(came: dict[int, tuple[int, int, int]], node: int) -> Route:
    route = []
    while came[node][0]:
        _, move, node = came[node]
        route.append(move)
    return route[::-1]
