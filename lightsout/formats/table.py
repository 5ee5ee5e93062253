"""Cut the rows of one board into cells, and account for every gap between them."""

import re
from collections import Counter

from ..errors import PuzzleError, quote
from ..messages import Message, say
from .cells import BLANK, DECIMAL, GAP, WORDS, Hints, Row, Table, cut, is_square, shape, tokens
from .labels import without_labels
from .lines import Line
from .sheets import read_sheet
from .spaces import check_not_staggered

_NUMBER = re.compile(r"[-+][0-9.]*[0-9]|[0-9]*+\.[0-9]++")
_STROKE = re.compile(r"-{3,}")
_DOTTED = re.compile(r"[0-9](?:\.[0-9]++)++")


def read_table(lines: list[Line], hints: Hints) -> Table:
    """Rows of single cells, which may still differ in length."""
    sheet = read_sheet(lines, hints)
    rows, notes = sheet or _read_words(lines, hints)
    if not _is_wordy(rows):
        _check_numbers(rows)
        _check_no_stroke(rows)
        words, rows = rows, [Row(line, cut(cells)) for line, cells in rows]
        _check_not_doubled(rows)
        if any(1 < len(a.cells) < len(b.cells) for a, b in zip(words, rows, strict=True)):
            return Table(rows, [*notes, *_account_for_runs(words, rows, hints)])
    has_column_labels = len(rows) < len(lines)
    if sheet or has_column_labels or len(rows) == 1:
        return Table(rows, notes)
    return Table(rows, [*notes, *_account_for_gaps(lines, rows, hints)])


def _read_words(lines: list[Line], hints: Hints) -> Table:
    if hints.tiling != "square":
        check_not_staggered(lines)
    rows = [Row(line.number, tokens(line.text)) for line in lines]
    rows, notes = without_labels(_plain_digits(rows), hints.values)
    return Table(_plain_digits(rows), notes)


def _plain_digits(rows: list[Row]) -> list[Row]:
    """1.0 and numpy's 1. are 1, where every cell is written that way."""
    words = [word for row in rows for word in row.cells]
    is_numeric = all(map(DECIMAL.fullmatch, words)) or all(
        re.fullmatch(r"[0-9]\.", word) for word in words
    )
    if not is_numeric or all(len(row.cells) < 2 for row in rows):
        return rows
    return [Row(line, [word[0] for word in cells]) for line, cells in rows]


def _is_wordy(rows: list[Row]) -> bool:
    """Whether cells are words, such as "on". Any other word among them is then one stray cell."""
    written = (set(row.cells) - {BLANK} for row in rows)
    return any(cells and cells <= WORDS for cells in written)


def _check_numbers(rows: list[Row]) -> None:
    """A sign or a decimal point is never a dark cell."""
    for row in rows:
        if len(row.cells) > 1 and (number := next(filter(_NUMBER.fullmatch, row.cells), None)):
            raise _not_a_digit(row.line, number)
    words = [word for row in rows for word in row.cells]
    if words and all(map(_DOTTED.fullmatch, words)) and "0" in "".join(words):
        raise _not_a_digit(rows[0].line, words[0])


def _check_no_stroke(rows: list[Row]) -> None:
    """Among rows with gaps, dashes with none could be a ruler as well as dark cells."""
    strokes = [row for row in rows if _STROKE.fullmatch(" ".join(row.cells))]
    if strokes and any(len(row.cells) > 2 for row in rows):
        raise PuzzleError(
            say(
                "Line {line} could be a ruler or a row. Delete it, or write it like the others.",
                line=strokes[0].line,
            )
        )


def _check_not_doubled(rows: list[Row]) -> None:
    """A terminal draws a square cell as two block characters."""
    pairs = all(len(cells) == 2 * len(rows) and cells[::2] == cells[1::2] for _, cells in rows)
    if pairs and any("█" in row.cells for row in rows):
        raise PuzzleError(say("Each cell may be drawn two characters wide. Write one for each."))


def _account_for_runs(words: list[Row], rows: list[Row], hints: Hints) -> list[Message]:
    """Rows such as `101 010` are in groups, or hold long numbers, or are several boards."""
    groups = {tuple(map(len, row.cells)) for row in words}
    *full, last = max(groups, key=len)
    is_regular = len(groups) == 1 and len(set(full)) == 1 and full[0] >= last
    if not (is_regular and (full[0] > 2 or _has_leading_zero(words))):
        _check_no_long_number(words)
    if len(rows) == 1:
        one_row = say("Read as one row, as spaces are ignored. Put / between rows.")
        return [] if hints.size else [one_row]
    if is_regular:
        return _grouped(rows, hints)
    if not hints.size and len({len(row.cells) for row in rows}) > 1:
        return []
    raise _uneven_gaps(next(row.line for row in words if len(row.cells) > 1))


def _has_leading_zero(rows: list[Row]) -> bool:
    """No number is written 01, unless all are padded alike."""
    firsts = {word[0] for row in rows for word in row.cells if len(word) > 1}
    return "0" in firsts and len(firsts) > 1


def _check_no_long_number(rows: list[Row]) -> None:
    for line, words in rows:
        if len(words) > 1 and all(map(str.isdigit, words)) and max(map(len, words)) > 1:
            raise _not_a_digit(line, max(words, key=len))


def _account_for_gaps(lines: list[Line], rows: list[Row], hints: Hints) -> list[Message]:
    """Among single cells, a gap unlike the others parts groups or boards, or hides a cell."""
    gaps = _gaps(lines, rows)
    breaks = set(map(_unusual, gaps))
    if len(breaks) == 1 and (places := breaks.pop()):
        if places[0] == 0:
            raise _uneven_gaps(rows[0].line)
        return _grouped(rows, hints)
    kinds = {gap for found in gaps for gap in found}
    narrowest = min(kinds, key=len, default="")
    for row, found in zip(rows, gaps, strict=True):
        if any(_could_hide_cell(gap, narrowest) for gap in set(found)):
            raise _uneven_gaps(row.line)
    return []


def _gaps(lines: list[Line], rows: list[Row]) -> list[list[str]]:
    """The marks, or else the spaces, between each row's cells, less what only aligns words."""
    found = [GAP.findall(line.text.strip(" \t,;|")) for line in lines]
    gaps = [f[len(f) + 1 - len(row.cells) :] for f, row in zip(found, rows, strict=True)]
    lengths = {len(cell) for row in rows for cell in row.cells} or {0}
    narrowest = min((len(gap) for row in gaps for gap in row), default=0)
    widest = narrowest + max(lengths) - min(lengths)
    return [[gap.replace(" ", "") or gap.ljust(widest) for gap in row] for row in gaps]


def _unusual(gaps: list[str]) -> tuple[int, ...]:
    counts = Counter(sorted(gaps, key=len))
    usual = max(counts, key=counts.__getitem__, default="")
    return tuple(place for place, gap in enumerate(gaps) if gap != usual)


def _could_hide_cell(gap: str, narrowest: str) -> bool:
    return len(gap) > len(narrowest) * (2 if gap.startswith(" ") else 1)


def _grouped(rows: list[Row], hints: Hints) -> list[Message]:
    if shape(rows) == hints.size or (is_square(rows) and not hints.size):
        return [say("Read the groups of columns as one board.")]
    raise PuzzleError(
        say(
            "The gap in line {line} could part boards that are side by side. "
            "Put each board below the last, or close the gap if they are one.",
            line=rows[0].line,
        )
    )


def _uneven_gaps(line: int) -> PuzzleError:
    return PuzzleError(
        say(
            "Line {line} has a gap that could stand for a cell. "
            "Write every cell, with the same gap between all of them or none.",
            line=line,
        )
    )


def _not_a_digit(line: int, number: str) -> PuzzleError:
    return PuzzleError(
        say(
            "Line {line} has the number {number}, but a light is a single digit. "
            "Write 0 for off and 1 for on.",
            line=line,
            number=quote(number),
        )
    )
