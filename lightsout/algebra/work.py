"""Long work is a generator: it yields now and then so that its caller can report or give up."""

from collections.abc import Callable, Generator, Hashable
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeAlias, TypeVar

from .vectors import Vector

T = TypeVar("T")
P = ParamSpec("P")

CACHE_ENTRIES = 16


class Step(NamedTuple):
    """A pause in the work. A search adds the share it has covered and its best vector so far."""

    done: float = 0.0
    best: Vector | None = None


PAUSE = Step()

Work: TypeAlias = Generator[Step, None, T]

_results: dict[Hashable, Any] = {}


def finish(work: Generator[object, None, T]) -> T:
    """Run work to its end and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def remembered(work: Callable[P, Work[T]]) -> Callable[P, Work[T]]:
    """Like `lru_cache`, for generators. Work that is abandoned leaves nothing behind."""

    @wraps(work)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Work[T]:
        key = (work, args, tuple(kwargs.items()))
        result: T | None = _results.pop(key, None)
        if result is None:
            result = yield from work(*args, **kwargs)
        _results[key] = result
        for oldest in list(_results)[:-CACHE_ENTRIES]:
            _results.pop(oldest, None)
        return result

    return recall
