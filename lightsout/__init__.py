"""The provably shortest presses for any toggle puzzle, or a proof that none exist.

>>> answer = solve(read(".#..#/.####/#..##/.#.##/.#..."))
>>> answer.status, answer.presses
('shortest', ('B2', 'E2', 'A3', 'D4', 'A5', 'B5', 'C5'))

The public interface is the names in `__all__`, here and in `lightsout.theory`.
"""

from .answer import Answer, Progress
from .errors import AmbiguousSymbolsError, PuzzleError, TooFewStatesError
from .formats.json_out import to_json
from .formats.reader import read
from .game.dealer import generate
from .puzzle import Puzzle
from .solver import search, solve
from .theory.analysis import Analysis, analyze

__version__ = "1.0.0"

__all__ = [
    "AmbiguousSymbolsError",
    "Analysis",
    "Answer",
    "Progress",
    "Puzzle",
    "PuzzleError",
    "TooFewStatesError",
    "analyze",
    "generate",
    "read",
    "search",
    "solve",
    "to_json",
]
