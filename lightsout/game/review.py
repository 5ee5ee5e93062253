"""What would have made a player's solution shorter."""

from collections.abc import Sequence

from ..algebra.lightest import lightest_steps
from ..algebra.system import eliminate_steps
from ..algebra.work import Work
from ..puzzle import Puzzle, check_any_order, press_matrix, press_names, press_vector


def shortcut_steps(puzzle: Puzzle, presses: Sequence[str]) -> Work[tuple[str, ...]]:
    """The quiet pattern that shortens these presses the most. It is empty if none does."""
    check_any_order(puzzle, "shortcut")
    system = yield from eliminate_steps(press_matrix(puzzle))
    space, made = system.space, press_vector(puzzle, presses)
    best = (yield from lightest_steps(system, {system.image(made): made})).vector
    if space.weight(best) >= space.weight(made):
        return ()
    pattern = press_names(puzzle, space.add(best, made, -1))
    if puzzle.press(*pattern) != puzzle:
        raise RuntimeError("Internal error: the pattern is not quiet.")
    return pattern
