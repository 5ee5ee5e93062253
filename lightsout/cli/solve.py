"""Find the shortest presses for a puzzle, or prove that there are none."""

import argparse
import json
import sys
from pathlib import Path

from ..algebra.work import finish
from ..answer import Answer
from ..diagnosis import diagnose_steps
from ..errors import PuzzleError
from ..formats.files import read_file
from ..formats.json_in import parse_json, puzzle_from_json
from ..formats.json_out import to_json
from ..formats.reader import check_length, read_text
from ..puzzle import Puzzle
from ..solver import search
from .common import (
    BAD_INPUT,
    IMPOSSIBLE,
    SOLVED,
    add_puzzle_options,
    complain,
    explain,
    puzzle_options,
)
from .progress import ProgressBar
from .report import report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", help="JSON, JSON Lines or a board as text (default: stdin)"
    )
    add_puzzle_options(parser)
    parser.add_argument("--on", metavar="SYMBOL", help="the symbol of a lit cell in the text")
    parser.add_argument(
        "--keep-searching",
        action="store_true",
        help="search until the answer is proven; Ctrl-C prints the best so far",
    )


def run(arguments: argparse.Namespace) -> int:
    source = _load(arguments.file)
    if not isinstance(source, str):
        return max(_solve_line(number, line, arguments) for number, line in source)
    puzzle, _, notes = read_text(source, puzzle_options(arguments), arguments.on)
    for note in notes:
        complain(note)
    return _solve(puzzle, arguments)


def _load(name: str) -> str | list[tuple[int, str]]:
    if name == "-":
        if sys.stdin.isatty():
            complain("Type a board, a row a line (# is on, . is off), then Ctrl-D.")
        return read_file(sys.stdin.buffer)
    try:
        with Path(name).open("rb") as stream:
            return read_file(stream)
    except OSError as error:
        raise PuzzleError(f"Cannot read {name}: {error.strerror}.") from None


def _solve_line(number: int, line: str, arguments: argparse.Namespace) -> int:
    try:
        check_length(line)
        puzzle = puzzle_from_json(parse_json(line), puzzle_options(arguments))
    except PuzzleError as error:
        complain(f"Line {number}: {explain(error)}")
        if arguments.json:
            print(json.dumps({"error": str(error)}))
        return BAD_INPUT
    if not arguments.json:
        print(f"== Line {number}")
    return _solve(puzzle, arguments)


def _solve(puzzle: Puzzle, arguments: argparse.Namespace) -> int:
    answer = _search(puzzle, arguments.keep_searching)
    if arguments.json:
        print(json.dumps(to_json(answer)))
    else:
        print(report(answer, finish(diagnose_steps(puzzle)) if answer.proof else None))
    if arguments.keep_searching and not answer.within_reach:
        complain("A full search is out of reach, so this answer is not proven shortest.")
    return IMPOSSIBLE if answer.proof else SOLVED


def _search(puzzle: Puzzle, keep_searching: bool) -> Answer:
    steps, bar, best = search(puzzle, keep_searching=keep_searching), ProgressBar(sys.stderr), None
    try:
        while True:
            progress = next(steps)
            if best := progress.best:
                bar.show(progress.done, len(best.presses))
    except StopIteration as end:
        answer: Answer = end.value
        return answer
    except KeyboardInterrupt:
        if best is None:
            raise
        return best
    finally:
        bar.close()
