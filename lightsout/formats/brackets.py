"""Lists in code. A list of cells is a row, one of rows is a board, and a deeper one is several."""

import re
from itertools import groupby
from typing import NamedTuple, TypeAlias

from ..errors import PuzzleError, quote
from ..messages import say
from .cells import tokens, width
from .checks import check_nesting
from .lines import Line
from .rows import apart, quoted_rows

_BRACKET = re.compile(r"([][{}()])")
_EMPTY_ENTRY = re.compile(r'^[^"]*?(?:^[,;]|, *+,|;;)')
_CLOSERS = {"[": "]", "{": "}", "(": ")"}


class _List(NamedTuple):
    number: int
    opener: str
    items: list["_Item"]


_Item: TypeAlias = Line | _List


def without_brackets(lines: list[Line]) -> list[Line]:
    """Each row on a line of its own, and each board in brackets marked off as a list."""
    result: list[Line] = []
    for _, group in groupby(_parse(lines), key=lambda item: item.number):
        items = list(group)
        found = [_lines(item, nested=False) for item in items if isinstance(item, _List)]
        flat = [line for part in found for line in part]
        result += [item for item in items if isinstance(item, Line)]
        result += apart(flat) if len(flat) == len(found) else flat
    return result


def _parse(lines: list[Line]) -> list[_Item]:
    check_nesting("".join(line.text for line in lines if line.kind == "row"))
    stack = [_List(0, "", [])]
    for line in lines:
        inside = len(stack) > 1
        if line.kind == "row" and (inside or re.search(r"[\[{(]", line.text)):
            for piece in _BRACKET.split(line.text):
                _take(stack, Line(line.number, piece))
        elif not inside:
            stack[0].items.append(line)
        elif line.kind not in ("blank", "comment"):
            raise _misplaced(line)
    if len(stack) > 1:
        raise PuzzleError(say("A bracket is never closed, so the text may have been cut short."))
    return stack[0].items


def _take(stack: list[_List], piece: Line) -> None:
    """Add a bracket, or the text between two, to the lists that are open."""
    if piece.text in _CLOSERS:
        stack[-1].items.append(opened := _List(piece.number, piece.text, []))
        stack.append(opened)
    elif piece.text == _CLOSERS.get(stack[-1].opener):
        stack.pop()
    elif _BRACKET.fullmatch(piece.text) or (len(stack) == 1 and tokens(piece.text)):
        raise _misplaced(piece)
    elif len(stack) > 1 and (piece.text.strip() or _is_dark_row(piece, stack[-1])):
        stack[-1].items.append(piece)


def _is_dark_row(piece: Line, group: _List) -> bool:
    """Tabs alone are empty cells, except where they indent a bracket or part two lists."""
    return "\t" in piece.text and group.number == piece.number and not group.items


def _lines(group: _List, nested: bool) -> list[Line]:
    """A single line for a row, or the marked lines of boards."""
    inner = [item for item in group.items if isinstance(item, _List)]
    texts = [item for item in group.items if isinstance(item, Line)]
    if not inner:
        rows = _sheet_rows(group.number, texts, nested) or _rows(
            texts or [Line(group.number, "")], nested
        )
        return rows if len(rows) == 1 else _board(rows)
    if stray := next((text for text in texts if tokens(text.text)), None):
        raise _misplaced(stray)
    if group.opener == "(" and len(inner) == 1 and not "".join(text.text for text in texts).strip():
        return _lines(inner[0], nested)
    parts = [_lines(item, nested=True) for item in inner]
    flat = [line for part in parts for line in part]
    return _board(flat) if len(flat) == len(parts) else _boards(parts)


def _sheet_rows(opened: int, texts: list[Line], nested: bool) -> list[Line]:
    """Rows whose cells only tabs part. A tab at either end is an empty cell, or else an indent."""
    written = "".join(line.text for line in texts)
    if "\t" not in written or re.search('[,;"]', written) or (nested and len(texts) > 1):
        return []
    is_indented = texts[0].number > opened and all(line.text[0] == "\t" for line in texts)
    return [] if is_indented else texts


def _rows(texts: list[Line], nested: bool) -> list[Line]:
    """A semicolon or a line end ends a row.

    An inner list may be wrapped, though, and semicolons may part its single cells.
    """
    if nested:
        texts = [Line(texts[0].number, _unwrapped([line.text for line in texts]))]
    if gap := next((line for line in texts if _EMPTY_ENTRY.search(line.text)), None):
        raise PuzzleError(say("Line {line} has a list with an empty entry.", line=gap.number))
    pieces = [
        Line(number, _trimmed(piece))
        for number, text, _ in texts
        for piece in text.strip("\t").removesuffix(";").split(";")
    ]
    rows = [row for piece in pieces for row in quoted_rows(piece, is_code=True)]
    if nested and len(pieces) > 1 and all(width(row.text) == 1 for row in rows):
        return [Line(rows[0].number, ",".join(row.text.strip() for row in rows))]
    return rows


def _unwrapped(texts: list[str]) -> str:
    return " ".join(map(str.strip, texts)) if len(texts) > 1 else texts[0]


def _trimmed(text: str) -> str:
    """Spaces beside symbols are kept, as they may be dark cells."""
    return text.strip().removesuffix(",") if re.search(r'[\d,"]', text) else text


def _board(rows: list[Line]) -> list[Line]:
    return [Line(rows[0].number, "", "list"), *rows, Line(rows[-1].number, "", "divider")]


def _boards(parts: list[list[Line]]) -> list[Line]:
    if row := next((part[0] for part in parts if len(part) == 1), None):
        raise PuzzleError(
            say("Line {line} has a single row in a list of whole boards.", line=row.number)
        )
    return [line for part in parts for line in part]


def _misplaced(line: Line) -> PuzzleError:
    return PuzzleError(
        say(
            "Line {line} has {text}, which does not fit the brackets around it.",
            line=line.number,
            text=quote(line.text.strip(" ,\t")),
        )
    )
