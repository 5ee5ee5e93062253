"""Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, both in hex with the high bit first."""

import re
from typing import Any

from .. import limits
from ..errors import PuzzleError
from ..grid import Grid, circuit
from ..messages import say
from .checks import check_size

GAME_ID = re.compile(r"(\d{1,6})x(\d{1,6})[cr]?:(\w+),(\w+)", re.ASCII | re.IGNORECASE)


def flip_puzzle(match: re.Match[str]) -> dict[str, Any]:
    """The puzzle as JSON, with wiring for the cells that do not follow the plus rule."""
    columns, rows = int(match[1]), int(match[2])
    check_size(rows, columns)
    names, _, plus = circuit(Grid(rows, columns))
    n = len(names)
    _check_digits(match[3], match[4], n)
    matrix, lights = _bits(match[3], n * n), _bits(match[4], n)
    if matrix.count("1") > limits.MAX_WIRES:
        raise PuzzleError(
            say(
                "The Flip matrix changes more than {limit, number} lights in all.",
                limit=limits.MAX_WIRES,
            )
        )
    effects = [
        tuple(bit.start() for bit in re.finditer("1", matrix[i * n : (i + 1) * n]))
        for i in range(n)
    ]
    wiring = {
        names[i]: [names[j] for j in effect]
        for i, effect in enumerate(effects)
        if effect != plus[i]
    }
    board = [lights[start : start + columns] for start in range(0, n, columns)]
    fixed = {"rule": "plus", "wrap": False, "states": 2, "goal": "off"}
    return {"board": board, "wiring": wiring, **fixed}


def _check_digits(matrix: str, grid: str, cells: int) -> None:
    if not re.fullmatch("[0-9a-fA-F]+", matrix + grid):
        raise PuzzleError(say("The matrix or the grid of this Flip game ID is not hexadecimal."))
    if len(matrix) != (needed := _digits_for(cells * cells)):
        raise PuzzleError(
            say(
                "The matrix of this Flip game ID has "
                "{count, plural, one {# digit} other {# digits}}; its size needs {needed, number}.",
                count=len(matrix),
                needed=needed,
            )
        )
    if len(grid) != (needed := _digits_for(cells)):
        raise PuzzleError(
            say(
                "The grid of this Flip game ID has "
                "{count, plural, one {# digit} other {# digits}}; its size needs {needed, number}.",
                count=len(grid),
                needed=needed,
            )
        )


def _digits_for(bits: int) -> int:
    return -(-bits // 4)


def _bits(digits: str, count: int) -> str:
    return f"{int(digits, 16):0{4 * len(digits)}b}"[:count]
