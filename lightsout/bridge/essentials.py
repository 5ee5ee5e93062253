"""The operations that a visitor's first answer needs."""

from collections.abc import Callable
from typing import TypeAlias

from ..grid import Effect, circuit
from ..puzzle import Puzzle
from ..solver import search

Operation: TypeAlias = Callable[..., object]
"""It returns its result, or a generator that will."""

Effects: TypeAlias = dict[str, Effect]


def button_effects(puzzle: Puzzle) -> Effects:
    """For each forward button, its lights by their place in reading order; `~i` turns back."""
    compiled = circuit(puzzle.layout)
    return dict(zip(compiled.buttons, compiled.effects, strict=True))


ESSENTIALS: dict[str, Operation] = {"effects": button_effects, "solve": search}
