"""Drawings in one symbol, where a space is a dark cell and not a gap between cells."""

import re
import unicodedata
from itertools import groupby, pairwise

from .. import limits
from ..errors import PuzzleError
from ..messages import Message, say
from .cells import DARK, GAP, HOLE
from .checks import Size
from .lines import Line
from .sections import without_lone_rows

_FRAMED = re.compile(r" *+\|([^|]++)\| *+")


def with_dark_spaces(lines: list[Line], size: Size | None) -> tuple[list[Line], list[Message]]:
    """The lines with a dot for each space that is a cell, and a note if there are any."""
    drawing = _unframed(lines)
    texts = [line.text for line in drawing if line.kind == "row"]
    if set("".join(texts)) == {" "}:
        raise _dark_board(next(line.number for line in drawing if line.kind == "row"))
    if not (symbol := lone_symbol(drawing)):
        return lines, []
    if _is_solid(drawing, size):
        return lines, [say("Read the spaces as gaps, not as cells.")] if " " in texts[0] else []
    if max(map(len, texts)) > limits.MAX_SIDE or unicodedata.east_asian_width(symbol) == "W":
        raise _unclear()
    runs = [list(run) for _, run in groupby(drawing, lambda line: line.kind in ("row", "blank"))]
    parts = [rows for run in runs for rows in _drawings(run, size)]
    filled = [row for rows in without_lone_rows(parts) for row in _filled(rows, size)]
    return filled, [say("Read the spaces as dark cells.")]


def lone_symbol(lines: list[Line]) -> str | None:
    """The only symbol in the rows, if that leaves spaces to be the dark cells."""
    symbols = set("".join(line.text for line in lines if line.kind == "row")) - {" ", HOLE}
    is_lone = len(symbols) == 1 and not symbols & DARK and not GAP.match(min(symbols))
    return min(symbols) if is_lone else None


def _unframed(lines: list[Line]) -> list[Line]:
    frames = {line: _FRAMED.fullmatch(line.text) for line in lines if line.kind == "row"}
    if not all(frames.values()):
        return lines
    return [line._replace(text=m[1]) if (m := frames.get(line)) else line for line in lines]


def _is_solid(lines: list[Line], size: Size | None) -> bool:
    """Whether the spaces only indent the rows, pad them, or lie between every two cells."""
    texts = [line.text for line in lines if line.kind == "row"]
    lengths = set(map(len, texts))
    if any(not line.text.strip() and {len(line.text)} == lengths for line in lines):
        return False
    if size and lengths == {size[1]} and any(" " in text for text in texts):
        return False
    if not any(" " in text.rstrip() for text in texts):
        ragged = len({text.rstrip() for text in texts}) > 1
        return not ((ragged and (size or len(lengths) == 1)) or _is_padded_square(texts))
    if len({len(text) - len(text.lstrip()) for text in texts}) > 1:
        return False
    gaps = {gap for text in texts for gap in re.findall(" +", text.strip())}
    if not gaps:
        return not all(text.endswith(" ") for text in texts) and _are_alike(texts)
    is_spaced = all(len(word) == 1 for text in texts for word in text.split())
    evenly = gaps == {" "} or (len(gaps) == 1 and texts[0].strip()[:1].isdigit())
    return is_spaced and evenly and (_are_alike(texts) or len(lengths) > 1)


def _are_alike(texts: list[str]) -> bool:
    return len({text.strip() for text in texts}) == 1


def _is_padded_square(texts: list[str]) -> bool:
    return all(len(text) == len(texts) and text.endswith(" ") for text in texts)


def _drawings(lines: list[Line], size: Size | None) -> list[list[Line]]:
    """An editor that strips spaces leaves a dark row empty, just like a line between boards."""
    if not (columns := max((len(line.text) for line in lines if line.kind == "row"), default=0)):
        return []
    is_row = [line.kind == "row" or len(line.text) == columns for line in lines]
    lines = lines[is_row.index(True) : len(lines) - is_row[::-1].index(True)]
    runs = groupby(lines, key=lambda line: line.kind == "row" or len(line.text) == columns)
    parts = [list(run) for are_rows, run in runs if are_rows]
    if len(parts) == 1:
        return parts
    keeps_spaces = any(line.text.endswith(" ") for part in parts for line in part)
    if not keeps_spaces and len(lines) == (size[0] if size else columns):
        return [lines]
    if all(len(part) > 1 and (keeps_spaces or len(part) == _width(part)) for part in parts):
        return parts
    raise _unclear()


def _filled(rows: list[Line], size: Size | None) -> list[Line]:
    columns = max(_width(rows), size[1] if size else 0)
    if not size and not _is_clear([row.text for row in rows], columns):
        raise _unclear()
    filled = [Line(row.number, row.text.ljust(columns).replace(" ", ".")) for row in rows]
    return [*filled, Line(rows[-1].number, "", "blank")]


def _width(rows: list[Line]) -> int:
    return max(len(row.text) for row in rows)


def _is_clear(texts: list[str], columns: int) -> bool:
    """Whether the drawing has only one reading. A square is taken at its word."""
    is_padded = len(set(map(len, texts))) == 1
    if _is_staggered(texts) and not is_padded and texts[0].strip() != max(texts, key=len).rstrip():
        return False
    if len(texts) == columns:
        return True
    if _is_staggered(texts) and not is_padded:
        return False
    places = {place for text in texts for place, mark in enumerate(text) if mark != " "}
    first = min(places, default=0)
    is_spread = len(places) > 1 and any(all((p - first) % n == 0 for p in places) for n in (2, 3))
    is_indented = first > (1 if is_padded else 0)
    return not (is_spread or is_indented or (len(texts) > columns and not is_padded))


def _is_staggered(texts: list[str]) -> bool:
    """Whether each row is spaced out, and starts half a cell from the one above."""
    rows = [text.strip() for text in texts]
    gaps = {gap for row in rows for gap in re.findall(" +", row)}
    if len(texts) < 2 or len(gaps) != 1 or any(len(w) > 1 for row in rows for w in row.split()):
        return False
    pitch = len(gaps.pop()) + 1
    indents = [len(text) - len(text.lstrip(" ")) for text in texts]
    return all(2 * abs(a - b) == pitch for a, b in pairwise(indents))


def check_not_staggered(lines: list[Line]) -> None:
    """Staggered rows that were not taken as hexagons are no squares either."""
    texts = [line.text for line in lines]
    if _is_staggered(texts) or (len(texts) > 3 and _is_staggered(texts[1:])):
        raise PuzzleError(
            say(
                "From line {line}, each row starts half a cell from the one above. "
                "For hexagons, stagger every row, with nothing else between them. "
                "For squares, line the rows up.",
                line=lines[1].number,
            )
        )


def check_no_dark_board(lines: list[Line], used: set[int]) -> None:
    """Among drawings in one symbol, lines of spaces that are in no board may be one themselves."""
    if not lone_symbol(lines):
        return
    for (kind, text), run in groupby(lines, key=lambda line: (line.kind, line.text)):
        unused = [line.number for line in run if line.number not in used]
        if kind == "blank" and min(len(text), len(unused)) > 1:
            raise _dark_board(unused[0])


def _dark_board(line: int) -> PuzzleError:
    return PuzzleError(
        say(
            "The spaces from line {line} could be a board with every light off. "
            "Write . for each dark cell, or delete them.",
            line=line,
        )
    )


def _unclear() -> PuzzleError:
    return PuzzleError(
        say("The spaces could be dark cells, or only gaps. Write . for each dark cell.")
    )
