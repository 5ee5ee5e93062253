"""Where the cells of staggered rows sit, counted in half cells from the left."""

import re
import unicodedata
from collections import Counter
from itertools import accumulate, pairwise
from typing import TypeAlias

from .. import limits
from .cells import WORDS, Hints, Row, cut, tokens
from .sheets import blank_is_dark

Places: TypeAlias = list[dict[int, str]]
"""For each row, its cells by their place. Neighbors in a row are two apart."""

_CELL = re.compile(rf"\b(?:{'|'.join(sorted(WORDS))})\b|[^\s,;|]")
_LONGEST_ROW = 16 * limits.MAX_SIDE


def staggered(texts: list[str], hints: Hints) -> Places | None:
    """The cells, if each row sits between the cells of the row above."""
    if not 2 <= len(texts) <= 2 * limits.MAX_SIDE or max(map(len, texts)) > _LONGEST_ROW:
        return None
    indents = {text[: len(text) - len(text.lstrip(" \t,;"))] for text in texts}
    if len(indents) == 1 or not all(map(tokens, texts)):
        return None
    margin = min(indents, key=len)
    shared = len(margin) if all(indent.startswith(margin) for indent in indents) else 0
    drawn = [text[shared:].rstrip() for text in texts]
    for mark in "\t,;":
        if any(text.startswith(mark) for text in drawn) and any(mark in t.strip() for t in drawn):
            return _in_sheet(drawn, mark, hints)
    return _by_column(drawn, hints) or _by_indent([text.expandtabs() for text in drawn])


def centered(texts: list[str]) -> Places | None:
    """Rows that are known to be hexagons need no indents, if centering them staggers them."""
    if not 2 <= len(texts) <= limits.MAX_SIDE or max(map(len, texts)) > _LONGEST_ROW:
        return None
    rows = [cut(tokens(text)) for text in texts]
    places = [_from(-len(cells), cells) for cells in rows]
    return places if all(rows) and _alternates(places) else None


def is_neat(places: Places) -> bool:
    """Whether each row starts just half a cell from the one above."""
    return all(abs(min(a) - min(b)) == 1 for a, b in pairwise(places))


def is_regular(places: Places) -> bool:
    """Whether the cells make a whole hexagon with equal sides."""
    middle, left = len(places) // 2, min(map(min, places))
    insets = [abs(row - middle) for row in range(2 * middle + 1)]
    whole = [[*range(left + inset, left + 4 * middle - inset + 1, 2)] for inset in insets]
    return middle > 0 and list(map(sorted, places)) == whole


def _from(start: int, cells: list[str]) -> dict[int, str]:
    return {start + 2 * index: cell for index, cell in enumerate(cells)}


def _alternates(places: Places) -> bool:
    return len({(x + row) % 2 for row, cells in enumerate(places) for x in cells}) == 1


def _in_sheet(texts: list[str], mark: str, hints: Hints) -> Places | None:
    """Every other field of a sheet. Where empty ones could be dark, only a hexagon is taken."""
    fields = [[field.strip() for field in text.split(mark)] for text in texts]
    places = [{x: cell for x, cell in enumerate(row) if cell} for row in fields]
    cells = [cell for row in places for cell in row.values()]
    if not all(map(_CELL.fullmatch, cells)) or not _alternates(places):
        return None
    if not hints.tiling and blank_is_dark([Row(0, cells)], hints):
        return places if is_regular(places) and (len(cells) > 7 or len(set(cells)) > 1) else None
    return places if len(cells) > len(places) else None


def _by_column(texts: list[str], hints: Hints) -> Places | None:
    """Cells typed in their exact columns, among which a gap is a hole."""
    if re.search(r"[^\S ]|[,;|]|\S\S", " ".join(texts)):
        return None
    rows = [{x: cell for x, cell in enumerate(text) if cell != " "} for text in texts]
    half, odd = divmod(min((b - a for row in rows for a, b in pairwise(row)), default=1), 2)
    if odd or any(x % half for row in rows for x in row):
        return None
    places = [{x // half: cell for x, cell in row.items()} for row in rows]
    is_indented_square = len(rows) == 2 and len(rows[0]) == len(rows[1]) and not is_neat(places)
    return places if _alternates(places) and (hints.tiling or not is_indented_square) else None


def _by_indent(texts: list[str]) -> Places | None:
    """Words, emoji and wide gaps cannot line up exactly, so each indent is a part of a cell."""
    found = [list(_CELL.finditer(text)) for text in texts]
    indents = [row[0].start() for row in found]
    steps = {abs(a - b) for a, b in pairwise(indents)}
    pitches, gaps = _spacing(texts, found)
    if len(steps) > 1 or not 0 < (step := steps.pop()) < max(pitches, default=0):
        return None
    if len(pitches) > 1 and len(gaps) > 1 and min(pitches) * 2 <= max(pitches) + 1:
        return None
    could_be_slip = len(texts) - max(Counter(indents).values()) < 2
    if could_be_slip and len(set(map(len, found))) == 1:
        return None
    starts = [(indent - min(indents)) // step for indent in indents]
    return [_from(x, [cell[0] for cell in row]) for x, row in zip(starts, found, strict=True)]


def _spacing(texts: list[str], found: list[list[re.Match[str]]]) -> tuple[set[int], set[int]]:
    """The columns from the start of one cell to the next, and those between them."""
    pitches, gaps = set(), set()
    for text, row in zip(texts, found, strict=True):
        columns = [0, *accumulate(1 + (unicodedata.east_asian_width(c) == "W") for c in text)]
        pitches |= {columns[b.start()] - columns[a.start()] for a, b in pairwise(row)}
        gaps |= {b.start() - a.end() for a, b in pairwise(row)}
    return pitches, gaps
