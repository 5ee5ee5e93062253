"""A board as people paste it.

The steps are general: lines (`lines`), then titles and a size (here), then cells and labels
(`table`), then meanings (`symbols`). Whatever is skipped is reported in a note.
"""

import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from .. import limits
from ..errors import PuzzleError, quote
from ..messages import Message, say
from .checks import check_size
from .lines import Line, content_lines, row_lines
from .listed import cell_in, is_cell_list, listed_rows, refuse_coordinates
from .symbols import WORDS, Row, digit_rows
from .table import cut, is_wordy, token_rows, tokens, without_labels

Size = tuple[int, int]

_MAX_CHARACTERS = 40 * limits.MAX_SIDE**2
_MAX_BREAKS = 4 * limits.MAX_SIDE**2
_BREAK = re.compile(r"[\n\t/;|\]})]")
_SIZE = re.compile(r"(?:size\W{0,3})?(\d{1,6}) ?(?:x|by) ?(\d{1,6})(?:[\s:,;]+|$)", re.ASCII)
_WORD = re.compile(r"[^\W\d_]{3,}")
_CAPTION = re.compile(r"^[^:]*: *")
_LONG_DASH = re.compile("[–—]")
_LONE_DASH = re.compile(r"(?<=[ \t,;|])[–—](?![^\s,;|])|(?<![^\s,;|])[–—](?=[ \t,;|])")


class Board(NamedTuple):
    rows: list[str]
    notes: list[Message]


def read_board(text: str, states: int, on: str | None) -> Board:
    """Rows of digits from tidied text."""
    text = _LONE_DASH.sub("-", text)
    if not _LONG_DASH.search(text):
        return _read(text, states, on)
    # Autocorrect makes a long dash of one, two or three hyphens. Only the rows can tell which.
    boards, errors = [], []
    for hyphens in ("--", "-", "---"):
        try:
            boards.append(_read(_LONG_DASH.sub(hyphens, text), states, on))
        except PuzzleError as error:
            errors.append(error)
    if not boards:
        raise errors[0]
    if any(board.rows != boards[0].rows for board in boards):
        raise PuzzleError(say("A long dash could stand for one cell or several. Use . for off."))
    return boards[0]


def _read(text: str, states: int, on: str | None) -> Board:
    if sum(map(len, text.split())) > _MAX_CHARACTERS or len(_BREAK.findall(text)) > _MAX_BREAKS:
        raise PuzzleError(
            say(
                "The text is too long for a board, which is at most {side}x{side}.",
                side=limits.MAX_SIDE,
            )
        )
    lines = content_lines(text)
    size, lines = _take_size(lines)
    titles, lines = _take_titles(lines)
    words = tokens(lines[0].text) if lines else []
    if not size and is_cell_list(words):
        raise PuzzleError(
            say("A list of lit cells needs the board's size before it, as in 5x5 A1 B2.")
        )
    if size and words and cell_in(words[0]):
        return Board(listed_rows(size, lines, states), [_skipped(title) for title in titles])
    rows = token_rows(row_lines(lines)) if lines else []
    if not rows:
        raise PuzzleError(
            say("There is no board in the text. Write a row a line: # is on, . is off.")
        )
    if not size:
        size, rows = _take_bare_size(rows, states)
    rows, notes = without_labels(rows, states)
    wordy = is_wordy(rows)
    if len(rows) == 1 and not wordy and sum(len(token) > 1 for token in rows[0].cells) > 1:
        notes.append(say("Read as one row, as spaces are ignored. Put / between rows."))
    rows = [Row(number, cut(cells, wordy)) for number, cells in rows]
    if size and size != (len(rows), len(rows[0].cells)):
        refuse_coordinates(lines)
    _check_shape(rows, size)
    for title in titles:
        _check_title(title, rows, wordy)
    return Board(digit_rows(rows, states, on), [*map(_skipped, titles), *notes])


def _take_size(lines: list[Line]) -> tuple[Size | None, list[Line]]:
    """A size such as 5x5, on the first line that is not a title."""
    for index, (number, text) in enumerate(lines):
        if match := _SIZE.match(text):
            check_size(*(size := (int(match[1]), int(match[2]))))
            rest = [Line(number, text[match.end() :])] if text[match.end() :] else []
            return size, [*lines[:index], *rest, *lines[index + 1 :]]
        if not _is_prose(text):
            break
    return None, lines


def _take_titles(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The prose before and after the board, and the lines between."""
    if not any(tokens(text) and not _is_prose(text) for _, text in lines):
        lines = [Line(number, _CAPTION.sub("", text) or text) for number, text in lines]
    inside = [i for i, (_, text) in enumerate(lines) if not _is_prose(text)]
    if not inside:
        return lines, []
    first, last = inside[0], inside[-1] + 1
    return lines[:first] + lines[last:], lines[first:last]


def _is_prose(text: str) -> bool:
    if re.fullmatch(r"(?:lit|on) ?:.*", text):
        return True
    return any(len(set(word)) > 2 and word not in WORDS for word in _WORD.findall(text))


def _check_title(title: Line, rows: list[Row], wordy: bool) -> None:
    """Refuse to skip a line that has too much of a row about it."""
    symbols, width = {cell for row in rows for cell in row.cells}, len(rows[0].cells)
    words = tokens(title.text)
    known = [cell in symbols for cell in cut(words, wordy)]
    longest = max((len(list(run)) for is_symbol, run in groupby(known) if is_symbol), default=0)
    if (
        2 * sum(known) >= len(known) + wordy
        or 2 * sum(word in symbols for word in words) > len(words)
        or longest >= max(width, 2)
        or (known[0] and (known[-1] or width in (len(known), len(words))))
    ):
        raise PuzzleError(
            say(
                "Line {line}, {text}, looks like a damaged row. "
                "Mend it, or delete it if it is a title.",
                line=title.number,
                text=quote(title.text),
            )
        )


def _skipped(title: Line) -> Message:
    return say("Skipped line {line} as a title.", line=title.number)


def _take_bare_size(rows: list[Row], states: int) -> tuple[Size | None, list[Row]]:
    """A first line such as "3 4" or "5" is a size when the rest has that size."""
    numbers, rest = rows[0].cells, rows[1:]
    if not rest or len(numbers) > 2 or not all(re.fullmatch("[0-9]{1,2}", n) for n in numbers):
        return None, rows
    size = (int(numbers[0]), int(numbers[-1]))
    width = len(cut(rest[-1].cells, is_wordy(rest)))
    as_row = cut(numbers, wordy=False)
    could_be_row = len(as_row) == width and int(max(as_row)) < states
    if size != (len(rest), width):
        is_size = len(numbers) == 2 and len(as_row) != width and min(size) > 1
        return (size, rest) if is_size and max(size) > 2 else (None, rows)
    if not could_be_row:
        return size, rest
    if size == (1, 1):
        return None, rows
    raise PuzzleError(
        say(
            "Line {line} could be a size or a row. "
            "Write a size as {rows}x{columns}, or a row with no spaces.",
            line=rows[0].line,
            rows=size[0],
            columns=size[1],
        )
    )


def _check_shape(rows: list[Row], size: Size | None) -> None:
    widths = [len(row.cells) for row in rows]
    width = Counter(widths).most_common(1)[0][0]
    for index, count in enumerate(widths):
        if count != width:
            raise PuzzleError(_uneven(rows, index, widths.index(width)))
    check_size(len(rows), width)
    if size and size != (len(rows), width):
        raise PuzzleError(
            say(
                "The size says {rows, plural, one {# row} other {# rows}} of {columns}, "
                "but the board has {height} of {width}.",
                rows=size[0],
                columns=size[1],
                height=len(rows),
                width=width,
            )
        )


def _uneven(rows: list[Row], odd: int, usual: int) -> Message:
    """Name two rows of different widths by their lines, unless some rows share a line."""
    count, width = len(rows[odd].cells), len(rows[usual].cells)
    if len({row.line for row in rows}) < len(rows):
        return say(
            "Row {row} has {count, plural, one {# cell} other {# cells}}, "
            "but row {other} has {width}. Every row needs the same number.",
            row=odd + 1,
            count=count,
            other=usual + 1,
            width=width,
        )
    return say(
        "Line {line} has {count, plural, one {# cell} other {# cells}}, "
        "but line {other} has {width}. Every row needs the same number.",
        line=rows[odd].line,
        count=count,
        other=rows[usual].line,
        width=width,
    )
