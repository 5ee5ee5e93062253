"""First step of reading a board: undo what editors and programs did, and find one line per row."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import PuzzleError
from ..messages import say
from .checks import check_nesting
from .symbols import WORDS


class Line(NamedTuple):
    number: int
    text: str


_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u20e3\ufe00-\ufe0f\ufeff\x1a]")
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)(?:[a-z]+(?=[ \t]*$))?|```(?=[ \t]*$)", re.MULTILINE)
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("│┃║┆┊¦", "|")
    | dict.fromkeys("‐‑‒−", "-")
    | dict.fromkeys("“”„‘’'`", '"')
    | {"×": "x"}
)
_BOX_RULER = re.compile(r"[\u2500-\u257f|+ ]+")
_PLAIN_RULER = re.compile(r"[-=+|: ]+")
_DTYPE = re.compile(r", ?dtype=[^)]*")
_CHECKBOXES = re.compile(r"(?:\[.\] *){2,}")
_QUOTED = re.compile(r'"([^"]*)"')


def tidy(text: str) -> str:
    """Plain line ends and characters, with code fences blanked."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return _FENCE.sub("", "\n".join(text.splitlines()))


def content_lines(text: str) -> list[Line]:
    """The lines that say something: no blanks, table rulers or surrounding code."""
    texts = text.lower().translate(_LOOK_ALIKES).split("\n")
    lines = [Line(n, kept) for n, raw in enumerate(texts, 1) if (kept := raw.strip(" "))]
    others = "".join(line.text for line in lines if not _PLAIN_RULER.fullmatch(line.text))
    dashes_are_cells = not others or "-" in others or not re.search("[0.abc]", others)
    tabular = "|" in others
    lines = [line for line in lines if not _is_ruler(line.text, tabular, dashes_are_cells)]
    return [Line(number, kept) for number, raw in lines if (kept := _without_code(raw))]


def _is_ruler(text: str, tabular: bool, dashes_are_cells: bool) -> bool:
    if _BOX_RULER.fullmatch(text) and text.strip("|+ "):
        return True
    if not _PLAIN_RULER.fullmatch(text):
        return False
    # Dashes may be dark cells. They rule only a table, and only where no row looks the same.
    unlike_cells = re.search(r"[:+]-|-[:+]|-- ?\| ?--", text) or not dashes_are_cells
    return "==" in text or (tabular and "-" in text and bool(unlike_cells))


def _without_code(text: str) -> str:
    text = _DTYPE.sub("", text)
    if _CHECKBOXES.fullmatch(text):
        return "|" + "|".join(re.findall(r"\[(.)\]", text)) + "|"
    name, equals, value = text.partition("=")
    if equals and re.search("[a-z]", name) and re.match(r"\s*(?:$|[\[{(\"]|[\w.]+\()", value):
        text = value.lstrip()
    return re.sub(r"^[a-z][\w.]*\((?=\s*(?:[\[{]|$))", "", text)


def row_lines(lines: list[Line]) -> list[Line]:
    """Cut and join lines so that each holds one row."""
    if any(re.search(r"[\[{(]", line.text) for line in lines):
        lines = list(_iter_unbracketed(lines))
    lines = [Line(number, piece) for number, text in lines for piece in _split_slashes(text)]
    return _split_single(lines[0]) if len(lines) == 1 else lines


def _iter_unbracketed(lines: list[Line]) -> Iterator[Line]:
    """A closing bracket or a semicolon ends a row. So does a line end, outside an inner list."""
    check_nesting("".join(line.text for line in lines))
    depth, row, first = 0, "", 0
    for number, text in lines:
        for piece in [*re.split(r"([][{}();])", text), "\n"]:
            opens, closes = piece in ("[", "{", "("), piece in ("]", "}", ")")
            ends_line = piece == "\n" and (depth < 2 or number == lines[-1].number)
            if opens or closes or piece == ";" or ends_line:
                if row.strip(" ,\t"):
                    yield Line(first, row.strip(" ,\t"))
                depth, row = depth + opens - closes, ""
            else:
                first = first if row.strip() else number
                row += piece.replace("\n", " ")
    if depth > 0:
        raise PuzzleError(say("A bracket is never closed, so the text may have been cut short."))


def _split_slashes(text: str) -> list[str]:
    pieces = _QUOTED.sub(_unquote, text).split("/")
    return pieces if len(pieces) == 1 else [piece for piece in pieces if piece.strip(" ,;\t")]


def _unquote(match: re.Match[str]) -> str:
    """A quoted cell loses its quotes. A quoted row also gets a break after it."""
    inside = match[1]
    return inside if len(inside.strip()) < 2 or inside in WORDS else f"/{inside}/"


def _split_single(line: Line) -> list[Line]:
    """On a line by itself, a mark between groups of several cells separates rows."""
    in_link = re.fullmatch(r"[0-9_]{2,}(?:-[0-9_]{2,})+", line.text)
    for mark in "-" if in_link else "|;":
        pieces = [piece.strip() for piece in line.text.split(mark) if piece.strip()]
        if len(pieces) > 1 and any(len(piece) > 1 and piece not in WORDS for piece in pieces):
            return [Line(line.number, piece) for piece in pieces]
    return [line]
