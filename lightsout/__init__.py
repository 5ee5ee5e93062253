"""The provably shortest presses for any toggle puzzle, or a proof that none exist.

>>> answer = solve(read(".#..#/.####/#..##/.#.##/.#..."))
>>> answer.status, answer.presses
('shortest', ('B2', 'E2', 'A3', 'D4', 'A5', 'B5', 'C5'))

The names in `__all__` are the public interface. Other modules may change.
"""

from .answer import Answer, Progress
from .errors import AmbiguousSymbolsError, PuzzleError, TooFewStatesError
from .formats.json_out import to_json
from .formats.reader import read
from .puzzle import Puzzle
from .solver import search, solve

__version__ = "1.0.0"

__all__ = [
    "AmbiguousSymbolsError",
    "Answer",
    "Progress",
    "Puzzle",
    "PuzzleError",
    "TooFewStatesError",
    "read",
    "search",
    "solve",
    "to_json",
]
