"""The requests other than a solve. They are imported when first asked for."""

from collections.abc import Callable
from typing import Any

from .. import theory
from ..diagnosis import diagnose_steps
from ..formats.json_in import puzzle_from_json
from ..formats.json_out import Json
from ..formats.reader import read_text
from ..game.daily import daily_steps
from ..game.dealer import Dice, deal_steps, with_purple_steps
from ..game.review import shortcut_steps
from ..puzzle import solved_by
from ..solver import search
from ..theory.analysis import analyze_steps
from .steps import Steps, outcome_steps


def _deal_steps(puzzle: Json, par: int, seed: int, symmetric: bool, purple: int) -> Steps:
    """With no par, the practice board: the goal, with its purple lights."""
    blank = puzzle_from_json(puzzle)
    if par:
        return (yield from deal_steps(blank, par, seed, symmetric, purple))
    return solved_by((yield from with_purple_steps(blank, purple, Dice(seed))) or blank, 0)


def _study_steps(calls: dict[str, list[Any]]) -> Steps:
    """Several calls for a lesson, each a function's name, a puzzle and any more arguments."""
    results = {}
    for key, (name, puzzle, *arguments) in calls.items():
        results[key] = yield from outcome_steps(
            _STUDIES[name](puzzle_from_json(puzzle), *arguments)
        )
        yield None
    return results


_STUDIES: dict[str, Callable[..., object]] = {
    "analyze": analyze_steps,
    "solve": search,
    **{name: getattr(theory, name) for name in theory.__all__},
}

OPERATIONS: dict[str, Callable[..., object]] = {
    "diagnose": lambda puzzle: diagnose_steps(puzzle_from_json(puzzle)),
    "read": lambda text, states, on=None: read_text(text, {"states": states}, on),
    "deal": _deal_steps,
    "daily": daily_steps,
    "shortcut": lambda puzzle, presses: shortcut_steps(puzzle_from_json(puzzle), presses),
    "study": _study_steps,
}
