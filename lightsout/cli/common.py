"""Options, exit codes and messages that the commands share."""

import argparse
import sys
from typing import Any

from ..errors import AmbiguousSymbolsError, PuzzleError, TooFewStatesError
from ..grid import RULES

SOLVED, IMPOSSIBLE, BAD_INPUT = 0, 1, 2


def add_puzzle_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rule", choices=RULES, default="plus", help="what a press changes")
    parser.add_argument("--wrap", action="store_true", help="presses continue on the far side")
    parser.add_argument("--states", type=int, default=2, metavar="N", help="2 (default) to 10")
    parser.add_argument(
        "--goal", default="off", help="off (default), on, same, or rows of digits: 111/101/111"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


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
        return f"{error} For more, use --states {error.needed}."
    return str(error)


def complain(problem: PuzzleError | str) -> None:
    message = problem if isinstance(problem, str) else explain(problem)
    print(f"lightsout: {message}", file=sys.stderr)
