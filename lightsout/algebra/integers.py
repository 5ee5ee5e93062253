"""`matrix @ x = target` in whole numbers, with no modulus."""

from collections.abc import Mapping, Sequence
from math import gcd
from typing import Literal, TypeAlias

from .work import PAUSE, Work

Row: TypeAlias = dict[int, int]
"""The entries that are not zero, by column."""

Outcome: TypeAlias = list[int] | Literal["none", "unknown"]

INTEGER_BUDGET = 300_000
"""Entries combined, counting a long one as several: half a second in a browser."""


def whole_solution_steps(
    columns: Sequence[Mapping[int, int]], target: Sequence[int], budget: int = INTEGER_BUDGET
) -> Work[Outcome]:
    """The only solution, or "none". It is "unknown" if the columns are dependent and fractions
    could solve it, or if the budget ends.

    >>> from .work import finish
    >>> [finish(whole_solution_steps([{0: 1, 1: 1}, {0: 1, 1: -1}], t)) for t in ([1, 3], [1, 2])]
    [[2, -1], 'none']
    """
    width = len(columns)
    rows = [{width: value} if value else {} for value in target]
    for index, column in enumerate(columns):
        for row, entry in column.items():
            rows[row][index] = entry
    pivots: dict[int, Row] = {}
    for equation in rows:
        rest = equation
        while rest and (pivot := pivots.setdefault(first := min(rest), rest)) is not rest:
            budget -= (len(rest) + len(pivot)) * (1 + pivot[first].bit_length() // 128)
            if budget < 0:
                return "unknown"
            rest = _cleared(rest, pivot, first)
        if width in pivots:
            return "none"
        yield PAUSE
    return _substitute(pivots) if len(pivots) == width else "unknown"


def _cleared(row: Row, pivot: Row, column: int) -> Row:
    a, b = pivot[column], row[column]
    mixed = {i: n for i in row | pivot if (n := a * row.get(i, 0) - b * pivot.get(i, 0))}
    divisor = gcd(*mixed.values())
    return {i: n // divisor for i, n in mixed.items()} if divisor > 1 else mixed


def _substitute(pivots: dict[int, Row]) -> Outcome:
    """The right-hand side is one more column, whose unknown is -1."""
    values = [0] * len(pivots) + [-1]
    for column, row in sorted(pivots.items(), reverse=True):
        values[column], rest = divmod(-sum(n * values[i] for i, n in row.items()), row[column])
        if rest:
            return "none"
    return values[:-1]
