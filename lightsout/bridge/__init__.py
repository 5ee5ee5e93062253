"""Requests from the page's worker, as JSON in and JSON out, run a slice of time at once.

A request is `{"op": ..., ...}`. Each slice ends in one of `{"result": ...}`, `{"error": ...}`,
`{"progress": ...}` (call again) or `{"needs": "numpy"}` (install it, then call again).
"""

import json
from collections.abc import Callable
from time import perf_counter
from typing import Any

from ..answer import Answer, Progress
from ..errors import PuzzleError
from ..formats.json_in import puzzle_from_json
from ..formats.json_out import Json, plain, to_json
from ..grid import circuit
from ..solver import search
from .steps import Steps, outcome_steps


def effects(puzzle: Json) -> dict[str, tuple[int, ...]]:
    """For each button, the lights it advances, by their place in reading order."""
    compiled = circuit(puzzle_from_json(puzzle).layout)
    return dict(zip(compiled.buttons, compiled.effects, strict=True))


def _solve_steps(puzzle: Json, keep_searching: bool = False) -> Steps:
    return search(puzzle_from_json(puzzle), keep_searching=keep_searching)


def _operation(name: str) -> Callable[..., object]:
    if name in ("effects", "solve"):
        return effects if name == "effects" else _solve_steps
    from .operations import OPERATIONS

    return OPERATIONS[name]


class _Job:
    def __init__(self, request: str) -> None:
        self.steps = self._perform_steps(**json.loads(request))
        self.reported: Answer | None = None

    def _perform_steps(self, op: str, **arguments: Any) -> Steps:
        return plain((yield from outcome_steps(_operation(op)(**arguments))))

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
