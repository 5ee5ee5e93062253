"""The operations that a visitor's first answer needs."""

from collections.abc import Callable
from typing import TypeAlias

from ..grid import circuit
from ..puzzle import Puzzle
from ..solver import search

Operation: TypeAlias = Callable[..., object]
"""It returns its result, or a generator that will."""

Effects: TypeAlias = dict[str, tuple[int, ...]]


def button_effects(puzzle: Puzzle) -> Effects:
    """For each button, the lights it advances, by their place in reading order."""
    compiled = circuit(puzzle.layout)
    return dict(zip(compiled.buttons, compiled.effects, strict=True))


ESSENTIALS: dict[str, Operation] = {"effects": button_effects, "solve": search}
