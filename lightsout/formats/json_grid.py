"""Check the fields of a puzzle with a board."""

import re
from collections.abc import Mapping, Sequence

from .. import limits
from ..errors import PuzzleError, quote
from ..grid import (
    TILINGS,
    Cell,
    Grid,
    Rule,
    Stamp,
    Tiling,
    Wiring,
    cell_name,
    cell_named,
    is_dense,
    named_rules,
)
from ..messages import say
from ..puzzle import Lights, NamedGoal, Puzzle
from .checks import check_size
from .json_fields import Fields, choice, choice_field, flag_field, named_goal, too_few_states

_NOT_A_CELL = re.compile(r"[^0-9_]")


def grid_puzzle(fields: Fields, states: int) -> Puzzle:
    rows = _board(fields["board"])
    tiling = choice_field(fields, "tiling", TILINGS)
    grid = Grid(
        len(rows),
        len(rows[0]),
        rule=_rule(fields.get("rule", "plus"), tiling),
        wrap=flag_field(fields, "wrap"),
        holes=_holes(rows),
        wiring=_wiring(fields.get("wiring", {}), rows, named_rules(tiling)),
        tiling=tiling,
        force=flag_field(fields, "force"),
    )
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
    if is_dense(grid.rule):
        raise PuzzleError(
            say(
                "The board is {rows}x{columns}; "
                "a side can be 1 to {limit} with a stamp of more than {marks} cells.",
                rows=grid.rows,
                columns=grid.columns,
                limit=limits.MAX_DENSE_SIDE,
                marks=limits.MAX_SPARSE_STAMP,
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
        raise too_few_states(problem, int(largest), has_zero="0" in digits)
    return tuple([code - 48 for code in digits.encode()])


def _rule(value: object, tiling: Tiling) -> Rule | Stamp:
    if isinstance(value, list | tuple):
        return _stamp(_strings(value, "rule"))
    if rule := choice(value, named_rules(tiling)):
        return rule
    rules, shown = ", ".join(named_rules(tiling)), quote(value)
    if tiling == "hex":
        raise PuzzleError(
            say(
                'On hexagons, "rule" must be one of {rules}, or a stamp; not {value}.',
                rules=rules,
                value=shown,
            )
        )
    raise PuzzleError(
        say('"rule" must be one of {rules}, or a stamp; not {value}.', rules=rules, value=shown)
    )


def _stamp(rows: Sequence[str]) -> Stamp:
    height, width = len(rows), len(rows[0]) if rows else 0
    if any(len(row) != width for row in rows):
        raise PuzzleError(say("The rows of a stamp must all be the same length."))
    if not all(side % 2 and side <= limits.MAX_STAMP_SIDE for side in (height, width)):
        raise PuzzleError(
            say(
                "The stamp is {rows}x{columns}. It is centred on the press, "
                "so each side must be an odd number from 1 to {limit}.",
                rows=height,
                columns=width,
                limit=limits.MAX_STAMP_SIDE,
            )
        )
    if stray := re.search("[^01]", "".join(rows)):
        raise PuzzleError(
            say(
                "The stamp has {symbol}. Use 1 for a cell that changes, and 0 for the rest.",
                symbol=quote(stray[0]),
            )
        )
    return tuple(rows)


def _grid_goal(value: object, grid: Grid, states: int) -> NamedGoal | Lights:
    if not isinstance(value, list | tuple):
        return named_goal(value)
    rows = _strings(value, "goal")
    _check_symbols(rows, "goal")
    if list(map(len, rows)) != [grid.columns] * grid.rows or _holes(rows) != grid.holes:
        raise PuzzleError(say("The goal must have the same size and holes as the board."))
    return _digits(rows, "goal", states)


def _wiring(
    value: object, rows: Sequence[str], rules: Sequence[Rule]
) -> tuple[tuple[Cell, Wiring], ...]:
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
        wiring[cell] = _cell_wiring(cell, wired, rows, rules)
    return tuple(sorted(wiring.items()))


def _cell_wiring(cell: Cell, wired: object, rows: Sequence[str], rules: Sequence[Rule]) -> Wiring:
    if isinstance(wired, list | tuple):
        return tuple(_cell(light, rows) for light in wired)
    if rule := choice(wired, rules):
        return rule
    raise PuzzleError(
        say(
            "The wiring of {cell}, unless it is a list of cells, "
            "must be one of {rules}; not {value}.",
            cell=cell_name(cell),
            rules=", ".join(rules),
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
