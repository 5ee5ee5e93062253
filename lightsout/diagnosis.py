"""An impossible board was usually entered wrongly. Find the small changes that would solve it."""

from dataclasses import replace
from typing import NamedTuple

from .algebra.certificate import repairs_steps
from .algebra.system import eliminate_steps
from .algebra.work import Work
from .grid import Grid, circuit
from .puzzle import GOALS, NamedGoal, Puzzle, press_matrix
from .solver import first_solutions, obstacle


class Diagnosis(NamedTuple):
    lights: list[str]
    """Changing any one of these lights makes the puzzle solvable."""
    goals: list[NamedGoal]
    """The other goals that can be reached."""
    other_edges: bool
    """Whether it is solvable with `wrap` the other way."""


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
