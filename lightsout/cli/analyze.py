"""Give the rank and nullity of a size and rule, and how many boards have each par."""

import argparse
import json

from ..formats.json_out import to_json
from ..theory.analysis import analyze
from .common import SOLVED, add_layout_options, blank_puzzle
from .report import analysis_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_layout_options(parser)


def run(arguments: argparse.Namespace) -> int:
    analysis = analyze(blank_puzzle(arguments))
    print(json.dumps(to_json(analysis)) if arguments.json else analysis_report(analysis))
    return SOLVED
