"""Hexagons, typed as rows that sit half a cell apart.

They are found before sizes are, as a short first row such as `3 3` looks like a size.
"""

from itertools import groupby, pairwise

from ..algebra.work import PAUSE, Work, map_steps
from ..errors import PuzzleError
from ..messages import say
from .cells import HOLE, OUTSIDE, Hints
from .checks import check_size
from .lines import Line
from .sections import one_or_several, pieces
from .spaces import lone_symbol
from .stagger import Places, centered, is_neat, is_regular, staggered


def hexagons_steps(lines: list[Line], hints: Hints) -> Work[list[Line]]:
    """Each staggered board becomes a line that says so, and its rows as a puzzle has them."""
    if hints.tiling == "square":
        return lines
    result: list[Line] = []
    for _, group in groupby(lines, key=lambda line: line.kind in ("row", "blank", "comment")):
        run = list(group)
        rows = [line.text for line in run if line.kind == "row"]
        if rows and (hints.tiling or any(text.startswith(tuple(" \t,;")) for text in rows)):
            is_sized = bool(hints.size or (result and result[-1].kind == "size"))
            run = yield from _run_steps(run, hints, is_sized)
        result += run
    return result


def _run_steps(run: list[Line], hints: Hints, is_sized: bool) -> Work[list[Line]]:
    parts = pieces(run)
    found = yield from map_steps(lambda part: _places(part, hints), parts)
    boards = [(part, places) for part, places in zip(parts, found, strict=True) if places]
    if not boards:
        return run
    if not hints.tiling and lone_symbol(run):
        is_open = all(found) and not is_sized
        if not (is_open and all(_is_all_lit(part, places) for part, places in boards)):
            return run
    for above, below in pairwise(parts):
        _check_apart(above, below, hints)
        yield PAUSE
    replaced: dict[int, list[Line]] = {}
    for part, places in boards:
        _check_first_row(part[0], places)
        replaced |= {id(line): [] for line in part} | {id(part[0]): _board(part, places)}
        yield PAUSE
    return [new for line in run for new in replaced.get(id(line), [line])]


def _places(part: list[Line], hints: Hints) -> Places | None:
    texts = [line.text for line in part]
    return staggered(texts, hints) or (centered(texts) if hints.tiling else None)


def _is_all_lit(part: list[Line], places: Places) -> bool:
    """Whether a drawing in one symbol is hexagons, and not squares with spaces for the dark ones.

    A checkerboard, a square and rows padded to one length all speak for squares.
    """
    lengths = {len(line.text) for line in part}
    if len(lengths) == 1:
        return is_regular(places) and len(places) > 3
    if any(HOLE in row.values() for row in places):
        return True
    has_gaps = any(b - a > 2 for row in places for a, b in pairwise(row))
    starts, ends = set(map(min, places)), set(map(max, places))
    is_checkered = max(starts) - min(starts) == 1 == max(ends) - min(ends)
    return is_regular(places) or not (has_gaps or is_checkered or max(lengths) == len(part))


def _check_apart(above: list[Line], below: list[Line], hints: Hints) -> None:
    """Two unlike pieces that fit together may be one board with a stray blank line."""
    whole = staggered([line.text for line in [*above, *below]], hints)
    if whole and is_neat(whole):
        counts = list(map(len, whole))
        if counts[: len(above)] != counts[len(above) :]:
            raise one_or_several(below[0].number)


def _check_first_row(line: Line, places: Places) -> None:
    """Copying often loses the first line's indent, which would move its cells."""
    first, *rest = places
    if line.text[0] in " \t,;" or len(rest) < 2:
        return
    centers = {min(row) + max(row) for row in rest}
    is_off_center = len(centers) == 1 and min(centers) > min(first) + max(first)
    is_slanted = len(set(map(len, places))) == 1 and is_neat(rest) and not is_neat(places)
    if is_off_center or is_slanted:
        raise PuzzleError(
            say(
                "Line {line} may have lost its indent. Line it up with the hexagons below, "
                "or indent every row if it is right.",
                line=line.number,
            )
        )


def _board(part: list[Line], places: Places) -> list[Line]:
    spots = sorted({x for row in places for x in row})
    columns = [{y: row[x] for y, row in enumerate(places) if x in row} for x in spots]
    is_turned = is_regular(columns)
    first = part[0].number
    numbers = [first] * len(columns) if is_turned else [line.number for line in part]
    rows = _sheared(columns if is_turned else places)
    return [
        Line(first, "columns" if is_turned else "rows", "hexagons"),
        *(Line(number, "|".join(row)) for number, row in zip(numbers, rows, strict=True)),
        Line(part[-1].number, "", "divider"),
    ]


def _sheared(places: Places) -> list[list[str]]:
    """In a puzzle each row sits half a cell left of the one above, so holes shift it back."""
    rows = [{(x + y) // 2: cell for x, cell in row.items()} for y, row in enumerate(places)]
    used = [column for row in rows for column, cell in row.items() if cell != HOLE]
    columns = range(min(used, default=0), max(used, default=0) + 1)
    check_size(len(rows), len(columns))
    return [[row.get(column, OUTSIDE) for column in columns] for row in rows]
