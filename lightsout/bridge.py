"""Requests from the page's worker, as JSON in and JSON out, run a slice of time at once.

A request is `{"op": ..., ...}`. Each slice ends in one of `{"result": ...}`, `{"error": ...}`,
`{"progress": ...}` (call again) or `{"needs": "numpy"}` (install it, then call again).
"""

import json
from collections.abc import Callable, Generator
from time import perf_counter
from typing import Any

from . import theory
from .answer import Answer, Progress
from .diagnosis import diagnose
from .errors import PuzzleError
from .formats.json_in import puzzle_from_json
from .formats.json_out import Json, plain, to_json
from .formats.reader import read_text
from .game.daily import daily
from .game.dealer import Dice, deal, with_purple
from .game.review import shortcut
from .grid import circuit
from .puzzle import solved_by
from .solver import search
from .theory.analysis import analysis

Steps = Generator[object, None, Any]


def effects(puzzle: Json) -> dict[str, tuple[int, ...]]:
    """For each button, the lights it advances, by their place in reading order."""
    compiled = circuit(puzzle_from_json(puzzle).layout)
    return dict(zip(compiled.buttons, compiled.effects, strict=True))


def _solve(puzzle: Json, keep_searching: bool = False) -> Steps:
    return search(puzzle_from_json(puzzle), keep_searching=keep_searching)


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
        results[key] = yield from _outcome(_STUDIES[name](puzzle_from_json(puzzle), *arguments))
        yield None
    return results


def _outcome(value: object) -> Steps:
    return (yield from value) if isinstance(value, Generator) else value


_STUDIES: dict[str, Callable[..., object]] = {
    "analyze": analysis,
    "solve": search,
    **{name: getattr(theory, name) for name in theory.__all__},
}

_OPERATIONS: dict[str, Callable[..., object]] = {
    "effects": effects,
    "solve": _solve,
    "diagnose": lambda puzzle: diagnose(puzzle_from_json(puzzle)),
    "read": lambda text, states, on=None: read_text(text, {"states": states}, on),
    "deal": _deal,
    "daily": daily,
    "shortcut": lambda puzzle, presses: shortcut(puzzle_from_json(puzzle), presses),
    "study": _study,
}


class _Job:
    def __init__(self, request: str) -> None:
        self.steps = self._perform(**json.loads(request))
        self.reported: Answer | None = None

    def _perform(self, op: str, **arguments: Any) -> Steps:
        return plain((yield from _outcome(_OPERATIONS[op](**arguments))))

    def run(self, seconds: float) -> Json:
        deadline = perf_counter() + seconds
        try:
            while True:
                step = next(self.steps)
                if perf_counter() >= deadline:
                    return {"progress": self._progress(step)}
        except StopIteration as end:
            return {"result": end.value}
        except PuzzleError as error:
            return {"error": {"message": str(error), **vars(error)}}
        except ModuleNotFoundError as error:
            if error.name != "numpy":
                raise
            return {"needs": "numpy"}

    def _progress(self, step: object) -> Json:
        if not isinstance(step, Progress) or step.best is None:
            return {}
        if step.best is self.reported:
            return {"done": step.done}
        self.reported = step.best
        return {"done": step.done, "best": to_json(step.best)}


_jobs: dict[int, _Job] = {}


def advance(number: int, request: str, seconds: float) -> str:
    """Begin or continue a numbered request."""
    job = _jobs.pop(number, None) or _Job(request)
    reply = job.run(seconds)
    if "progress" in reply:
        _jobs[number] = job
    return json.dumps(reply, separators=(",", ":"))


def cancel(number: int) -> None:
    _jobs.pop(number, None)
