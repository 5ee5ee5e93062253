"""Solving by hand: chase the lights down, look up the bottom row, and chase again."""

from dataclasses import replace
from typing import NamedTuple

from ..algebra.system import Matrix, eliminate
from ..algebra.vectors import Axis, Vector, modulo
from ..algebra.work import finish
from ..errors import PuzzleError
from ..grid import Grid
from ..messages import say
from ..puzzle import Puzzle, goal_boards, press_names
from .cycles import Cells, differing, light_names, two_states

LISTED_RANK = 5
"""A table of up to 2^5 - 1 lines is given whole."""


class Chase(NamedTuple):
    rows: list[Cells]
    """The presses in the second row, the third, and so on."""
    left: Cells
    """The cells of the bottom row that still differ from the goal."""
    top: Cells | None
    """The presses in the top row after which a second chase finishes. None if impossible."""


class ChaseTable(NamedTuple):
    lines: list[tuple[Cells, Cells]]
    """What is left in the bottom row, and what to press in the top row."""
    complete: bool
    """If not, every other solvable bottom row is a sum of these, and so are its presses."""


@two_states
def chase(puzzle: Puzzle) -> Chase:
    """Press below each wrong light, row by row.

    >>> from lightsout import read
    >>> chase(read("#../.../..."))
    Chase(rows=[('A2',), ('A3', 'B3')], left=('A3', 'C3'), top=('A1', 'C1'))
    """
    rows, left = _chase(puzzle)
    top = finish(eliminate(_top_to_bottom(puzzle))).solve(left)
    return Chase(rows, light_names(puzzle, left), None if top is None else press_names(puzzle, top))


@two_states
def chase_table(puzzle: Puzzle) -> ChaseTable:
    """For each bottom row that a solvable board can leave, the presses for the top row."""
    system = finish(eliminate(_top_to_bottom(puzzle)))
    width = len(system.matrix.columns)
    bottoms = [row >> width for row in system.rows.rows.values() if row >> width]
    complete = len(bottoms) <= LISTED_RANK
    if complete:
        bottoms = modulo(2).span(Axis(bottom, 2) for bottom in bottoms)[1:]
    else:
        bottoms = _reduced(bottoms)
    lines = [
        (light_names(puzzle, bottom), press_names(puzzle, system.solve(bottom) or 0))
        for bottom in sorted(bottoms)
    ]
    return ChaseTable(sorted(lines) if complete else lines, complete)


def _reduced(rows: list[Vector]) -> list[Vector]:
    """Clear each row's last cell from the others, so that a reader can see which lines to add."""
    rows = sorted(rows)
    for index in range(len(rows)):
        rows[index + 1 :] = [min(row, row ^ rows[index]) for row in rows[index + 1 :]]
    return rows


def _grid(puzzle: Puzzle) -> Grid:
    grid = puzzle.layout
    plain = isinstance(grid, Grid) and not (grid.wrap or grid.holes or grid.wiring)
    if not (isinstance(grid, Grid) and plain and grid.rule in ("plus", "neighbors")):
        raise PuzzleError(
            say(
                "Chasing does not apply here. It needs the plus or neighbors rule, "
                "on a whole grid whose edges stop."
            )
        )
    return grid


def _chase(puzzle: Puzzle) -> tuple[list[Cells], Vector]:
    grid, rows = _grid(puzzle), []
    for row in range(grid.rows - 1):
        wrong = differing(puzzle) & ((1 << grid.columns) - 1) << row * grid.columns
        rows.append(press_names(puzzle, wrong << grid.columns))
        puzzle = puzzle.press(*rows[-1])
    return rows, differing(puzzle)


def _top_to_bottom(puzzle: Puzzle) -> Matrix:
    """For each cell of the top row, what pressing it and chasing leaves in the bottom row."""
    solved, count = replace(puzzle, lights=goal_boards(puzzle)[0]), len(puzzle.lights)
    pressed = (solved.press(*press_names(puzzle, 1 << top)) for top in range(_grid(puzzle).columns))
    lefts = [_chase(board)[1] for board in pressed]
    return Matrix(
        2, count, tuple(tuple(i for i in range(count) if left >> i & 1) for left in lefts)
    )
