"""A puzzle: a layout, the state of its lights, and a goal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from .algebra.system import Matrix
from .errors import PuzzleError, quote
from .grid import Circuit, Layout, circuit

NamedGoal: TypeAlias = Literal["off", "on", "same"]
GOALS: tuple[NamedGoal, ...] = get_args(NamedGoal)

Lights: TypeAlias = tuple[int, ...]
"""The state of each light, in reading order."""


@dataclass(frozen=True)
class Puzzle:
    """An immutable puzzle. Make one with `lightsout.read`, which checks it."""

    layout: Layout
    lights: Lights
    states: int = 2
    goal: NamedGoal | Lights = "off"

    @property
    def solved(self) -> bool:
        """Whether the lights meet the goal."""
        return self.lights in goal_boards(self)

    def press(self, *buttons: str) -> "Puzzle":
        """The puzzle after pressing buttons, given by name."""
        _, names, effects = circuit(self.layout)
        wiring = dict(zip(names, effects, strict=True))
        lights = list(self.lights)
        for button in buttons:
            if button not in wiring:
                raise PuzzleError(f"There is no button {quote(button)}.")
            for light in wiring[button]:
                lights[light] += 1
        return replace(self, lights=tuple([light % self.states for light in lights]))


def goal_boards(puzzle: Puzzle) -> list[Lights]:
    """Every board that counts as solved."""
    if isinstance(puzzle.goal, tuple):
        return [puzzle.goal]
    values = {"off": [0], "on": [puzzle.states - 1], "same": range(puzzle.states)}[puzzle.goal]
    return [(value,) * len(puzzle.lights) for value in values]


def press_matrix(puzzle: Puzzle) -> Matrix:
    """The matrix with a row for each light and a column for each button."""
    return Matrix(puzzle.states, len(puzzle.lights), circuit(puzzle.layout).effects)


def press_names(compiled: Circuit, counts: Iterable[int]) -> tuple[str, ...]:
    """Each button's name, as often as it is pressed."""
    pressed = zip(compiled.buttons, counts, strict=True)
    return tuple([name for name, count in pressed if count for name in (name,) * count])
