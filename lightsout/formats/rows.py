"""Lines that hold several rows, such as `101/010`, are cut into one line for each."""

import re
from itertools import groupby

from ..algebra.work import PAUSE, Work
from .cells import DECIMAL, WORDS, tokens, width
from .checks import Size
from .lines import Line

_QUOTED = re.compile(r'"([^"]*+)"')
_LINK = re.compile(r"[0-9_]{2,}+(?:-[0-9_]{2,}+)++")
_NUMBER = re.compile(r"[1-9][0-9]|[0-9],[0-9]+")


def rows_steps(lines: list[Line], size: Size | None) -> Work[list[Line]]:
    result: list[Line] = []
    for is_block, group in groupby(lines, key=lambda line: line.kind in ("row", "ruler")):
        block = list(group)
        if not is_block:
            result += block
            continue
        mark = _row_mark([line.text.strip() for line in block], size)
        for line in block:
            quoted = quoted_rows(line)
            rows = [row for whole in quoted for row in _cut_off(whole, mark)]
            result += apart(rows) if len(quoted) > 1 else rows
            yield PAUSE
    return result


def apart(rows: list[Line]) -> list[Line]:
    """Rows that share a line belong together, so set them off as a blank line would."""
    if len(rows) < 2:
        return rows
    blank = Line(rows[0].number, "", "blank")
    return [blank, *rows, blank]


def quoted_rows(line: Line, *, is_code: bool = False) -> list[Line]:
    """A line of quoted rows gives those. Any other only loses its quotes.

    A sheet may write one cell as "1,0". In code that is a row of two.
    """
    quoted = _QUOTED.findall(line.text)
    are_rows = all(len(text) > 1 and text.strip() not in WORDS for text in quoted)
    are_numbers = all(map(DECIMAL.fullmatch, quoted)) and not (is_code and "," in "".join(quoted))
    if are_rows and not are_numbers and not tokens(_QUOTED.sub("", line.text)):
        return [Line(line.number, text) for text in quoted]
    return [line._replace(text=_QUOTED.sub(_unquoted, line.text))]


def _unquoted(match: re.Match[str]) -> str:
    return match[1][0] if DECIMAL.fullmatch(match[1]) else match[1]


def _row_mark(texts: list[str], size: Size | None) -> str:
    """The mark between rows in a block of lines. Only a slash has no other use."""
    if all(map(_LINK.fullmatch, texts)):
        return "-"
    for mark in "|;":
        if all(mark in text for text in texts) and _parts_rows(mark, texts, size):
            return mark
    return next((mark for mark in ", " if _parts_squares(mark, texts, size)), "/")


def _parts_squares(mark: str, texts: list[str], size: Size | None) -> bool:
    """A comma or a space parts rows only in lines that no other reading would explain."""
    shapes = {(len(rows), width(row)) for t in texts for rows in [t.split(mark)] for row in rows}
    if len(shapes) > 1 or any("/" in text for text in texts):
        return False
    ((rows, columns),) = shapes
    fits = (rows, columns) == size if size else rows == columns > 2
    return fits and min(rows, columns) > 1 and len(texts) not in (1, rows, rows * columns)


def _parts_rows(mark: str, texts: list[str], size: Size | None) -> bool:
    """Whether each line is a whole board, and not a row of cells or of boards side by side."""
    if len(texts) == 1:
        pieces = texts[0].strip("|").removesuffix(";").split(mark)
        return all(pieces) and len(pieces) > 1 and max(map(width, pieces)) > 1
    boards = [text.removesuffix(mark).split(mark) for text in texts]
    if mark == ";" and all(_NUMBER.fullmatch(row.strip()) for rows in boards for row in rows):
        return False
    if not all(len(rows) > 1 and _is_even(rows) for rows in boards):
        return False
    shapes = {(len(rows), width(rows[0])) for rows in boards}
    if len(shapes) > 1 or size in shapes:
        return True
    ((rows, columns),) = shapes
    return len(texts) != rows * columns and (rows == columns or len(texts) != columns)


def _is_even(rows: list[str]) -> bool:
    widths = set(map(width, rows))
    return len(widths) == 1 and min(widths) > 1


def _cut_off(line: Line, mark: str) -> list[Line]:
    if line.kind != "row" or mark not in line.text:
        return [line]
    pieces = _pieces(line.text, mark)
    return apart([Line(line.number, piece, "row" if piece else "blank") for piece in pieces])


def _pieces(text: str, mark: str) -> list[str]:
    """Spaces at their ends are kept only where they could be dark cells."""
    pieces = text.split(mark)
    if len(set(map(len, pieces))) == 1 and text.count(mark) != text.count(f" {mark} "):
        return pieces
    return [piece.strip(" ") for piece in text.strip(f"{mark} ").split(mark)]
