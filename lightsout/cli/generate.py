"""Print a puzzle whose shortest solution has exactly the given number of presses."""

import argparse
import json
import secrets

from ..formats.json_out import to_json
from ..game.dealer import generate
from .common import SOLVED, add_layout_options, blank_puzzle


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_layout_options(parser)
    parser.add_argument("--presses", type=int, required=True, metavar="N", help="the par")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same puzzle")
    parser.add_argument("--symmetric", action="store_true", help="make the board symmetric")
    parser.add_argument(
        "--purple", type=int, default=0, metavar="N", help="cells with another rule"
    )


def run(arguments: argparse.Namespace) -> int:
    puzzle = generate(
        blank_puzzle(arguments),
        arguments.presses,
        seed=secrets.randbits(64) if arguments.seed is None else arguments.seed,
        symmetric=arguments.symmetric,
        purple=arguments.purple,
    )
    data = to_json(puzzle)
    if arguments.json:
        print(json.dumps(data))
    elif (data["rule"], data["wrap"], data["states"], data["goal"]) == (
        "plus",
        False,
        2,
        "off",
    ) and not arguments.purple:
        print("\n".join(data["board"]).replace("1", "#").replace("0", "."))
    else:
        # A bare board would lose its settings on the way to `lightsout solve`.
        print(json.dumps(data, indent=2))
    return SOLVED
