"""Last step of reading a board: decide what each symbol means, or ask."""

from collections import Counter
from string import digits
from typing import NamedTuple

from ..errors import AmbiguousSymbolsError, PuzzleError, quote
from ..messages import Message, say
from .checks import too_few_states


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
        _check_digits(rows, symbols, states)
        return {digit: digit for digit in digits} | {".": "0", "#": str(states - 1)}
    _at_most_two(rows, counts, symbols)
    if len(symbols) == 1 and HOLE in counts:
        symbols.append(HOLE)
    dark = [symbol for symbol in symbols if symbol in DARK]
    known = _LIT | _MARKS if dark else _LIT
    others = [symbol for symbol in symbols if symbol not in DARK]
    if len(dark) > 1 or len(others) > 1 or not known.issuperset(others):
        raise AmbiguousSymbolsError(_question(rows, symbols), symbols)
    return dict.fromkeys(dark, "0") | dict.fromkeys(others, str(states - 1))


def _check_digits(rows: list[Row], symbols: list[str], states: int) -> None:
    largest = max((symbol for symbol in symbols if symbol in digits), default="0")
    if int(largest) >= states:
        problem = say(
            "Line {line} has a {digit}, but with {states} states a light goes from 0 to {top}.",
            line=_line_of(largest, rows),
            digit=int(largest),
            states=states,
            top=states - 1,
        )
        raise too_few_states(problem, int(largest), has_zero="0" in symbols or "." in symbols)


def _chosen(rows: list[Row], counts: Counter[str], states: int, on: str) -> dict[str, str]:
    symbols = [symbol for symbol in counts if symbol != HOLE]
    if len(symbols) == 1 and HOLE in counts and symbols[0] not in digits + "#.":
        symbols.append(HOLE)
    _at_most_two(rows, counts, symbols)
    if on not in symbols and len(symbols) > 1:
        raise PuzzleError(
            say(
                "{symbol} is given as on, but the board uses {first} and {second}.",
                symbol=quote(on),
                first=quote(symbols[0]),
                second=quote(symbols[1]),
            )
        )
    return {symbol: str(states - 1 if symbol == on else 0) for symbol in symbols}


def _at_most_two(rows: list[Row], counts: Counter[str], symbols: list[str]) -> None:
    if len(symbols) <= 2:
        return
    ranked = sorted(symbols, key=lambda symbol: (not _is_known(symbol), -counts[symbol]))
    first, second, stray = map(quote, ranked[:3])
    line = _line_of(ranked[2], rows)
    if ranked[2] == BLANK:
        raise PuzzleError(
            say(
                "Line {line} has an empty cell, "
                "but the board is written with {first} and {second}.",
                line=line,
                first=first,
                second=second,
            )
        )
    raise PuzzleError(
        say(
            "Line {line} has {symbol}, but the board is written with {first} and {second}.",
            line=line,
            symbol=stray,
            first=first,
            second=second,
        )
    )


def _question(rows: list[Row], symbols: list[str]) -> Message:
    if len(symbols) == 1:
        return say(
            "Every cell is {symbol}, and the text does not say if that is on.",
            symbol=quote(symbols[0]),
        )
    first, second = map(quote, symbols)
    question = say(
        "The text does not say which symbol is on: {first} or {second}.", first=first, second=second
    )
    strange = [symbol for symbol in symbols if not _is_known(symbol) and symbol != HOLE]
    if len(strange) != 1:
        return question
    return say(
        "Line {line} has {symbol}. {question}",
        line=_line_of(strange[0], rows),
        symbol=quote(strange[0]),
        question=question,
    )


def _is_known(symbol: str) -> bool:
    return symbol in DARK or symbol in _LIT or symbol in _MARKS


def _line_of(symbol: str, rows: list[Row]) -> int:
    return next(row.line for row in rows if symbol in row.cells)
