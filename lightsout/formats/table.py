"""Second step of reading a board: cut rows into cells, and take off the labels around them."""

import re
from string import ascii_lowercase

from ..grid import column_name
from ..messages import Message, say
from .lines import Line
from .symbols import BLANK, DARK, WORDS, Row

_SEPARATORS = re.compile(r"[\s,;|:)]+")
_NUMBERS = re.compile(r"(?:\d\. )+|(?:\d(?:\.0+)?(?:e\+?0+)? )+")


def tokens(text: str) -> list[str]:
    return [token for token in _SEPARATORS.split(text) if token]


def token_rows(lines: list[Line]) -> list[Row]:
    """Each line's tokens. In a regular table an empty field is a token too."""
    rows = _fields(lines) or [Row(n, found) for n, text in lines if (found := tokens(text))]
    text = " ".join(token for row in rows for token in row.cells) + " "
    if _NUMBERS.fullmatch(text) and any(len(row.cells) > 1 for row in rows):
        return [Row(number, [token[0] for token in cells]) for number, cells in rows]
    return rows


def is_wordy(rows: list[Row]) -> bool:
    """Whether cells are words, such as "on", rather than single characters."""
    return any(cells and all(token in WORDS for token in cells) for _, cells in rows)


def cut(row: list[str], wordy: bool) -> list[str]:
    return row if wordy else [cell for t in row for cell in ([t] if t in WORDS else t)]


def _fields(lines: list[Line]) -> list[Row]:
    for mark in "|\t;,":
        table = [_between(mark, line.text) for line in lines]
        regular = len({len(fields) for fields in table}) == 1 and len(table[0]) > 1
        if regular and all(len(tokens(field)) <= 1 for fields in table for field in fields):
            cells = [[(tokens(field) or [BLANK])[0] for field in fields] for fields in table]
            return _without_padding([Row(n, c) for (n, _), c in zip(lines, cells, strict=True)])
    return []


def _between(mark: str, text: str) -> list[str]:
    return (text.removeprefix("|").removesuffix("|") if mark == "|" else text).split(mark)


def _without_padding(rows: list[Row]) -> list[Row]:
    """Drop empty rows and columns, unless emptiness is how this table writes a dark cell."""
    filled = [row for row in rows if set(row.cells) != {BLANK}]
    columns = zip(*(row.cells for row in filled), strict=True)
    used = [i for i, column in enumerate(columns) if set(column) != {BLANK}]
    packed = [Row(number, [cells[i] for i in used]) for number, cells in filled]
    written = {cell for row in packed for cell in row.cells}
    gaps = used and (
        used[-1] - used[0] >= len(used)
        or rows.index(filled[-1]) - rows.index(filled[0]) >= len(filled)
    )
    blank_is_dark = (BLANK in written or gaps) and not written & (DARK - {BLANK})
    return rows if blank_is_dark else packed


def without_labels(rows: list[Row], states: int) -> tuple[list[Row], list[Message]]:
    """The rows without column labels above or row labels before, and a note of what went.

    Labels count up from 0, 1 or A. So can a row of lights, so a run is taken for labels only
    when it could not be lights, or when labels on the other side confirm it.
    """
    if len(rows) < 2:
        return rows, []
    header, body = rows[0].cells, rows[1:]
    header = header[1:] if header[0] == BLANK else header
    if len(header) == 1 and header[0].isalpha():
        header = list(header[0])
    if _counts_up(header):
        inner = [Row(number, cells[1:]) for number, cells in body]
        wordy = is_wordy(inner)
        widths = {len(cut(row.cells, wordy)) for row in inner}
        if _counts_up([row.cells[0] for row in body]) and widths == {len(header)}:
            return inner, [say("Skipped the row and column labels.")]
        if _cannot_be_lights(header, [row.cells for row in body], states):
            rows, notes = _without_row_labels(body, states)
            return rows, [say("Skipped the column labels."), *notes]
    return _without_row_labels(rows, states)


def _without_row_labels(rows: list[Row], states: int) -> tuple[list[Row], list[Message]]:
    labels, rest = [row.cells[0] for row in rows], [row.cells[1:] for row in rows]
    if all(rest) and _counts_up(labels) and _cannot_be_lights(labels, rest, states):
        inner = [Row(row.line, cells) for row, cells in zip(rows, rest, strict=True)]
        return inner, [say("Skipped the row labels.")]
    return rows, []


def _counts_up(labels: list[str]) -> bool:
    count = len(labels)
    runs = [[str(first + i) for i in range(count)] for first in (0, 1)]
    runs.append([column_name(i).lower() for i in range(min(count, 26 * 26))])
    return [label.removesuffix(".") for label in labels] in runs


def _cannot_be_lights(labels: list[str], others: list[list[str]], states: int) -> bool:
    """A short run of digits beside other digits may be lights with more states than were given."""
    last = labels[-1].removesuffix(".")
    if last[0] in ascii_lowercase:
        return True
    if len(labels) < 2 or int(last) < 2:
        return False
    written = set("".join(token for cells in others for token in cells)) - {"_"}
    if not any(symbol.isdigit() for symbol in written):
        return True
    return len(labels) > 3 and int(last) >= states and max(written) < str(min(states, 9))
