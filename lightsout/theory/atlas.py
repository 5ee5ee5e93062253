"""Nullity by size."""

from dataclasses import replace

from ..algebra.system import eliminate
from ..algebra.work import finish
from ..errors import PuzzleError
from ..grid import Grid
from ..messages import say
from ..puzzle import Puzzle, press_matrix
from .cycles import two_states


@two_states
def nullities(puzzle: Puzzle) -> list[int]:
    """The nullity for a puzzle's rows, rule and edges, at each width from 1 up to its own.

    >>> from lightsout import read
    >>> nullities(read("...../...../...../...../....."))
    [1, 1, 3, 0, 2]
    """
    if not isinstance(grid := puzzle.layout, Grid):
        raise PuzzleError(say("Only a grid has rows and columns."))
    grids = [Grid(grid.rows, width, grid.rule, grid.wrap) for width in range(1, grid.columns + 1)]
    boards = (replace(puzzle, layout=g, lights=(0,) * (g.rows * g.columns)) for g in grids)
    return [len(finish(eliminate(press_matrix(board))).nullspace) for board in boards]
