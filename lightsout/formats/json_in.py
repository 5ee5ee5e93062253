"""Check a puzzle given as JSON, and name the cause of any fault."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple, TypeGuard

from .. import limits
from ..errors import PuzzleError, quote
from ..grid import Graph, Grid, Network
from ..messages import say
from ..puzzle import LOOKS, ONLY, Drawing, Puzzle
from .json_fields import Fields, choice_field, flag_field, json_number, whole_field
from .json_grid import grid_puzzle
from .json_lights import graph_puzzle, network_puzzle


class _Kind(NamedTuple):
    needs: tuple[str, ...]
    """The last of these tells it from the other kinds."""
    allows: tuple[str, ...]
    read: Callable[[Fields, int], Puzzle]


_SHARED = ("states", "goal", "two_way", "only", "stops", "look", "swapped")
_KINDS = (
    _Kind(("board",), ("tiling", "rule", "wrap", "wiring", "force", "turned"), grid_puzzle),
    _Kind(("lights", "buttons"), ("columns",), network_puzzle),
    _Kind(("lights", "edges"), ("rule", "positions"), graph_puzzle),
)
_EXCLUSIVE = (
    ("force", "two_way"),
    ("force", "stops"),
    ("only", "force"),
    ("only", "two_way"),
    ("only", "stops"),
)


def puzzle_from_json(data: object, defaults: Fields | None = None) -> Puzzle:
    """`defaults` fill in the fields that `data` leaves out, if its kind has them."""
    if not isinstance(data, Mapping):
        raise PuzzleError(say("A puzzle is a JSON object, not {value}.", value=quote(data)))
    kind = _kind(data)
    known = kind.allows + _SHARED
    fields = {**{name: value for name, value in (defaults or {}).items() if name in known}, **data}
    puzzle = kind.read(fields, states_of(fields))
    puzzle = replace(
        puzzle,
        two_way=flag_field(fields, "two_way"),
        only=choice_field(fields, "only", ONLY) if "only" in fields else None,
        stops=flag_field(fields, "stops"),
    )
    _check_presses(puzzle, fields)
    return replace(puzzle, drawing=_drawing(fields, puzzle))


def states_of(fields: Fields) -> int:
    return whole_field(fields.get("states", 2), "states", 2, limits.MAX_STATES)


def _kind(data: Fields) -> _Kind:
    kind = next((kind for kind in _KINDS if all(field in data for field in kind.needs)), None)
    if kind is None:
        raise PuzzleError(say('A puzzle needs "board", or "lights" with "buttons" or "edges".'))
    known = kind.needs + kind.allows + _SHARED
    for field in data:
        if field not in known:
            raise PuzzleError(
                say(
                    'A puzzle with "{kind}" has no field {field}. Its fields are {fields}.',
                    kind=kind.needs[-1],
                    field=quote(field),
                    fields=", ".join(known),
                )
            )
    return kind


def _check_presses(puzzle: Puzzle, fields: Fields) -> None:
    for first, second in _EXCLUSIVE:
        if fields.get(first) and fields.get(second):
            raise PuzzleError(
                say(
                    'A puzzle can have "{first}" or "{second}", but not both.',
                    first=first,
                    second=second,
                )
            )
    if puzzle.only and isinstance(puzzle.layout, Network):
        raise PuzzleError(
            say('"only" needs a grid or a graph, where each button is one of the lights.')
        )
    if puzzle.only and puzzle.states != 2:
        raise PuzzleError(say('"only" needs two states, so that a light is lit or unlit.'))


def _is_lock(puzzle: Puzzle) -> bool:
    return (
        isinstance(layout := puzzle.layout, Network)
        and 2 <= layout.lights == len(layout.buttons) <= limits.MAX_PLATES
        and puzzle.stops
        and puzzle.two_way
    )


def _drawing(fields: Fields, puzzle: Puzzle) -> Drawing:
    look, turned = choice_field(fields, "look", LOOKS), flag_field(fields, "turned")
    layout, swapped = puzzle.layout, flag_field(fields, "swapped")
    if look == "pins" and not _is_lock(puzzle):
        raise PuzzleError(
            say(
                'The look "pins" is for a puzzle with "stops", "two_way", '
                'and 2 to {limit} lights with as many "buttons".',
                limit=limits.MAX_PLATES,
            )
        )
    if swapped and look != "pins":
        raise PuzzleError(say('Only the look "pins" can be "swapped".'))
    if look == "rings" and not (isinstance(layout, Network) and layout.lights <= limits.MAX_RINGS):
        raise PuzzleError(
            say(
                'The look "rings" is for a puzzle with "buttons" and at most {limit} lights.',
                limit=limits.MAX_RINGS,
            )
        )
    if turned and not (isinstance(layout, Grid) and layout.tiling == "hex"):
        raise PuzzleError(say('Only hexagons can be "turned".'))
    if isinstance(layout, Graph) and "positions" in fields:
        return Drawing(look, positions=_positions(fields["positions"], layout.lights))
    return Drawing(look, turned, swapped=swapped)


def _positions(value: object, lights: int) -> tuple[tuple[float, float], ...]:
    if not isinstance(value, list | tuple) or len(value) != lights:
        raise PuzzleError(
            say(
                '"positions" must be a list of {count, plural, one {# pair} other {# pairs}}, '
                "one for each light.",
                count=lights,
            )
        )
    return tuple(_position(pair, light) for light, pair in enumerate(value, 1))


def _position(pair: object, light: int) -> tuple[float, float]:
    if isinstance(pair, list | tuple) and len(pair) == 2:
        across, down = map(json_number, pair)
        if _is_coordinate(across) and _is_coordinate(down):
            return across, down
    raise PuzzleError(
        say(
            "The position of light {light} must be a pair of numbers from 0 to {high}.",
            light=light,
            high=limits.MAX_POSITION,
        )
    )


def _is_coordinate(value: object) -> TypeGuard[float]:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return 0 <= value <= limits.MAX_POSITION
