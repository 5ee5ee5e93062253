"""The vocabulary of boards as text: what separates cells, and what a cell may look like."""

import re
from string import digits
from typing import NamedTuple

from ..grid import Cell, cell_named
from ..messages import Message
from .checks import Size


class Hints(NamedTuple):
    """What the caller knows about the text."""

    states: int = 2
    on: str | None = None
    size: Size | None = None
    first: int = 0
    tiling: str | None = None
    """With none, the text decides."""

    @property
    def values(self) -> int:
        """Every light is written as a digit below this."""
        return self.states + self.first


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    """Rows of cells as they were written, and what was assumed to get them."""

    rows: list[Row]
    notes: list[Message]


BLANK = " "
HOLE = "_"
NAMED = "named"
"""A cell that was given in a list of lit cells."""
OUTSIDE = "outside"
"""A hole that was not written, such as beside a short row of hexagons."""

WORDS = frozenset(["on", "off", "true", "false", "yes", "no", "lit", "unlit", "dark"])
DARK = frozenset([*"0.-·∙□◻▫☐○◯◇☆░⬛⬜⚫⚪🌑fn", "off", "false", "no", "unlit", "dark", BLANK])
LIT = frozenset([*"1#*■◼▪☑☒●◉◆★█▓🟨🟡🟧🟠💡⭐🌟🌕🔆☀🔥ty", "on", "true", "yes", "lit", NAMED])
MARKS = frozenset("xo+@✓✔•🟩🟢🟥🔴🟦🔵🟪🟣✅")
"""Lit beside a dark symbol, but unclear beside anything else."""

KNOWN = DARK | LIT | MARKS | {*digits, HOLE}

GAP = re.compile(r"[\s,;|]+")
DECIMAL = re.compile(r"[0-9](?:[.,]0++)?(?:e\+?0++)?")
"""One digit as a spreadsheet or a program may print it, such as 1.0 or 1.0e+00."""

_ROW_AND_COLUMN = re.compile(r"r([0-9]{1,4})c([0-9]{1,4})")


def tokens(text: str) -> list[str]:
    """What lies between separators. A lone colon or parenthesis stays, as the end of a label.

    >>> tokens("1, 0 | on"), tokens("a:10"), tokens("1:0:1")
    (['1', '0', 'on'], ['a:', '10'], ['1', '0', '1'])
    """
    text = text.replace(":", " " if text.count(":") > 1 else ": ").replace(")", ") ")
    return [token for token in GAP.split(text) if token]


def cut(words: list[str]) -> list[str]:
    """
    >>> cut(["#.", "off"])
    ['#', '.', 'off']
    """
    return [cell for word in words for cell in ([word] if word in WORDS else word)]


def width(text: str) -> int:
    """About how many cells a row has, before anything is known of the board around it."""
    words = tokens(text)
    if all(map(DECIMAL.fullmatch, words)) and (len(words) > 1 or text.strip()[2:3] == "0"):
        return len(words)
    return sum(1 if word in WORDS else len(word) for word in words)


def is_cells(text: str) -> bool:
    """Whether text is several cells or their names, and not a number such as a score."""
    words = tokens(text)
    if words and all(map(cell_in, words)):
        return True
    cells = cut(words)
    is_number = len(words) == 1 and re.fullmatch("[1-9][0-9]{0,3}", words[0])
    return len(cells) > 2 and KNOWN.issuperset(cells) and not is_number


def cell_in(token: str) -> Cell | None:
    """
    >>> cell_in("b3"), cell_in("r3c2")
    ((2, 1), (2, 1))
    """
    token = token.removesuffix(".")
    if match := _ROW_AND_COLUMN.fullmatch(token):
        return int(match[1]) - 1, int(match[2]) - 1
    return cell_named(token)


def shape(rows: list[Row]) -> Size:
    return len(rows), len(rows[0].cells)


def is_square(rows: list[Row]) -> bool:
    return all(len(row.cells) == len(rows) for row in rows)
