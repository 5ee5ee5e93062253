"""Options, exit codes and messages that the commands share."""

import argparse
import re
import sys
from contextlib import suppress
from typing import Any

from ..errors import AmbiguousSymbolsError, PuzzleError, TooFewStatesError
from ..formats.options import checked_options, checked_size
from ..grid import RULES
from ..puzzle import Puzzle

SOLVED, IMPOSSIBLE, BAD_INPUT = 0, 1, 2
INTERRUPTED, CLOSED_PIPE = 130, 141
"""What a shell reports for a program that SIGINT or SIGPIPE has ended."""


def add_puzzle_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rule", choices=RULES, default="plus", help="what a press changes")
    parser.add_argument("--wrap", action="store_true", help="presses continue on the far side")
    parser.add_argument("--states", type=int, metavar="N", help="2 (default) to 10")
    parser.add_argument(
        "--goal", default="off", help="off (default), on, same, or rows of digits: 111/101/111"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def add_layout_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", default="5x5", help="rows x columns (default: 5x5)")
    add_puzzle_options(parser)


def blank_puzzle(arguments: argparse.Namespace) -> Puzzle:
    options = checked_options(**puzzle_options(arguments))
    rows, columns = checked_size(arguments.size)
    return options.puzzle({"board": ["0" * columns] * rows})


def puzzle_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """Those that have a value. Where `states` has none, a picture may show more than two."""
    options = {name: getattr(arguments, name) for name in ("rule", "wrap", "states", "goal")}
    return {name: value for name, value in options.items() if value is not None}


def explain(error: PuzzleError) -> str:
    """The message, with the option that would mend it."""
    if isinstance(error, AmbiguousSymbolsError):
        return f"{error} Name it with --on SYMBOL."
    if isinstance(error, TooFewStatesError):
        return f"{error} {_states_advice(error.needed, error.from_one)}"
    return with_size_advice(error.args[0])


def _states_advice(needed: int, from_one: int) -> str:
    from_zero = f"For 0 to {needed - 1}, use --states {needed}."
    counted = f"For 1 to {from_one}, use --states {from_one} --first 1."
    if not from_one:
        return from_zero
    return counted if from_one == needed else f"{counted} {from_zero}"


def with_size_advice(message: str) -> str:
    return f"{message} Use --size RxC." if re.search("give th(?:e|at) size", message) else message


def complain(problem: PuzzleError | str) -> None:
    message = problem if isinstance(problem, str) else explain(problem)
    if sys.stderr:
        with suppress(OSError):
            print(f"lightsout: {message}", file=sys.stderr)
