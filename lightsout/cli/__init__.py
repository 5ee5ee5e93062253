"""The `lightsout` command."""

import argparse
import os
import sys
from collections.abc import Sequence

from .. import __version__
from ..errors import PuzzleError
from . import analyze, generate, solve
from .common import BAD_INPUT, complain


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="lightsout", description="Solve, make and study toggle puzzles."
    )
    parser.add_argument("--version", action="version", version=f"lightsout {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (solve, generate, analyze):
        name = command.__name__.rpartition(".")[2]
        subparser = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        subparser.set_defaults(run=command.run)
        command.add_arguments(subparser)
    arguments = parser.parse_args(argv)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except PuzzleError as error:
        complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Keep the interpreter's final flush from failing again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
