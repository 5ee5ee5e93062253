"""Check a puzzle given as JSON, and name the cause of any fault."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from .. import limits
from ..errors import PuzzleError, TooFewStatesError, quote
from ..grid import RULES, Cell, Grid, Network, Rule, Wiring, cell_name, cell_named
from ..messages import Message, say
from ..puzzle import GOALS, Lights, NamedGoal, Puzzle
from .checks import check_size, is_whole

T = TypeVar("T", bound=str)

_GRID_FIELDS = ("board", "rule", "wrap", "states", "goal", "wiring")
_NETWORK_FIELDS = ("lights", "buttons", "states", "goal", "columns")
_NOT_A_CELL = re.compile(r"[^0-9_]")


def puzzle_from_json(data: object, defaults: Mapping[str, object] | None = None) -> Puzzle:
    """`defaults` fill in the fields that `data` leaves out."""
    if not isinstance(data, Mapping):
        raise PuzzleError(say("A puzzle is a JSON object, not {value}.", value=quote(data)))
    _check_fields(data)
    fields = {**(defaults or {}), **data}
    states = states_of(fields)
    return _grid_puzzle(fields, states) if "board" in data else _network_puzzle(fields, states)


def states_of(fields: Mapping[str, object]) -> int:
    return _whole_field(fields.get("states", 2), "states", 2, limits.MAX_STATES)


def _check_fields(data: Mapping[str, object]) -> None:
    if "board" not in data and not ("lights" in data and "buttons" in data):
        raise PuzzleError(say('A puzzle needs "board", or "lights" with "buttons".'))
    known = _GRID_FIELDS if "board" in data else _NETWORK_FIELDS
    for field in data:
        if field not in known:
            raise PuzzleError(
                say(
                    'A puzzle with "{kind}" has no field {field}. Its fields are {fields}.',
                    kind=known[0],
                    field=quote(field),
                    fields=", ".join(known),
                )
            )


def _grid_puzzle(fields: Mapping[str, object], states: int) -> Puzzle:
    rows = _board(fields["board"])
    rule = _rule(fields.get("rule", "plus"))
    if not isinstance(wrap := fields.get("wrap", False), bool):
        raise PuzzleError(say('"wrap" must be true or false, not {value}.', value=quote(wrap)))
    wiring = _wiring(fields.get("wiring", {}), rows)
    grid = Grid(len(rows), len(rows[0]), rule, wrap, _holes(rows), wiring)
    _check_dense_size(grid, states)
    goal = _grid_goal(fields.get("goal", "off"), grid, states)
    return Puzzle(grid, _digits(rows, "board", states), states, goal)


def _board(value: object) -> Sequence[str]:
    rows = _strings(value, "board")
    check_size(len(rows), width := len(rows[0]) if rows else 0)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise PuzzleError(
                say(
                    "Row {row} of the board has {count, plural, one {# cell} other {# cells}}, "
                    "but row 1 has {width}.",
                    row=number,
                    count=len(row),
                    width=width,
                )
            )
    _check_symbols(rows, "board")
    if not "".join(rows).strip("_"):
        raise PuzzleError(say("The board has only holes. It needs at least one light."))
    return rows


def _strings(value: object, field: str) -> Sequence[str]:
    if not isinstance(value, list | tuple) or not all(isinstance(row, str) for row in value):
        raise PuzzleError(
            say('"{field}" must be a list of strings, such as ["010", "111"].', field=field)
        )
    return value


def _check_symbols(rows: Sequence[str], field: str) -> None:
    for number, row in enumerate(rows, 1):
        if stray := _NOT_A_CELL.search(row):
            raise PuzzleError(
                say(
                    'Row {row} of "{field}" has {symbol}. Use digits, and _ for a hole.',
                    row=number,
                    field=field,
                    symbol=quote(stray[0]),
                )
            )


def _check_dense_size(grid: Grid, states: int) -> None:
    if max(grid.rows, grid.columns) <= limits.MAX_DENSE_SIDE:
        return
    if states > 2:
        raise PuzzleError(
            say(
                "The board is {rows}x{columns}; "
                "a side can be 1 to {limit} with more than 2 states.",
                rows=grid.rows,
                columns=grid.columns,
                limit=limits.MAX_DENSE_SIDE,
            )
        )
    if grid.rule == "lines" or any(wired == "lines" for _, wired in grid.wiring):
        raise PuzzleError(
            say(
                "The board is {rows}x{columns}; "
                "a side can be 1 to {limit} with the row-and-column rule.",
                rows=grid.rows,
                columns=grid.columns,
                limit=limits.MAX_DENSE_SIDE,
            )
        )


def _holes(rows: Sequence[str]) -> frozenset[Cell]:
    return frozenset(
        (r, c) for r, row in enumerate(rows) if "_" in row for c, s in enumerate(row) if s == "_"
    )


def _digits(rows: Sequence[str], field: str, states: int) -> Lights:
    digits = "".join(rows).replace("_", "")
    if int(largest := max(digits)) >= states:
        problem = say(
            'Row {row} of "{field}" has a {digit}, '
            "but with {states} states a light goes from 0 to {top}.",
            row=next(number for number, row in enumerate(rows, 1) if largest in row),
            field=field,
            digit=int(largest),
            states=states,
            top=states - 1,
        )
        raise _too_few_states(problem, int(largest), has_zero="0" in digits)
    return tuple([code - 48 for code in digits.encode()])


def _too_few_states(problem: Message, digit: int, *, has_zero: bool) -> TooFewStatesError:
    """With no 0 the digits may count from 1, and more states would solve another puzzle."""
    if not has_zero:
        problem = say(
            "{problem} If yours go from 1 to {digit}, take 1 from each and use {digit} states.",
            problem=problem,
            digit=digit,
        )
    return TooFewStatesError(problem, needed=digit + 1)


def _rule(value: object) -> Rule:
    if rule := _choice(value, RULES):
        return rule
    raise PuzzleError(
        say(
            '"rule" must be one of {rules}; not {value}.',
            rules=", ".join(RULES),
            value=quote(value),
        )
    )


def _named_goal(value: object) -> NamedGoal:
    if goal := _choice(value, GOALS):
        return goal
    raise PuzzleError(
        say(
            '"goal", unless it is a pattern, must be one of {goals}; not {value}.',
            goals=", ".join(GOALS),
            value=quote(value),
        )
    )


def _grid_goal(value: object, grid: Grid, states: int) -> NamedGoal | Lights:
    if not isinstance(value, list | tuple):
        return _named_goal(value)
    rows = _strings(value, "goal")
    _check_symbols(rows, "goal")
    if list(map(len, rows)) != [grid.columns] * grid.rows or _holes(rows) != grid.holes:
        raise PuzzleError(say("The goal must have the same size and holes as the board."))
    return _digits(rows, "goal", states)


def _wiring(value: object, rows: Sequence[str]) -> tuple[tuple[Cell, Wiring], ...]:
    if not isinstance(value, Mapping):
        raise PuzzleError(
            say('"wiring" must be an object, such as {example}.', example='{"A1": ["A1", "B2"]}')
        )
    wires = sum(len(cells) for cells in value.values() if isinstance(cells, list | tuple))
    if wires > limits.MAX_WIRES:
        raise PuzzleError(
            say("The wiring names more than {limit, number} lights in all.", limit=limits.MAX_WIRES)
        )
    wiring: dict[Cell, Wiring] = {}
    for name, wired in value.items():
        if (cell := _cell(name, rows)) in wiring:
            raise PuzzleError(say("The wiring gives {cell} twice.", cell=cell_name(cell)))
        wiring[cell] = _cell_wiring(cell, wired, rows)
    return tuple(sorted(wiring.items()))


def _cell_wiring(cell: Cell, wired: object, rows: Sequence[str]) -> Wiring:
    if isinstance(wired, list | tuple):
        return tuple(_cell(light, rows) for light in wired)
    if rule := _choice(wired, RULES):
        return rule
    raise PuzzleError(
        say(
            "The wiring of {cell}, unless it is a list of cells, "
            "must be one of {rules}; not {value}.",
            cell=cell_name(cell),
            rules=", ".join(RULES),
            value=quote(wired),
        )
    )


def _cell(name: object, rows: Sequence[str]) -> Cell:
    cell = cell_named(name) if isinstance(name, str) else None
    if cell is None or cell[0] >= len(rows) or cell[1] >= len(rows[0]):
        raise PuzzleError(
            say("The wiring names {name}, which is not a cell of this board.", name=quote(name))
        )
    if rows[cell[0]][cell[1]] == "_":
        raise PuzzleError(say("The wiring names {cell}, which is a hole.", cell=cell_name(cell)))
    return cell


def _network_puzzle(fields: Mapping[str, object], states: int) -> Puzzle:
    lights = _lights(fields["lights"], "lights", states)
    buttons = tuple(
        _button(wired, number, len(lights))
        for number, wired in enumerate(_list(fields["buttons"], "buttons", limits.MAX_BUTTONS), 1)
    )
    columns = None
    if "columns" in fields:
        columns = _whole_field(fields["columns"], "columns", 1, limits.MAX_LIGHTS)
    goal = _network_goal(fields.get("goal", "off"), len(lights), states)
    return Puzzle(Network(len(lights), buttons, columns), lights, states, goal)


def _network_goal(value: object, lights: int, states: int) -> NamedGoal | Lights:
    if not isinstance(value, list | tuple):
        return _named_goal(value)
    if len(goal := _lights(value, "goal", states)) != lights:
        raise PuzzleError(
            say(
                '"goal" has {count, plural, one {# light} other {# lights}}, '
                'but "lights" has {lights}.',
                count=len(goal),
                lights=lights,
            )
        )
    return goal


def _button(wired: object, number: int, lights: int) -> tuple[int, ...]:
    if not isinstance(wired, list | tuple):
        raise PuzzleError(
            say(
                "Button {button} must be a list of light numbers, not {value}.",
                button=number,
                value=quote(wired),
            )
        )
    if len(wired) > limits.MAX_LIGHTS * limits.MAX_STATES:
        raise PuzzleError(
            say(
                "Button {button} lists {count, plural, one {# light} other {# lights}}, "
                "which is too many.",
                button=number,
                count=len(wired),
            )
        )
    if set(map(type, wired)) == {int} and min(wired) >= 1 and max(wired) <= lights:
        return tuple([light - 1 for light in wired])
    return tuple(_light_index(light, number, lights) for light in wired)


def _light_index(value: object, button: int, lights: int) -> int:
    if isinstance(value, str) and re.fullmatch("[0-9]{1,3}", value):
        value = int(value)
    if is_whole(number := _number(value), 1, lights):
        return number - 1
    raise PuzzleError(
        say(
            "A light of button {button} must be a whole number from 1 to {high}, not {value}.",
            button=button,
            high=lights,
            value=quote(value),
        )
    )


def _lights(value: object, field: str, states: int) -> Lights:
    entries = enumerate(_list(value, field, limits.MAX_LIGHTS), 1)
    lights = tuple(_light_state(state, number, field) for number, state in entries)
    if (largest := max(lights)) >= states:
        problem = say(
            '"{field}" has a {digit}, but with {states} states a light goes from 0 to {top}.',
            field=field,
            digit=largest,
            states=states,
            top=states - 1,
        )
        raise _too_few_states(problem, largest, has_zero=0 in lights)
    return lights


def _light_state(value: object, light: int, field: str) -> int:
    if is_whole(state := _number(value), 0, limits.MAX_STATES - 1):
        return state
    raise PuzzleError(
        say(
            'Light {light} of "{field}" must be a whole number from 0 to {high}, not {value}.',
            light=light,
            field=field,
            high=limits.MAX_STATES - 1,
            value=quote(value),
        )
    )


def _whole_field(value: object, field: str, low: int, high: int) -> int:
    if is_whole(number := _number(value), low, high):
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


def _number(value: object) -> object:
    """JSON has one kind of number, so 2.0 is 2."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _list(value: object, field: str, limit: int) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise PuzzleError(
            say('"{field}" must be a list, not {value}.', field=field, value=quote(value))
        )
    if not 1 <= len(value) <= limit:
        raise PuzzleError(
            say(
                '"{field}" has {count, plural, one {# entry} other {# entries}}; '
                "it can have 1 to {limit}.",
                field=field,
                count=len(value),
                limit=limit,
            )
        )
    return value


def _choice(value: object, choices: Sequence[T]) -> T | None:
    return next((choice for choice in choices if value == choice), None)
