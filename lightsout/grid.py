"""Layouts say which lights each button changes. This is the only place that knows the rules."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, get_args

from .limits import MAX_SIDE

Rule: TypeAlias = Literal["plus", "neighbors", "x", "square", "lines"]
RULES: tuple[Rule, ...] = get_args(Rule)

Cell: TypeAlias = tuple[int, int]
"""Row and column, from zero."""

Wiring: TypeAlias = Rule | tuple[Cell, ...]

_SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
_AROUND = {"plus": _SIDES, "neighbors": _SIDES, "x": _CORNERS, "square": _SIDES + _CORNERS}
_NAME = re.compile(r"([A-Z]{1,2})([1-9][0-9]{0,2})", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class Grid:
    """Cells in rows and columns. A cell is a light and, unless wired to nothing, a button."""

    rows: int
    columns: int
    rule: Rule = "plus"
    wrap: bool = False
    holes: frozenset[Cell] = frozenset()
    wiring: tuple[tuple[Cell, Wiring], ...] = ()

    def cells(self) -> list[Cell]:
        """Every cell that is not a hole, in reading order."""
        spots = [(row, column) for row in range(self.rows) for column in range(self.columns)]
        return [spot for spot in spots if spot not in self.holes] if self.holes else spots

    def reach(self, cell: Cell, rule: Rule) -> set[Cell]:
        """The spots that a press reaches, some of which may be holes or off the board."""
        row, column = cell
        if rule == "lines":
            across = {(row, other) for other in range(self.columns)}
            return across | {(other, column) for other in range(self.rows)}
        spots = {(row + down, column + right) for down, right in _AROUND[rule]}
        if self.wrap:
            spots = {(r % self.rows, c % self.columns) for r, c in spots}
        if rule == "neighbors":
            spots.discard(cell)
        else:
            spots.add(cell)
        return spots


@dataclass(frozen=True)
class Network:
    """Lights and separate buttons with no grid. Each button lists its lights, from zero."""

    lights: int
    buttons: tuple[tuple[int, ...], ...]
    columns: int | None = None


Layout: TypeAlias = Grid | Network


class Circuit(NamedTuple):
    """A compiled layout: the names, and for each button the indices of the lights it advances."""

    lights: tuple[str, ...]
    buttons: tuple[str, ...]
    effects: tuple[tuple[int, ...], ...]


@lru_cache(maxsize=16)
def circuit(layout: Layout) -> Circuit:
    if isinstance(layout, Network):
        return Circuit(_numbers(layout.lights), _numbers(len(layout.buttons)), layout.buttons)
    index = {cell: i for i, cell in enumerate(layout.cells())}
    letters = [column_name(column) for column in range(layout.columns)]
    names = tuple([f"{letters[column]}{row + 1}" for row, column in index])
    wiring = dict(layout.wiring)
    buttons, effects = [], []
    for cell, name in zip(index, names, strict=True):
        if wired := wiring.get(cell, layout.rule):
            spots = layout.reach(cell, wired) if isinstance(wired, str) else wired
            buttons.append(name)
            effects.append(tuple(sorted([index[spot] for spot in spots if spot in index])))
    return Circuit(names, tuple(buttons), tuple(effects))


def purple_rule(rule: Rule) -> Rule:
    """The rule of a purple cell, on a board whose other cells follow `rule`.

    >>> purple_rule("plus"), purple_rule("x")
    ('x', 'plus')
    """
    return "plus" if rule == "x" else "x"


def column_name(column: int) -> str:
    """
    >>> column_name(0), column_name(25), column_name(26)
    ('A', 'Z', 'AA')
    """
    high, low = divmod(column, 26)
    return (chr(64 + high) if high else "") + chr(65 + low)


def cell_name(cell: Cell) -> str:
    return f"{column_name(cell[1])}{cell[0] + 1}"


@lru_cache(maxsize=MAX_SIDE**2)
def cell_named(name: str) -> Cell | None:
    """
    >>> cell_named("AA10"), cell_named("10A")
    ((9, 26), None)
    """
    if not (match := _NAME.fullmatch(name)):
        return None
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - 64
    return int(match[2]) - 1, column - 1


def _numbers(count: int) -> tuple[str, ...]:
    return tuple(str(number) for number in range(1, count + 1))
