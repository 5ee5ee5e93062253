"""A puzzle: a layout, the state of its lights, and a goal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from .algebra.system import Matrix
from .algebra.vectors import Vector, modulo
from .errors import PuzzleError, quote
from .grid import Layout, circuit
from .messages import say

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
            if not isinstance(button, str) or button not in wiring:
                raise _no_button(button)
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


def par_matrix(puzzle: Puzzle) -> Matrix:
    """The matrix whose nullspace is the presses that leave a solved board solved.

    For the goal "same" that takes only the differences from the first light.
    """
    matrix = press_matrix(puzzle)
    if puzzle.goal != "same":
        return matrix
    everything = tuple(range(matrix.height))
    columns = (
        column + everything * (-column.count(0) % puzzle.states) for column in matrix.columns
    )
    return matrix._replace(columns=tuple(columns))


def solved_by(puzzle: Puzzle, presses: Vector) -> Puzzle:
    """The board that these presses solve, made by pressing onward from the goal."""
    space = modulo(puzzle.states)
    rest = press_names(puzzle, space.add(0, presses, -1))
    return replace(puzzle, lights=goal_boards(puzzle)[0]).press(*rest)


def press_vector(puzzle: Puzzle, presses: Iterable[str]) -> Vector:
    """How often each button is pressed."""
    index = {name: i for i, name in enumerate(circuit(puzzle.layout).buttons)}
    try:
        return modulo(puzzle.states).tally(index[name] for name in presses)
    except KeyError as error:
        raise _no_button(error.args[0]) from None


def press_names(puzzle: Puzzle, presses: Vector) -> tuple[str, ...]:
    """Each button's name, as often as it is pressed."""
    buttons = circuit(puzzle.layout).buttons
    pressed = zip(buttons, modulo(puzzle.states).unpack(presses, len(buttons)), strict=True)
    return tuple([name for name, count in pressed if count for name in (name,) * count])


def check_puzzle(value: object) -> None:
    """For the public functions, whose callers may pass the text in place of the puzzle."""
    if not isinstance(value, Puzzle):
        raise PuzzleError(
            say(
                "This needs a puzzle, not {value}. Make one with read, as in solve(read(board)).",
                value=quote(value) if isinstance(value, str) else type(value).__name__,
            )
        )


def _no_button(name: object) -> PuzzleError:
    if not isinstance(name, str):
        return PuzzleError(
            say('Give each button by its name, as in press("A1", "B2") or press(*names).')
        )
    return PuzzleError(say("There is no button {name}.", name=quote(name)))
