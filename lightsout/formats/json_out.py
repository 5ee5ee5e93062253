"""Puzzles and answers as JSON values."""

from dataclasses import is_dataclass
from typing import Any, ClassVar, Protocol, TypeAlias, cast

from ..answer import Answer
from ..grid import Grid, Network, cell_name
from ..messages import Message
from ..puzzle import Lights, Puzzle, check_puzzle

Json: TypeAlias = dict[str, Any]


class Record(Protocol):
    """Any dataclass, such as an `Analysis`."""

    __dataclass_fields__: ClassVar[dict[str, Any]]


def to_json(value: Puzzle | Answer | Record) -> Json:
    """A puzzle, an answer or an analysis as plain data, ready for `json.dumps`."""
    if isinstance(value, Answer):
        return _answer(value)
    if not is_dataclass(value):
        check_puzzle(value)
    if not isinstance(value, Puzzle):
        return {field: plain(item) for field, item in vars(value).items() if item is not None}
    if isinstance(value.layout, Grid):
        return _grid_puzzle(value, value.layout)
    return _network_puzzle(value, value.layout)


def plain(value: object) -> Any:
    """Any result as plain data. A named tuple or a message becomes an object."""
    if type(value) is int:
        return count(value)
    if isinstance(value, Message):
        return {"text": str(value), "template": value.template, "values": plain(value.values)}
    if is_dataclass(value):
        return to_json(cast(Record, value))
    if as_dict := getattr(value, "_asdict", None):
        value = as_dict()
    if isinstance(value, dict):
        return {field: plain(item) for field, item in value.items()}
    if isinstance(value, list | tuple):
        return [item if type(item) is str else plain(item) for item in value]
    return value


def count(number: int) -> int | str:
    """JavaScript cannot hold a larger count exactly, so past 2^53 it is a decimal string."""
    return number if number <= 2**53 else str(number)


def board_rows(grid: Grid, lights: Lights) -> list[str]:
    digits = [*bytes([48 + light for light in lights]).decode()]
    for row, column in sorted(grid.holes):
        digits.insert(row * grid.columns + column, "_")
    return ["".join(digits[i : i + grid.columns]) for i in range(0, len(digits), grid.columns)]


def _grid_puzzle(puzzle: Puzzle, grid: Grid) -> Json:
    data: Json = {
        "board": board_rows(grid, puzzle.lights),
        "rule": grid.rule,
        "wrap": grid.wrap,
        "states": puzzle.states,
        "goal": puzzle.goal if isinstance(puzzle.goal, str) else board_rows(grid, puzzle.goal),
    }
    if grid.wiring:
        data["wiring"] = {
            cell_name(cell): wired if isinstance(wired, str) else list(map(cell_name, wired))
            for cell, wired in grid.wiring
        }
    return data


def _network_puzzle(puzzle: Puzzle, network: Network) -> Json:
    data: Json = {
        "lights": list(puzzle.lights),
        "buttons": [[light + 1 for light in button] for button in network.buttons],
        "states": puzzle.states,
        "goal": puzzle.goal if isinstance(puzzle.goal, str) else list(puzzle.goal),
    }
    if network.columns:
        data["columns"] = network.columns
    return data


def _answer(answer: Answer) -> Json:
    data = {
        "puzzle": to_json(answer.puzzle),
        "status": answer.status,
        "presses": list(answer.presses),
        "proof": answer.proof and dict(answer.proof),
        "rank": answer.rank,
        "nullity": answer.nullity,
        "one_in": count(answer.one_in),
        "same_one_in": answer.same_one_in and count(answer.same_one_in),
        "solutions": count(answer.solutions),
        "method": answer.method,
        "lengths": answer.lengths and list(answer.lengths),
        "within_reach": answer.within_reach if answer.status == "unproven" else None,
    }
    return {field: value for field, value in data.items() if value is not None}
