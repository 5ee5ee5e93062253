"""A board given as its size and a list of its lit cells."""

import re

from ..errors import PuzzleError, quote
from ..grid import Cell, cell_named
from ..messages import say
from .lines import Line
from .table import tokens

_ROW_AND_COLUMN = re.compile(r"r([0-9]{1,4})c([0-9]{1,4})")
_PAIR = re.compile(r"(?<![0-9])[0-9]{1,2} ?, ?[0-9]{1,2}(?![0-9]|,[0-9])")


def cell_in(token: str) -> Cell | None:
    """
    >>> cell_in("b3"), cell_in("r3c2")
    ((2, 1), (2, 1))
    """
    token = token.removesuffix(".")
    if match := _ROW_AND_COLUMN.fullmatch(token):
        return int(match[1]) - 1, int(match[2]) - 1
    return cell_named(token)


def is_cell_list(words: list[str]) -> bool:
    """Whether these name several cells. Names in one column could be row labels instead."""
    cells = [cell_in(word) for word in words]
    return all(cells) and len({cell[1] for cell in cells if cell}) > 1


def listed_rows(size: tuple[int, int], lines: list[Line], states: int) -> list[str]:
    rows, columns = size
    board = [["0"] * columns for _ in range(rows)]
    for number, text in lines:
        for name in tokens(text):
            cell = cell_in(name)
            if cell is None or not (0 <= cell[0] < rows and 0 <= cell[1] < columns):
                raise PuzzleError(
                    say(
                        "Line {line} has {name}, which is not a cell of a {rows}x{columns} board.",
                        line=number,
                        name=quote(name.upper()),
                        rows=rows,
                        columns=columns,
                    )
                )
            board[cell[0]][cell[1]] = str(states - 1)
    return ["".join(row) for row in board]


def refuse_coordinates(lines: list[Line]) -> None:
    """Pairs of numbers have four readings, and nothing in the text picks one."""
    text = "\n".join(line.text for line in lines)
    if re.search("[2-9]", text) and not re.search("[0-9]", _PAIR.sub("", text)):
        raise PuzzleError(
            say(
                "Pairs of numbers could count from 0 or from 1, and put the row or the column "
                "first. Name each lit cell instead: row 3, column 2 is B3 or R3C2."
            )
        )
