"""Check a puzzle given as JSON, and name the cause of any fault."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, TypeVar

from .. import limits
from ..errors import PuzzleError, TooFewStatesError, quote
from ..grid import RULES, Cell, Grid, Network, Wiring, cell_name, cell_named
from ..puzzle import GOALS, Lights, NamedGoal, Puzzle

T = TypeVar("T", bound=str)

_GRID_FIELDS = ("board", "rule", "wrap", "states", "goal", "wiring")
_NETWORK_FIELDS = ("lights", "buttons", "states", "goal", "columns")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_NOT_A_CELL = re.compile(r"[^0-9_]")


def parse_json(text: str) -> Any:
    check_nesting(_STRING.sub("", text))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise PuzzleError(f"The JSON is malformed at {place}: {error.msg}.") from None
    except ValueError:
        raise PuzzleError("The JSON holds a number with too many digits.") from None


def check_nesting(text: str) -> None:
    steps = (1 if bracket in "[{(" else -1 for bracket in re.findall(r"[][{}()]", text))
    if any(depth > limits.MAX_NESTING for depth in accumulate(steps)):
        raise PuzzleError(f"Brackets are nested more than {limits.MAX_NESTING} deep.")


def puzzle_from_json(data: object, defaults: Mapping[str, object] | None = None) -> Puzzle:
    """`defaults` fill in the fields that `data` leaves out."""
    if not isinstance(data, Mapping):
        raise PuzzleError(f"A puzzle is a JSON object, not {quote(data)}.")
    if "board" not in data and not ("lights" in data and "buttons" in data):
        raise PuzzleError('A puzzle needs "board", or "lights" with "buttons".')
    known = _GRID_FIELDS if "board" in data else _NETWORK_FIELDS
    for field in data:
        if field not in known:
            raise PuzzleError(
                f'A puzzle with "{known[0]}" has no field {quote(field)}. '
                f"Its fields are {', '.join(known)}."
            )
    fields = {**(defaults or {}), **data}
    states = whole_number(fields.get("states", 2), '"states"', 2, limits.MAX_STATES)
    return _grid_puzzle(fields, states) if "board" in data else _network_puzzle(fields, states)


def whole_number(value: object, what: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise PuzzleError(
            f"{what} must be a whole number from {low} to {high}, not {quote(value)}."
        )
    return value


def check_size(rows: int, columns: int, limit: int = limits.MAX_SIDE, case: str = "") -> None:
    for count, what in ((rows, "rows"), (columns, "columns")):
        if not 1 <= count <= limit:
            raise PuzzleError(f"The board has {count} {what}; it can have 1 to {limit}{case}.")


def _grid_puzzle(fields: Mapping[str, object], states: int) -> Puzzle:
    rows = _rows(fields["board"], "board")
    holes = _holes(rows)
    if len(holes) == len(rows) * len(rows[0]):
        raise PuzzleError("The board has only holes. It needs at least one light.")
    rule = _choice(fields.get("rule", "plus"), '"rule"', RULES)
    if not isinstance(wrap := fields.get("wrap", False), bool):
        raise PuzzleError(f'"wrap" must be true or false, not {quote(wrap)}.')
    wiring = _wiring(fields.get("wiring", {}), rows)
    grid = Grid(len(rows), len(rows[0]), rule, wrap, holes, wiring)
    if states > 2:
        check_size(grid.rows, grid.columns, limits.MAX_DENSE_SIDE, " with more than 2 states")
    if rule == "lines" or any(wired == "lines" for _, wired in wiring):
        check_size(grid.rows, grid.columns, limits.MAX_DENSE_SIDE, " with the row-and-column rule")
    goal = _grid_goal(fields.get("goal", "off"), grid, states)
    return Puzzle(grid, _digits(rows, "board", states), states, goal)


def _rows(value: object, what: str) -> Sequence[str]:
    if not isinstance(value, list | tuple) or not all(isinstance(row, str) for row in value):
        raise PuzzleError(f'"{what}" must be a list of strings, such as ["010", "111"].')
    check_size(len(value), len(value[0]) if value else 0)
    for number, row in enumerate(value, 1):
        if len(row) != len(value[0]):
            raise PuzzleError(
                f"Row {number} of the {what} has {len(row)} cells, but row 1 has {len(value[0])}."
            )
        if stray := _NOT_A_CELL.search(row):
            raise PuzzleError(
                f"Row {number} of the {what} has {quote(stray[0])}. Use digits, and _ for a hole."
            )
    return value


def _holes(rows: Sequence[str]) -> frozenset[Cell]:
    return frozenset(
        (r, c) for r, row in enumerate(rows) if "_" in row for c, s in enumerate(row) if s == "_"
    )


def _digits(rows: Sequence[str], what: str, states: int) -> Lights:
    largest = max("".join(rows).replace("_", ""))
    if int(largest) >= states:
        number = next(number for number, row in enumerate(rows, 1) if largest in row)
        has_zero = any("0" in row for row in rows)
        raise too_few_states(f"Row {number} of the {what}", int(largest), states, has_zero=has_zero)
    return tuple([code - 48 for code in "".join(rows).encode().replace(b"_", b"")])


def too_few_states(place: str, digit: int, states: int, *, has_zero: bool) -> TooFewStatesError:
    """With no 0 the digits may count from 1, and more states would solve another puzzle."""
    message = (
        f"{place} has a {digit}, but with {states} states a light goes from 0 to {states - 1}."
    )
    if not has_zero:
        message += f" If yours go from 1 to {digit}, take 1 from each and use {digit} states."
    return TooFewStatesError(message, needed=digit + 1)


def _grid_goal(value: object, grid: Grid, states: int) -> NamedGoal | Lights:
    if not isinstance(value, list | tuple):
        return _choice(value, '"goal", unless it is a pattern,', GOALS)
    rows = _rows(value, "goal")
    if (len(rows), len(rows[0]), _holes(rows)) != (grid.rows, grid.columns, grid.holes):
        raise PuzzleError("The goal must have the same size and holes as the board.")
    return _digits(rows, "goal", states)


def _wiring(value: object, rows: Sequence[str]) -> tuple[tuple[Cell, Wiring], ...]:
    if not isinstance(value, Mapping):
        raise PuzzleError('"wiring" must be an object, such as {"A1": ["A1", "B2"]}.')
    if sum(len(cells) for cells in value.values() if isinstance(cells, list | tuple)) > (
        limits.MAX_WIRES
    ):
        raise PuzzleError(f"The wiring names more than {limits.MAX_WIRES:,} lights in all.")
    wiring: dict[Cell, Wiring] = {}
    for name, wired in value.items():
        if (cell := _cell(name, rows)) in wiring:
            raise PuzzleError(f"The wiring gives {cell_name(cell)} twice.")
        if isinstance(wired, list | tuple):
            wiring[cell] = tuple(_cell(light, rows) for light in wired)
        else:
            what = f"The wiring of {cell_name(cell)}, unless it is a list of cells,"
            wiring[cell] = _choice(wired, what, RULES)
    return tuple(sorted(wiring.items()))


def _cell(name: object, rows: Sequence[str]) -> Cell:
    cell = cell_named(name) if isinstance(name, str) else None
    if cell is None or cell[0] >= len(rows) or cell[1] >= len(rows[0]):
        raise PuzzleError(f"The wiring names {quote(name)}, which is not a cell of this board.")
    if rows[cell[0]][cell[1]] == "_":
        raise PuzzleError(f"The wiring names {cell_name(cell)}, which is a hole.")
    return cell


def _network_puzzle(fields: Mapping[str, object], states: int) -> Puzzle:
    lights = _states(fields["lights"], "lights", states)
    buttons = tuple(
        _button(wired, number, len(lights))
        for number, wired in enumerate(_list(fields["buttons"], "buttons", limits.MAX_BUTTONS), 1)
    )
    columns = None
    if "columns" in fields:
        columns = whole_number(fields["columns"], '"columns"', 1, limits.MAX_LIGHTS)
    goal: NamedGoal | Lights
    if isinstance(given := fields.get("goal", "off"), list | tuple):
        if len(goal := _states(given, "goal", states)) != len(lights):
            raise PuzzleError(f'"goal" has {len(goal)} lights, but "lights" has {len(lights)}.')
    else:
        goal = _choice(given, '"goal", unless it is a pattern,', GOALS)
    return Puzzle(Network(len(lights), buttons, columns), lights, states, goal)


def _button(wired: object, number: int, lights: int) -> tuple[int, ...]:
    if not isinstance(wired, list | tuple):
        raise PuzzleError(f"Button {number} must be a list of light numbers, not {quote(wired)}.")
    if len(wired) > limits.MAX_LIGHTS * limits.MAX_STATES:
        raise PuzzleError(f"Button {number} lists {len(wired):,} lights, which is too many.")
    named = (int(n) if isinstance(n, str) and re.fullmatch("[0-9]{1,3}", n) else n for n in wired)
    what = f"A light of button {number}"
    return tuple(whole_number(light, what, 1, lights) - 1 for light in named)


def _states(value: object, what: str, states: int) -> Lights:
    lights = tuple(
        whole_number(state, f'Light {number} of "{what}"', 0, limits.MAX_STATES - 1)
        for number, state in enumerate(_list(value, what, limits.MAX_LIGHTS), 1)
    )
    if max(lights) >= states:
        raise too_few_states(f'"{what}"', max(lights), states, has_zero=0 in lights)
    return lights


def _list(value: object, what: str, limit: int) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise PuzzleError(f'"{what}" must be a list, not {quote(value)}.')
    if not 1 <= len(value) <= limit:
        raise PuzzleError(f'"{what}" has {len(value)} entries; it can have 1 to {limit}.')
    return value


def _choice(value: object, what: str, choices: Sequence[T]) -> T:
    for choice in choices:
        if value == choice:
            return choice
    raise PuzzleError(f"{what} must be one of {', '.join(choices)}; not {quote(value)}.")
