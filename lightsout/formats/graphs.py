"""Text read as graphs, and which of those readings a text would fit."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, TypeAlias, get_args

from ..algebra.work import Work, map_steps
from ..errors import PuzzleError, TooFewStatesError
from ..messages import Message, say
from .cells import HOLE, Hints
from .edges import edge_list_steps
from .graph6 import graph6_steps
from .text import Board, text_steps
from .vertices import EdgeList

GraphForm: TypeAlias = Literal["edges", "matrix", "graph6"]
GRAPH_FORMS: tuple[GraphForm, ...] = get_args(GraphForm)


def graphs_steps(
    text: str, form: GraphForm, hints: Hints
) -> Work[tuple[list[EdgeList], list[Message]]]:
    if form == "graph6":
        return (yield from graph6_steps(text)), []
    if form == "matrix":
        return (yield from _matrices_steps(text, hints))
    graph, notes = yield from edge_list_steps(text)
    return [graph], notes


def fitting_forms_steps(text: str, boards: Sequence[Board]) -> Work[list[GraphForm]]:
    """The readings worth offering, given the boards that the text was read as, if any."""
    forms: list[GraphForm] = []
    with suppress(PuzzleError):
        graph, _ = yield from edge_list_steps(text)
        forms += ["edges"] if _has_path(graph) else []
    with suppress(PuzzleError):
        if boards and all(map(_could_be_matrix, boards)):
            graphs = yield from map_steps(_from_matrix, boards)
            forms += ["matrix"] if any(map(_has_path, graphs)) else []
    with suppress(PuzzleError):
        graphs = yield from graph6_steps(text)
        forms += ["graph6"] if any(graph.edges for graph in graphs) else []
    return forms


def _has_path(graph: EdgeList) -> bool:
    """Whether two edges meet. Any two words on a line would pass for less."""
    edges = {(a, b) if a < b else (b, a) for a, b in graph.edges}
    return 2 * len(edges) > len({end for edge in edges for end in edge})


def _could_be_matrix(board: Board) -> bool:
    """A drawing, or a board with every light on, is hardly meant as one."""
    return not (board.plain or board.hexagons) and set("".join(board.rows)) == {"0", "1"}


def _matrices_steps(text: str, hints: Hints) -> Work[tuple[list[EdgeList], list[Message]]]:
    try:
        boards, notes, _ = yield from text_steps(
            text, Hints(on=hints.on, size=hints.size, tiling="square")
        )
    except TooFewStatesError:
        raise _not_binary() from None
    graphs = yield from map_steps(_from_matrix, boards)
    if any(board.rows[0][0] == "1" for board in boards):
        notes.append(
            say(
                "Skipped the ones on the diagonal: "
                "the rule says whether a press changes its own light."
            )
        )
    return graphs, notes


def _from_matrix(board: Board) -> EdgeList:
    rows, count = board.rows, len(board.rows)
    if len(rows[0]) != count:
        raise PuzzleError(
            say(
                "An adjacency matrix is square, but this one is {rows}x{columns}.",
                rows=count,
                columns=len(rows[0]),
            )
        )
    if board.goal:
        raise PuzzleError(say("An adjacency matrix cannot have a goal after it. Delete the goal."))
    if len({row[i] for i, row in enumerate(rows)}) > 1:
        raise PuzzleError(
            say("The diagonal of an adjacency matrix must be all zeros or all ones, not a mix.")
        )
    pairs = [(a, b) for a in range(count) for b in range(a + 1, count)]
    for a, b in pairs:
        if HOLE in (rows[a][b], rows[b][a]):
            raise _not_binary()
        if rows[a][b] != rows[b][a]:
            raise PuzzleError(
                say(
                    "An adjacency matrix is symmetric, "
                    "but row {a}, column {b} differs from row {b}, column {a}.",
                    a=a + 1,
                    b=b + 1,
                )
            )
    return EdgeList(count, [(a + 1, b + 1) for a, b in pairs if rows[a][b] == "1"])


def _not_binary() -> PuzzleError:
    return PuzzleError(say("An adjacency matrix has only 0 and 1, with no weights or holes."))
