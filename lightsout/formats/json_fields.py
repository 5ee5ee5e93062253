"""Checks on the fields that more than one kind of puzzle has."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias, TypeVar

from ..errors import PuzzleError, TooFewStatesError, quote
from ..messages import Message, say
from ..puzzle import GOALS, NamedGoal
from .checks import is_whole

T = TypeVar("T", bound=str)

Fields: TypeAlias = Mapping[str, object]


def flag_field(fields: Fields, field: str) -> bool:
    if isinstance(value := fields.get(field, False), bool):
        return value
    raise PuzzleError(
        say('"{field}" must be true or false, not {value}.', field=field, value=quote(value))
    )


def choice_field(fields: Fields, field: str, choices: Sequence[T]) -> T:
    """The first choice is the default."""
    if chosen := choice(value := fields.get(field, choices[0]), choices):
        return chosen
    raise PuzzleError(
        say(
            '"{field}" must be one of {choices}; not {value}.',
            field=field,
            choices=", ".join(choices),
            value=quote(value),
        )
    )


def whole_field(value: object, field: str, low: int, high: int) -> int:
    if is_whole(number := json_number(value), low, high):
        return number
    raise PuzzleError(
        say(
            '"{field}" must be a whole number from {low} to {high}, not {value}.',
            field=field,
            low=low,
            high=high,
            value=quote(value),
        )
    )


def list_field(value: object, field: str, limit: int, least: int = 1) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise PuzzleError(
            say('"{field}" must be a list, not {value}.', field=field, value=quote(value))
        )
    if not least <= len(value) <= limit:
        raise PuzzleError(
            say(
                '"{field}" has {count, plural, one {# entry} other {# entries}}; '
                "it can have {least} to {limit, number}.",
                field=field,
                count=len(value),
                least=least,
                limit=limit,
            )
        )
    return value


def named_goal(value: object) -> NamedGoal:
    if goal := choice(value, GOALS):
        return goal
    raise PuzzleError(
        say(
            '"goal", unless it is a pattern, must be one of {goals}; not {value}.',
            goals=", ".join(GOALS),
            value=quote(value),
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


def json_number(value: object) -> object:
    """JSON has one kind of number, so 2.0 is 2."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def choice(value: object, choices: Sequence[T]) -> T | None:
    return next((each for each in choices if value == each), None)
