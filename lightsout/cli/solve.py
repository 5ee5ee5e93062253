"""Find the shortest presses for each puzzle, or prove that there are none."""

import argparse
import json
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..algebra.work import finish
from ..answer import Answer
from ..diagnosis import diagnose_steps
from ..errors import PuzzleError
from ..formats.checks import check_length
from ..formats.json_out import to_json
from ..formats.json_text import iter_documents
from ..formats.options import Options, checked_options
from ..formats.reader import reading_steps, whole_puzzle
from ..puzzle import Puzzle
from ..solver import search
from .common import (
    BAD_INPUT,
    IMPOSSIBLE,
    INTERRUPTED,
    SOLVED,
    add_puzzle_options,
    complain,
    explain,
    puzzle_options,
    with_size_advice,
)
from .files import JsonLines, read_file
from .progress import ProgressBar
from .report import picture_report, report

if TYPE_CHECKING:
    from ..picture.files import Picture


class _Job(NamedTuple):
    puzzle: Puzzle | PuzzleError
    place: str = ""
    """Which of several it is."""
    has_heading: bool = True
    picture: "Picture | None" = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        help="JSON, JSON Lines, boards as text, or a picture (default: stdin)",
    )
    add_puzzle_options(parser)
    parser.add_argument("--on", metavar="SYMBOL", help="the symbol of a lit cell in the text")
    parser.add_argument(
        "--size", metavar="RxC", help="the size of a picture's board, or to cut cells into"
    )
    parser.add_argument(
        "--first", type=int, choices=(0, 1), default=0, help="what the text's values count from"
    )
    parser.add_argument(
        "--keep-searching",
        action="store_true",
        help="search until the answer is proven; Ctrl-C prints the best so far",
    )


def run(arguments: argparse.Namespace) -> int:
    hints = {"on": arguments.on, "size": arguments.size, "first": arguments.first}
    options, worst = checked_options(**puzzle_options(arguments), **hints), SOLVED
    for puzzle, place, has_heading, picture in _iter_jobs(arguments, options):
        if isinstance(puzzle, PuzzleError):
            worst = _refuse(puzzle, place, arguments)
            continue
        if place and has_heading and not arguments.json:
            print(f"== {place}")
        answer, was_interrupted = _search(puzzle, arguments.keep_searching)
        worst = max(worst, _show(answer, picture, arguments))
        if was_interrupted and place:
            return INTERRUPTED
    return worst


def _iter_jobs(arguments: argparse.Namespace, options: Options) -> Iterator[_Job]:
    name = arguments.file
    try:
        if name != "-":
            with Path(name).open("rb") as stream:
                yield from _iter_read(read_file(stream), arguments, options)
            return
        if not sys.stdin:
            raise PuzzleError("Standard input is closed. Name a file.")
        if sys.stdin.isatty():
            complain("Type a board, a row a line (# is on, . is off), then Ctrl-D.")
        yield from _iter_read(read_file(sys.stdin.buffer), arguments, options)
    except OSError as error:
        raise PuzzleError(f"Cannot read {name}: {error.strerror}.") from None


def _iter_read(
    source: str | JsonLines | BytesIO, arguments: argparse.Namespace, options: Options
) -> Iterator[_Job]:
    if isinstance(source, BytesIO):
        yield _picture_job(source, arguments)
        return
    if isinstance(source, JsonLines):
        for number, line in source.lines:
            has_heading = number > 1 or not source.is_live
            for puzzle in _puzzles_in(line, options):
                yield _Job(puzzle, f"Line {number}", has_heading)
        return
    boards, notes, *_ = finish(reading_steps(source, options))
    for note in notes:
        complain(with_size_advice(note))
    for number, entry in enumerate(boards, 1):
        yield _Job(entry.puzzle, f"Board {number}" if len(boards) > 1 else "")


def _picture_job(file: BytesIO, arguments: argparse.Namespace) -> _Job:
    # Imported here, so that text never waits for numpy and Pillow.
    from ..picture.files import read_picture

    picture = read_picture(file, size=arguments.size, **puzzle_options(arguments))
    if (states := picture.puzzle.states) > 2 and arguments.states is None:
        complain(
            f"The cells have {states} looks, so they are read as {states} states, "
            "the dullest first. To change that, use --states N."
        )
    return _Job(picture.puzzle, picture=picture)


def _puzzles_in(line: str, options: Options) -> list[Puzzle] | list[PuzzleError]:
    try:
        check_length(line)
        return [whole_puzzle(data, options) for data in iter_documents(line)]
    except PuzzleError as error:
        return [error]


def _refuse(error: PuzzleError, place: str, arguments: argparse.Namespace) -> int:
    complain(f"{place}: {explain(error)}")
    if arguments.json:
        print(json.dumps({"error": str(error)}), flush=True)
    return BAD_INPUT


def _show(answer: Answer, picture: "Picture | None", arguments: argparse.Namespace) -> int:
    if arguments.json:
        print(json.dumps({**to_json(answer), **_picture_fields(picture)}), flush=True)
    else:
        if picture:
            print(picture_report(picture.puzzle, picture.sure, picture.unsure))
        diagnosis = finish(diagnose_steps(answer.puzzle)) if answer.proof else None
        print(report(answer, diagnosis), flush=True)
    if arguments.keep_searching and not answer.within_reach:
        complain("A full search is out of reach, so this answer is not proven shortest.")
    return IMPOSSIBLE if answer.proof else SOLVED


def _picture_fields(picture: "Picture | None") -> dict[str, object]:
    if picture is None:
        return {}
    return {"picture": {"sure": picture.sure, "unsure": picture.unsure, "corners": picture.corners}}


def _search(puzzle: Puzzle, keep_searching: bool) -> tuple[Answer, bool]:
    """The answer, and whether it is only the best that was found before Ctrl-C."""
    steps, bar, best = search(puzzle, keep_searching=keep_searching), ProgressBar(sys.stderr), None
    try:
        while True:
            progress = next(steps)
            if best := progress.best:
                bar.show(progress.done, len(best.presses))
    except StopIteration as end:
        return end.value, False
    except KeyboardInterrupt:
        if best is None:
            raise
        return best, True
    finally:
        bar.close()
