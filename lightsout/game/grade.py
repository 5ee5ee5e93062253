"""What a board that came from elsewhere is worth as a game."""

from typing import NamedTuple

from ..algebra.work import Steps, Work
from ..answer import Status
from ..puzzle import Puzzle
from ..solver import search
from .daily import daily_steps


class Grade(NamedTuple):
    status: Status
    par: int
    """The number of presses in the solver's answer, which is 0 if it is impossible or undecided."""
    day: int | None
    """The day whose daily puzzle this is, if that is within a day of today."""


def grade_steps(puzzle: Puzzle, today: int) -> Steps[Grade]:
    answer = yield from search(puzzle)
    day = yield from _day_steps(puzzle, today)
    return Grade(answer.status, len(answer.presses), day)


def _day_steps(puzzle: Puzzle, today: int) -> Work[int | None]:
    """Whoever shared the board may be in a time zone that is a day ahead or behind."""
    for day in (today, today - 1, today + 1):
        if (yield from daily_steps(day)).puzzle == puzzle:
            return day
    return None
