"""Lit presses minus unlit presses, modulo 4.

Let every press flip its own cell, and let a flip b just when b flips a. Swapping two presses that
follow each other then changes the kind of both or of neither, so the count moves by 0 or 4. The
same press twice running is one of each kind. So the count depends only on the lights at the start
and on the set of cells that are pressed an odd number of times.
"""

from .toggles import Toggles, iter_bits


def is_counted(toggles: Toggles) -> bool:
    """Whether the matrix, among the buttons, is symmetric with ones on its diagonal."""
    effects = toggles.effects
    return all(
        effects[a] >> a & 1
        and all(effects[b] >> a & 1 for b in iter_bits(effects[a] & toggles.buttons))
        for a in toggles.moves
    )


def edges(toggles: Toggles, cells: int) -> int:
    """How many pairs of these cells flip each other."""
    effects = toggles.effects
    return sum((effects[cell] & cells).bit_count() - 1 for cell in iter_bits(cells)) // 2


def count(toggles: Toggles, lights: int, cells: int) -> int:
    """Each press counts as its cell is at the start, and each earlier neighbor moves that by 2."""
    lit, unlit = (cells & lights).bit_count(), (cells & ~lights).bit_count()
    return (lit - unlit + 2 * edges(toggles, cells)) % 4


def alternating_counts(toggles: Toggles, goal: int) -> set[int]:
    """Presses that alternate cancel in pairs, leaving one if the last is of the first's kind."""
    first = 1 if toggles.lit_first else 3
    return {first if lit == toggles.lit_first else 0 for lit in toggles.last_presses(goal)}
