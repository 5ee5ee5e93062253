"""One puzzle for each date."""

from typing import NamedTuple

from ..algebra.work import Work
from ..grid import Grid
from ..puzzle import Puzzle
from .dealer import deal_steps

_PARS = (6, 7, 8, 9, 10, 11, 12)


class Daily(NamedTuple):
    puzzle: Puzzle
    par: int


def daily_steps(day: int) -> Work[Daily]:
    """The board and par for a count of days since 1 January 1970. Par rises from Monday."""
    par = _PARS[(day + 3) % 7]
    board = yield from deal_steps(Puzzle(Grid(5, 5), (0,) * 25), par, day, day % 2 == 0, 0)
    return Daily(board, par)
