"""Checks on input that are the same whatever form it came in."""

import re
from itertools import accumulate
from typing import TypeGuard

from .. import limits
from ..errors import PuzzleError, TooFewStatesError
from ..messages import Message, say


def check_nesting(text: str) -> None:
    steps = (1 if bracket in "[{(" else -1 for bracket in re.findall(r"[][{}()]", text))
    if any(depth > limits.MAX_NESTING for depth in accumulate(steps)):
        raise PuzzleError(
            say("Brackets are nested more than {limit} deep.", limit=limits.MAX_NESTING)
        )


def is_whole(value: object, low: int, high: int) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool) and low <= value <= high


def check_size(rows: int, columns: int) -> None:
    if not 1 <= rows <= limits.MAX_SIDE:
        raise PuzzleError(
            say(
                "The board has {count, plural, one {# row} other {# rows}}; "
                "it can have 1 to {limit}.",
                count=rows,
                limit=limits.MAX_SIDE,
            )
        )
    if not 1 <= columns <= limits.MAX_SIDE:
        raise PuzzleError(
            say(
                "The board has {count, plural, one {# column} other {# columns}}; "
                "it can have 1 to {limit}.",
                count=columns,
                limit=limits.MAX_SIDE,
            )
        )


def too_few_states(problem: Message, digit: int, *, has_zero: bool) -> TooFewStatesError:
    """With no 0 the digits may count from 1, and more states would solve another puzzle."""
    if not has_zero:
        problem = say(
            "{problem} If yours go from 1 to {digit}, take 1 from each and use {digit} states.",
            problem=problem,
            digit=digit,
        )
    return TooFewStatesError(problem, needed=digit + 1)
