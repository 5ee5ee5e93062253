"""Last step of reading a board: decide what each symbol means, or ask."""

from collections import Counter
from string import digits
from typing import NamedTuple

from ..errors import AmbiguousSymbolsError, PuzzleError, quote
from .json_in import too_few_states


class Row(NamedTuple):
    line: int
    cells: list[str]


BLANK = " "
HOLE = "_"
WORDS = frozenset(["on", "off", "true", "false", "yes", "no", "lit", "unlit", "dark"])
DARK = frozenset([*"0.-·∙□◻▫☐○◯◇☆░⬛⬜⚫⚪🌑fn", "off", "false", "no", "unlit", "dark", BLANK])
_LIT = frozenset([*"1#*■◼▪☑☒●◉◆★█▓🟨🟡🟧🟠💡⭐🌟🌕🔆☀🔥ty", "on", "true", "yes", "lit"])
_MARKS = frozenset("xo+@✓✔•🟩🟢🟥🔴🟦🔵🟪🟣✅")
"""Lit beside a dark symbol, but unclear beside anything else."""


def digit_rows(rows: list[Row], states: int, on: str | None) -> list[str]:
    """Rows of digits, with `_` for a hole."""
    counts = Counter(cell for row in rows for cell in row.cells)
    meaning = _chosen(rows, counts, states, on) if on else _evident(rows, counts, states)
    return ["".join(meaning.get(cell, HOLE) for cell in row.cells) for row in rows]


def _evident(rows: list[Row], counts: Counter[str], states: int) -> dict[str, str]:
    symbols = [symbol for symbol in counts if symbol != HOLE]
    if set(symbols) <= set(digits + "#."):
        largest = max((symbol for symbol in symbols if symbol in digits), default="0")
        if int(largest) >= states:
            place = f"Line {_line_of(largest, rows)}"
            raise too_few_states(
                place, int(largest), states, has_zero="0" in counts or "." in counts
            )
        return {digit: digit for digit in digits} | {".": "0", "#": str(states - 1)}
    _at_most_two(rows, counts, symbols)
    if len(symbols) == 1 and HOLE in counts:
        symbols.append(HOLE)
    dark = [symbol for symbol in symbols if symbol in DARK]
    known = _LIT | _MARKS if dark else _LIT
    others = [symbol for symbol in symbols if symbol not in DARK]
    if len(dark) > 1 or len(others) > 1 or not known.issuperset(others):
        raise _question(rows, symbols)
    return dict.fromkeys(dark, "0") | dict.fromkeys(others, str(states - 1))


def _chosen(rows: list[Row], counts: Counter[str], states: int, on: str) -> dict[str, str]:
    symbols = [symbol for symbol in counts if symbol != HOLE]
    if len(symbols) == 1 and HOLE in counts and symbols[0] not in digits + "#.":
        symbols.append(HOLE)
    _at_most_two(rows, counts, symbols)
    if on not in symbols and len(symbols) > 1:
        present = " and ".join(map(quote, symbols))
        raise PuzzleError(f"{quote(on)} is given as on, but the board uses {present}.")
    return {symbol: str(states - 1 if symbol == on else 0) for symbol in symbols}


def _at_most_two(rows: list[Row], counts: Counter[str], symbols: list[str]) -> None:
    if len(symbols) <= 2:
        return
    ranked = sorted(symbols, key=lambda symbol: (not _is_known(symbol), -counts[symbol]))
    stray = "an empty cell" if ranked[2] == BLANK else quote(ranked[2])
    raise PuzzleError(
        f"Line {_line_of(ranked[2], rows)} has {stray}, but the board is written with "
        f"{quote(ranked[0])} and {quote(ranked[1])}."
    )


def _question(rows: list[Row], symbols: list[str]) -> AmbiguousSymbolsError:
    strange = [symbol for symbol in symbols if not _is_known(symbol) and symbol != HOLE]
    message = f"The text does not say which symbol is on: {' or '.join(map(quote, symbols))}."
    if len(symbols) == 1:
        message = f"Every cell is {quote(symbols[0])}, and the text does not say if that is on."
    elif len(strange) == 1:
        message = f"Line {_line_of(strange[0], rows)} has {quote(strange[0])}. {message}"
    return AmbiguousSymbolsError(message, symbols)


def _is_known(symbol: str) -> bool:
    return symbol in DARK or symbol in _LIT or symbol in _MARKS


def _line_of(symbol: str, rows: list[Row]) -> int:
    return next(row.line for row in rows if symbol in row.cells)
