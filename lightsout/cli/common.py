"""Options, exit codes and messages that the commands share."""

import argparse
import re
import sys
from typing import Any

from ..errors import AmbiguousSymbolsError, PuzzleError, TooFewStatesError, quote
from ..formats.checks import check_size
from ..formats.json_in import puzzle_from_json
from ..grid import RULES
from ..puzzle import Puzzle

SOLVED, IMPOSSIBLE, BAD_INPUT = 0, 1, 2


def add_puzzle_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rule", choices=RULES, default="plus", help="what a press changes")
    parser.add_argument("--wrap", action="store_true", help="presses continue on the far side")
    parser.add_argument("--states", type=int, default=2, metavar="N", help="2 (default) to 10")
    parser.add_argument(
        "--goal", default="off", help="off (default), on, same, or rows of digits: 111/101/111"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def add_layout_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", default="5x5", help="rows x columns (default: 5x5)")
    add_puzzle_options(parser)


def blank_puzzle(arguments: argparse.Namespace) -> Puzzle:
    if not (size := re.fullmatch(r"([0-9]{1,6})[xX×]([0-9]{1,6})", arguments.size)):
        raise PuzzleError(f"--size is rows x columns, such as 5x5; not {quote(arguments.size)}.")
    rows, columns = map(int, size.groups())
    check_size(rows, columns)
    return puzzle_from_json({"board": ["0" * columns] * rows}, puzzle_options(arguments))


def puzzle_options(arguments: argparse.Namespace) -> dict[str, Any]:
    goal = arguments.goal
    return {
        "rule": arguments.rule,
        "wrap": arguments.wrap,
        "states": arguments.states,
        "goal": goal if goal.isalpha() else goal.replace("-", "/").split("/"),
    }


def explain(error: PuzzleError) -> str:
    """The message, with the option that would mend it."""
    if isinstance(error, AmbiguousSymbolsError):
        return f"{error} Name it with --on SYMBOL."
    if isinstance(error, TooFewStatesError):
        return f"{error} For 0 to {error.needed - 1}, use --states {error.needed}."
    return str(error)


def complain(problem: PuzzleError | str) -> None:
    message = problem if isinstance(problem, str) else explain(problem)
    print(f"lightsout: {message}", file=sys.stderr)
