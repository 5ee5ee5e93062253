"""Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, both in hex with the high bit first."""

import re
from typing import Any

from .. import limits
from ..errors import PuzzleError
from ..grid import Grid, circuit
from .json_in import check_size

GAME_ID = re.compile(r"(\d{1,6})x(\d{1,6})[cr]?:(\w+),(\w+)", re.ASCII | re.IGNORECASE)


def flip_puzzle(match: re.Match[str]) -> dict[str, Any]:
    """The puzzle as JSON, with wiring for the cells that do not follow the plus rule."""
    columns, rows = int(match[1]), int(match[2])
    check_size(rows, columns)
    names, _, plus = circuit(Grid(rows, columns))
    n = len(names)
    matrix, lights = _bits(match[3], n * n, "matrix"), _bits(match[4], n, "grid")
    if matrix.count("1") > limits.MAX_WIRES:
        raise PuzzleError(f"The Flip matrix changes more than {limits.MAX_WIRES:,} lights in all.")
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


def _bits(digits: str, count: int, what: str) -> str:
    needed = -(-count // 4)
    if not re.fullmatch("[0-9a-fA-F]+", digits):
        raise PuzzleError(f"The {what} of this Flip game ID is not hexadecimal.")
    if len(digits) != needed:
        raise PuzzleError(
            f"The {what} of this Flip game ID has {len(digits)} digits; its size needs {needed}."
        )
    return f"{int(digits, 16):0{4 * needed}b}"[:count]
