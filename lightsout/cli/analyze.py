"""Give the rank and nullity of a puzzle's layout, and how many boards have each par."""

import argparse
import json

from ..formats.json_out import to_json
from ..puzzle import Puzzle
from ..theory.analysis import analyze
from .common import add_layout_options
from .report import analysis_report
from .sources import Job, print_each


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_layout_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return print_each(arguments, _as_json if arguments.json else _in_words)


def _as_json(puzzle: Puzzle, _: Job) -> str:
    return json.dumps(to_json(analyze(puzzle)))


def _in_words(puzzle: Puzzle, job: Job) -> str:
    return job.heading + analysis_report(analyze(puzzle))
