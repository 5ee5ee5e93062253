"""`matrix @ x = target` in whole numbers, with no modulus. A weight is a sum of sizes."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, count, product
from math import gcd
from typing import NamedTuple, TypeAlias

from .work import PAUSE, Work

Row: TypeAlias = dict[int, int]
"""The entries that are not zero, by column. The right-hand side is one more column."""


class Whole(NamedTuple):
    lightest: list[int] | None = None
    """The lightest solution that was found."""
    at_least: int = 0
    """No solution is lighter."""
    is_only: bool = False


def whole_solution_steps(
    columns: Sequence[Mapping[int, int]], target: Sequence[int], budget: int, *, signed: bool
) -> Work[Whole | None]:
    """None if there is proven to be no solution. Unless `signed`, none may have a negative entry.

    The budget counts entries, in elimination and again in the search among solutions.

    >>> from .work import finish
    >>> finish(whole_solution_steps([{0: 1, 1: 1}, {0: 1, 1: -1}], [1, 3], 99, signed=True))
    Whole(lightest=[2, -1], at_least=3, is_only=True)
    """
    width = len(columns)
    rows = [{width: value} if value else {} for value in target]
    for index, column in enumerate(columns):
        for row, entry in column.items():
            rows[row][index] = entry
    if (pivots := (yield from _eliminate_steps(rows, budget))) is None:
        return Whole()
    if width in pivots:
        return None
    if len(pivots) < width:
        return (yield from _search_steps(pivots, width, budget, signed))
    only = _completed(pivots, [0] * width, signed)
    return Whole(only, sum(map(abs, only)), is_only=True) if only else None


def _eliminate_steps(rows: list[Row], budget: int) -> Work[dict[int, Row] | None]:
    """Rows by their first column, from the last. None if the budget ends."""
    pivots: dict[int, Row] = {}
    for row in rows:
        rest = row
        while rest and (pivot := pivots.setdefault(first := min(rest), rest)) is not rest:
            budget -= (len(rest) + len(pivot)) * (1 + pivot[first].bit_length() // 128)
            if budget < 0:
                return None
            rest = _cleared(rest, pivot, first)
        yield PAUSE
    return dict(sorted(pivots.items(), reverse=True))


def _cleared(row: Row, pivot: Row, column: int) -> Row:
    a, b = pivot[column], row[column]
    mixed = {i: n for i in row | pivot if (n := a * row.get(i, 0) - b * pivot.get(i, 0))}
    divisor = gcd(*mixed.values())
    return {i: n // divisor for i, n in mixed.items()} if divisor > 1 else mixed


def _completed(pivots: dict[int, Row], free: list[int], signed: bool) -> list[int] | None:
    """The solution with these entries in the columns that have no pivot, if it is allowed."""
    values = [*free, -1]
    for column, row in pivots.items():
        values[column], rest = divmod(-sum([n * values[i] for i, n in row.items()]), row[column])
        if rest or (values[column] < 0 and not signed):
            return None
    return values[:-1]


def _search_steps(pivots: dict[int, Row], width: int, budget: int, signed: bool) -> Work[Whole]:
    """Try the free entries in order of their weight, which no solution's own weight is below."""
    free = [column for column in range(width) if column not in pivots]
    price = width + sum(map(len, pivots.values()))
    best, weight = None, 0
    for tried, (least, entries) in enumerate(_iter_by_weight(free, width, signed)):
        if (best and weight <= least) or tried * price > budget:
            break
        found = _completed(pivots, entries, signed)
        if found and (not best or sum(map(abs, found)) < weight):
            best, weight = found, sum(map(abs, found))
        if tried % 16 == 0:
            yield PAUSE
    return Whole(best, min(least, weight) if best else least)


def _iter_by_weight(free: list[int], width: int, signed: bool) -> Iterator[tuple[int, list[int]]]:
    for weight in count():
        for chosen in combinations_with_replacement(free, weight):
            used = sorted(set(chosen))
            for signs in product((1, -1) if signed else (1,), repeat=len(used)):
                entries = [0] * width
                for column, sign in zip(used, signs, strict=True):
                    entries[column] = sign * chosen.count(column)
                yield weight, entries
