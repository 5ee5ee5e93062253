"""A puzzle is often entered wrongly. Find the small changes that would explain what was seen."""

from dataclasses import replace
from typing import NamedTuple

from . import limits
from .algebra.certificate import repairs_steps
from .algebra.system import eliminate_steps
from .algebra.work import Work
from .grid import RULES, Grid, Rule, circuit
from .puzzle import GOALS, NamedGoal, Puzzle, press_matrix
from .solver import first_solutions, obstacle


class Diagnosis(NamedTuple):
    lights: list[str]
    """Changing any one of these lights makes the puzzle solvable."""
    goals: list[NamedGoal]
    """The other goals that can be reached."""
    other_edges: bool
    """Whether it is solvable with `wrap` the other way."""


class Fit(NamedTuple):
    rule: Rule
    wrap: bool


def diagnose_steps(puzzle: Puzzle) -> Work[Diagnosis]:
    names = circuit(puzzle.layout).lights
    lights = [names[light] for light in (yield from repairs_steps(*obstacle(puzzle)))]
    goals: list[NamedGoal] = []
    for goal in GOALS:
        # "same" is news only when it is reached at a value between off and on.
        if not (goal == "same" and goals) and (
            yield from solvable_steps(replace(puzzle, goal=goal))
        ):
            goals.append(goal)
    other_edges = False
    if isinstance(grid := puzzle.layout, Grid):
        flipped = replace(puzzle, layout=replace(grid, wrap=not grid.wrap))
        other_edges = yield from solvable_steps(flipped)
    return Diagnosis(lights, goals, other_edges)


def solvable_steps(puzzle: Puzzle) -> Work[bool]:
    system = yield from eliminate_steps(press_matrix(puzzle))
    return bool(first_solutions(puzzle, system))


def fitting_rules(puzzle: Puzzle) -> list[Fit]:
    """The rules that give each cell wired to a list just that list, with the same edges if any do.

    >>> from lightsout import read
    >>> fitting_rules(read({"board": ["00", "00"], "wiring": {"A1": ["A1", "B2"]}}))
    [Fit(rule='x', wrap=False)]
    """
    if not isinstance(grid := puzzle.layout, Grid):
        return []
    cells = set(grid.cells())
    recorded = [
        (cell, sorted(seen)) for cell, seen in grid.wiring if isinstance(seen, tuple) and seen
    ]
    allows_lines = max(grid.rows, grid.columns) <= limits.MAX_DENSE_SIDE

    def fits(rule: Rule, wrap: bool) -> bool:
        other = replace(grid, wrap=wrap)
        return all(sorted(other.reach(cell, rule) & cells) == seen for cell, seen in recorded)

    rules = [rule for rule in RULES if rule != "lines" or allows_lines]
    same, other = (
        [Fit(rule, wrap) for rule in rules if fits(rule, wrap)]
        for wrap in (grid.wrap, not grid.wrap)
    )
    return same or other
