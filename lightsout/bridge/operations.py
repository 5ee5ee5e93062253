"""The requests other than a solve. They are imported when first asked for."""

from collections.abc import Callable
from typing import Any

from .. import theory
from ..diagnosis import diagnose
from ..formats.json_in import puzzle_from_json
from ..formats.json_out import Json
from ..formats.reader import read_text
from ..game.daily import daily
from ..game.dealer import Dice, deal, with_purple
from ..game.review import shortcut
from ..puzzle import solved_by
from ..solver import search
from ..theory.analysis import analysis
from .steps import Steps, outcome


def _deal(puzzle: Json, par: int, seed: int, symmetric: bool, purple: int) -> Steps:
    """With no par, the practice board: the goal, with its purple lights."""
    blank = puzzle_from_json(puzzle)
    if par:
        return (yield from deal(blank, par, seed, symmetric, purple))
    return solved_by(with_purple(blank, purple, Dice(seed)) or blank, 0)


def _study(calls: dict[str, list[Any]]) -> Steps:
    """Several calls for a lesson, each a function's name, a puzzle and any more arguments."""
    results = {}
    for key, (name, puzzle, *arguments) in calls.items():
        results[key] = yield from outcome(_STUDIES[name](puzzle_from_json(puzzle), *arguments))
        yield None
    return results


_STUDIES: dict[str, Callable[..., object]] = {
    "analyze": analysis,
    "solve": search,
    **{name: getattr(theory, name) for name in theory.__all__},
}

OPERATIONS: dict[str, Callable[..., object]] = {
    "diagnose": lambda puzzle: diagnose(puzzle_from_json(puzzle)),
    "read": lambda text, states, on=None: read_text(text, {"states": states}, on),
    "deal": _deal,
    "daily": daily,
    "shortcut": lambda puzzle, presses: shortcut(puzzle_from_json(puzzle), presses),
    "study": _study,
}
