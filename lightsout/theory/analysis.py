"""What is true of every board of one layout."""

from dataclasses import dataclass

from ..algebra.census import census_steps
from ..algebra.system import eliminate_steps
from ..algebra.work import Work
from ..puzzle import Puzzle, par_matrix, press_matrix, solved_by
from .blocking import blocking


@dataclass(frozen=True, kw_only=True)
class Analysis:
    rank: int | None
    nullity: int | None
    """Rank and nullity are given when the number of states is prime."""
    boards: int
    solvable: int
    bound: int
    """No solvable board needs more presses than this."""
    worst_case: int | None = None
    by_presses: tuple[int, ...] | None = None
    """How many boards have par 0, 1, 2, ..."""
    hardest: Puzzle | None = None
    """The last three are given only where they are exact."""


def analyze_steps(puzzle: Puzzle) -> Work[Analysis]:
    """Count the boards of a puzzle's layout by their par. Its own lights play no part.

    >>> from lightsout import read
    >>> analyze(read("..../..../..../....")).by_presses
    (1, 16, 120, 560, 1387, 1440, 540, 32)
    """
    system = yield from eliminate_steps(press_matrix(puzzle))
    relative = yield from eliminate_steps(par_matrix(puzzle))
    bound, counts, heaviest = yield from census_steps(relative)
    copies = puzzle.states if puzzle.goal == "same" else 1
    return Analysis(
        rank=system.rank,
        nullity=system.nullity,
        boards=puzzle.states ** len(puzzle.lights),
        solvable=relative.reachable * copies,
        bound=bound,
        worst_case=bound if counts else None,
        by_presses=tuple(count * copies for count in counts) if counts else None,
        hardest=solved_by(puzzle, heaviest) if counts else None,
    )


analyze = blocking(analyze_steps)
