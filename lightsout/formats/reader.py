"""The one reader behind the library, the command and the page."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .. import limits
from ..errors import PuzzleError
from ..messages import Message, say
from ..puzzle import Puzzle
from .flip import GAME_ID, flip_puzzle
from .json_in import parse_json, puzzle_from_json, states_of
from .lines import tidy
from .text import read_board

_JSON_OBJECT = re.compile(r"""(?:\[\s*)?\{\s*(?:["'“}]|\w+\s*:|$)""")


class Reading(NamedTuple):
    puzzle: Puzzle
    whole: bool
    """Whether the text gave a whole puzzle, and not only a board."""
    notes: Sequence[Message] = ()


def read(
    source: str | Mapping[str, Any],
    *,
    rule: str = "plus",
    wrap: bool = False,
    states: int = 2,
    goal: str | Sequence[str] | Sequence[int] = "off",
    on: str | None = None,
) -> Puzzle:
    """Make a puzzle from a board as text, from JSON text, or from JSON data.

    The options fill in what the source leaves unsaid; `on` is the symbol of a lit cell, for text
    that does not show it. Bad input raises `PuzzleError`.

    >>> read("#.#/.#.").lights
    (1, 0, 1, 0, 1, 0)
    """
    defaults = {"rule": rule, "wrap": wrap, "states": states, "goal": goal}
    if isinstance(source, str):
        return read_text(source, defaults, on).puzzle
    return puzzle_from_json(source, defaults)


def read_text(text: str, defaults: Mapping[str, object], on: str | None = None) -> Reading:
    check_length(text)
    text = tidy(text)
    if _JSON_OBJECT.match(text.lstrip()):
        return Reading(puzzle_from_json(parse_json(text), defaults), whole=True)
    if game := GAME_ID.fullmatch(text.strip().rpartition("#")[2]):
        return Reading(puzzle_from_json(flip_puzzle(game)), whole=True)
    rows, notes = read_board(text, states_of(defaults), on and tidy(on).lower())
    return Reading(puzzle_from_json({"board": rows}, defaults), whole=False, notes=notes)


def check_length(text: str | bytes) -> None:
    size = len(text.encode(errors="replace") if isinstance(text, str) else text)
    if size > limits.MAX_TEXT_BYTES:
        raise PuzzleError(
            say("The text is over the limit of {limit} MB.", limit=limits.MAX_TEXT_BYTES // 10**6)
        )
