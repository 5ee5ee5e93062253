"""An answer whose order matters, in words."""

from itertools import groupby
from textwrap import fill

from ..answer import Answer
from ..grid import BACKWARD

_SHORTEST = {
    "bound": "Shortest: it meets a lower bound from the algebra.",
    "search": "Shortest: a search over positions ruled out every shorter way.",
}
_IMPOSSIBLE = {
    "search": "A search over positions found that no allowed presses lead to the goal.",
    "count": "Lit minus unlit presses, modulo 4, is wrong in every solution for them to alternate.",
    "last-press": "No allowed press can end at the goal.",
    "totals": "No numbers of the presses that can be made add up to the goal, as nothing wraps.",
}


def ordered_lines(answer: Answer) -> list[str]:
    """For any answer but one with a `proof`."""
    if answer.status == "impossible":
        return [fill(f"Impossible. {_IMPOSSIBLE[str(answer.method)]}", 100)]
    if answer.status == "undecided":
        return ["Undecided: no presses were found, and no proof that none exist.", _doubt(answer)]
    if not answer.presses:
        return ["0 presses: the board is already solved."]
    return [*_presses(answer), _certainty(answer)]


def _presses(answer: Answer) -> list[str]:
    count, drawing = len(answer.presses), answer.puzzle.drawing
    headline = "1 press:" if count == 1 else f"{count} presses, in this order:"
    runs = [(name, len(list(run))) for name, run in groupby(answer.presses)]
    if drawing.look == "pins":
        return [headline, *(_plate(*run, swapped=drawing.swapped) for run in runs)]
    names = " ".join(name if n == 1 else f"{name}x{n}" for name, n in runs)
    legend = ["A press with - goes backwards."] if BACKWARD in names else []
    return [fill(f"{headline} {names}", 100, break_on_hyphens=False), *legend]


def _plate(name: str, times: int, *, swapped: bool) -> str:
    way = "left" if name.startswith(BACKWARD) != swapped else "right"
    return f"  Plate {name.removeprefix(BACKWARD)} {way}" + f" ×{times}" * (times > 1)


def _certainty(answer: Answer) -> str:
    if answer.method is None:
        return f"Not proven shortest. {_doubt(answer)}"
    return _SHORTEST[answer.method]


def _doubt(answer: Answer) -> str:
    reach = "--keep-searching goes on" if answer.within_reach else "a full search is out of reach"
    return f"It needs at least {answer.at_least:,} presses, and {reach}."
