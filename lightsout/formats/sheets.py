"""Rows with a mark between cells, as a spreadsheet saves them, where a cell can be empty."""

from ..errors import PuzzleError
from ..messages import say
from .cells import BLANK, DARK, DECIMAL, HOLE, WORDS, Hints, Row, Table, is_square, shape, tokens
from .labels import without_labels
from .lines import Line


def read_sheet(lines: list[Line], hints: Hints) -> Table | None:
    """The cells, if one mark parts them all. Empty ones are dark if no other symbol is."""
    for mark in "|\t;,":
        if rows := _fields(lines, mark):
            return _sheet(rows, mark, hints)
    return None


def _fields(lines: list[Line], mark: str) -> list[Row] | None:
    if not any(mark in line.text for line in lines):
        return None
    table = [[_words(field) for field in _between(mark, line.text)] for line in lines]
    if any(len(words) > 1 for fields in table for words in fields):
        return None
    is_regular = len(set(map(len, table))) == 1 and len(table[0]) > 1
    if not is_regular and all(all(fields[:-1]) for fields in table):
        return None
    cells = [[words[0] if words else BLANK for words in fields] for fields in table]
    return [Row(line.number, row) for line, row in zip(lines, cells, strict=True)]


def _between(mark: str, text: str) -> list[str]:
    return (text.strip().removeprefix("|").removesuffix("|") if mark == "|" else text).split(mark)


def _words(field: str) -> list[str]:
    field = field.strip()
    return [field[0]] if DECIMAL.fullmatch(field) else tokens(field)


def _sheet(rows: list[Row], mark: str, hints: Hints) -> Table:
    columns = max(len(row.cells) for row in rows)
    padded = [Row(line, cells + [BLANK] * (columns - len(cells))) for line, cells in rows]
    table = without_labels(padded, hints.values)
    if not any(BLANK in row.cells for row in table.rows):
        return table
    if not blank_is_dark(table.rows, hints):
        return _without_margins(padded, hints)
    # Editors strip tabs from the end of a line, but no other mark.
    if mark != "\t" and padded != rows:
        return Table(rows, [])
    if not is_square(table.rows) and shape(table.rows) != hints.size:
        _check_empty_rows(table.rows, mark, follows_text=not table.notes and rows[0].line > 1)
    return Table(table.rows, [*table.notes, say("Read the empty cells as dark.")])


def blank_is_dark(rows: list[Row], hints: Hints) -> bool:
    written = {cell for row in rows for cell in row.cells} - {BLANK, HOLE}
    if written & DARK or any(len(cell) > 1 and cell not in WORDS for cell in written):
        return False
    return not hints.first and (len(written) <= 1 or all(map(str.isdigit, written)))


def _check_empty_rows(rows: list[Row], mark: str, follows_text: bool) -> None:
    """Refuse a sheet that would be square if its empty lines were read the other way."""
    columns, span = shape(rows)[1], rows[-1].line - rows[0].line + 1
    has_head = len(rows) > 2 and span == len(rows) + 1 and rows[1].line - rows[0].line == 2
    may_be_spacing = (follows_text or has_head) and len(_trim(rows)) == columns
    if may_be_spacing or (mark == "\t" and span == columns):
        raise PuzzleError(
            say("An empty row could be dark cells, or only spacing. Write 0 in each dark cell.")
        )


def _without_margins(rows: list[Row], hints: Hints) -> Table:
    inside = _trim(rows)
    used = [i for row in inside for i, cell in enumerate(row.cells) if cell != BLANK]
    if not used:
        return Table(rows, [])
    columns = slice(min(used), max(used) + 1)
    inside = [Row(line, cells[columns]) for line, cells in inside]
    table = without_labels(inside, hints.values)
    gap = next((row for row in table.rows if BLANK in row.cells), None)
    if gap and not blank_is_dark(table.rows, hints):
        raise PuzzleError(
            say(
                "Line {line} has an empty cell, but the other dark cells are written out. "
                "Fill it in, or delete it.",
                line=gap.line,
            )
        )
    return Table(table.rows, [say("Skipped the empty cells around the board."), *table.notes])


def _trim(rows: list[Row]) -> list[Row]:
    """Without the empty rows at either end."""
    filled = [index for index, row in enumerate(rows) if set(row.cells) != {BLANK}]
    return rows[filled[0] : filled[-1] + 1] if filled else []
