"""Decide whether the pieces of a section are one board or several, or refuse to."""

from typing import NamedTuple

from .. import limits
from ..algebra.work import Work, map_steps
from ..messages import Message, say
from .cells import GAP, Hints, Row, Table, is_square, shape
from .checks import Size, check_count, too_long, wrong_size
from .lines import Line
from .listed import is_listed, listed_rows, refuse_coordinates
from .sections import Section, check_no_ruler_rows, is_double_spaced, one_or_several, pieces
from .sizes import check_shape, cut_to_size
from .spaces import with_dark_spaces
from .table import read_table

_MOST_CELLS = limits.MAX_SIDE**2


class Found(NamedTuple):
    boards: list[list[Row]]
    notes: list[Message]


def boards_steps(section: Section, hints: Hints, is_counted: bool) -> Work[Found]:
    """Only the caller's size, or a count of boards, lets one piece hold several."""
    if section.size and hints.size and section.size != hints.size:
        raise wrong_size(hints.size, section.size)
    size, may_cut = section.size or hints.size, is_counted or bool(hints.size)
    if section.hexagons:
        return _hexagons(section, size)
    if is_listed(section.rows, size):
        return Found([listed_rows(piece, size) for piece in pieces(section.lines)], [])
    if size and not may_cut:
        refuse_coordinates(section.rows, size)
    hints = hints._replace(size=size)
    lines, notes = with_dark_spaces(section.lines, size)
    parts = pieces(lines)
    check_count(len(parts))
    if not may_cut and any(map(_is_too_long, parts)):
        raise too_long()
    if is_double_spaced(lines):
        notes.append(say("Read the blank line after each row as spacing."))
    found = yield from (
        _sized_steps(parts, hints, size, may_cut) if size else _unsized_steps(parts, hints)
    )
    return Found(found.boards, [*notes, *found.notes])


def _hexagons(section: Section, size: Size | None) -> Found:
    rows = [Row(line.number, line.text.split("|")) for line in section.rows]
    check_shape(rows, size)
    if section.hexagons == "columns":
        note = say("Read the staggered columns as hexagons that stand in columns.")
        return Found([rows], [note])
    return Found([rows], [say("Read the staggered rows as hexagons.")])


def _is_too_long(lines: list[Line]) -> bool:
    """A quick bound, with room for labels, on what could be one board."""
    marks = sum(len(GAP.findall(line.text)) + line.text.count(",,") for line in lines)
    return max(len(lines), marks) > 2 * _MOST_CELLS


def _sized_steps(parts: list[list[Line]], hints: Hints, size: Size, may_cut: bool) -> Work[Found]:
    tables = yield from map_steps(lambda part: read_table(part, hints), parts)
    cuts = yield from map_steps(lambda table: cut_to_size(table.rows, size) or [], tables)
    if all(len(cut) == 1 or (cut and may_cut) for cut in cuts):
        return Found([rows for cut in cuts for rows in cut], _notes(tables))
    if any(cuts) and len(parts) > 1:
        check_shape(next(t.rows for t in tables if shape(t.rows) != size), size)
    rows, notes = _joined(parts, hints)
    check_shape(rows, size)
    return Found([rows], notes)


def _unsized_steps(parts: list[list[Line]], hints: Hints) -> Work[Found]:
    for part in parts:
        check_no_ruler_rows(part)
    if len(parts) == 1 or min(map(len, parts)) == 1:
        return _one_board(parts, hints)
    tables = yield from map_steps(lambda part: _board(part, hints), parts)
    boards = [table.rows for table in tables]
    if _could_be_one(boards):
        raise one_or_several(parts[1][0].number)
    return Found(boards, _notes(tables))


def _one_board(parts: list[list[Line]], hints: Hints) -> Found:
    """A row by itself is no board, so it joins its neighbors, unless they are square already."""
    rows, notes = _joined(parts, hints)
    check_shape(rows, None)
    body = [part for part in parts if part[-1].number >= rows[0].line]
    if len(body) == 1 or max(map(len, body)) == 1:
        return Found([rows], notes)
    if any(len(part) == shape(rows)[1] for part in body):
        raise one_or_several(body[1][0].number)
    note = say("Read one board across the break before line {line}.", line=body[1][0].number)
    return Found([rows], [*notes, note])


def _could_be_one(boards: list[list[Row]]) -> bool:
    """Whether they stack into a square, or are odd lengths of the same oblong."""
    if len({shape(rows)[1] for rows in boards}) > 1:
        return False
    are_odd = len(set(map(len, boards))) > 1 and not any(map(is_square, boards))
    return are_odd or is_square([row for rows in boards for row in rows])


def _board(lines: list[Line], hints: Hints) -> Table:
    table = read_table(lines, hints)
    check_shape(table.rows, None)
    return table


def _joined(parts: list[list[Line]], hints: Hints) -> Table:
    return read_table([line for part in parts for line in part], hints)


def _notes(tables: list[Table]) -> list[Message]:
    return [note for table in tables for note in table.notes]
