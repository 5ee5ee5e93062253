"""Boards whose par is exactly what was asked for."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from ..algebra.census import census
from ..algebra.lightest import lightest
from ..algebra.plan import plan
from ..algebra.system import System, eliminate
from ..algebra.vectors import Vector
from ..algebra.work import PAUSE, Work, finish
from ..errors import PuzzleError
from ..formats.json_in import whole_number
from ..grid import Grid, Rule, cell_named, circuit
from ..puzzle import Puzzle, par_matrix, press_vector, solved_by
from ..theory.symmetry import layout_symmetries, orbits

T = TypeVar("T")

WALK_WORK = 1 << 27
"""In the units of `Part.work`: about a second in a browser."""

MOST_STEPS = 1500

# The handsomest first. Those have few boards, so they get only a short try.
_RICH = (("left-right", "diagonal"), ("left-right", "top-bottom"), ("quarter-turn",))
_PLAIN = (("left-right",), ("top-bottom",), ("half-turn",), ("diagonal",), ("antidiagonal",))
_RICH_STEPS = 20


class Dice:
    """Only `Random.random` is promised to stay the same in every Python version."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())


def generate(
    puzzle: Puzzle, presses: int, *, seed: int = 0, symmetric: bool = False, purple: int = 0
) -> Puzzle:
    """New lights for a puzzle, whose shortest solution is proven to have `presses` presses.

    `purple` cells get another rule: x, or plus on an x board. A par that cannot be reached raises
    `PuzzleError`, which says whether it is impossible or was only not found.
    """
    return finish(deal(puzzle, presses, seed, symmetric, purple))


def deal(puzzle: Puzzle, par: int, seed: int, symmetric: bool, purple: int) -> Work[Puzzle]:
    whole_number(par, "The par", 1, 10**5)
    dice, tried = Dice(seed), None
    for symmetry, steps in _attempts(puzzle, dice, symmetric):
        if layout := with_purple(puzzle, purple, dice, symmetry):
            tried, system = layout, (yield from eliminate(par_matrix(layout)))
            moves = [press_vector(layout, orbit) for orbit in orbits(layout, *symmetry)]
            if found := (yield from _Walk(system, moves, par, dice).run(steps)):
                return solved_by(layout, found)
    if not tried:
        raise PuzzleError("No symmetric board has this layout and number of purple lights.")
    try:
        return solved_by(tried, (yield from _from_hardest(system, par, dice, symmetric)))
    except PuzzleError as error:
        if not purple:
            raise
        raise PuzzleError(f"{error} That is for one random placing of the purple lights.") from None


def _attempts(puzzle: Puzzle, dice: Dice, symmetric: bool) -> list[tuple[tuple[str, ...], int]]:
    if not symmetric:
        return [((), MOST_STEPS)]
    available = set(layout_symmetries(puzzle))
    tries = [(names, _RICH_STEPS) for names in dice.shuffled(_RICH)[:2]]
    tries += [(names, MOST_STEPS // len(_PLAIN)) for names in _PLAIN]
    return [(names, steps) for names, steps in tries if available.issuperset(names)]


def with_purple(
    puzzle: Puzzle, count: int, dice: Dice, symmetry: Sequence[str] = ()
) -> Puzzle | None:
    """Give random cells another rule. None if whole orbits cannot make up that number."""
    whole_number(count, "The number of purple lights", 0, len(circuit(puzzle.layout).buttons))
    if not count:
        return puzzle
    if not isinstance(grid := puzzle.layout, Grid):
        raise PuzzleError("Purple lights need a grid.")
    chosen: list[str] = []
    for orbit in sorted(dice.shuffled(orbits(puzzle, *symmetry)), key=len, reverse=True):
        if len(chosen) + len(orbit) <= count:
            chosen += orbit
    if len(chosen) < count:
        return None
    rule: Rule = "plus" if grid.rule == "x" else "x"
    wiring = dict(grid.wiring) | dict.fromkeys(filter(None, map(cell_named, chosen)), rule)
    return replace(puzzle, layout=replace(grid, wiring=tuple(sorted(wiring.items()))))


class _Walk:
    """A random walk over press sets, drawn towards one whose board has the wanted par."""

    def __init__(self, system: System, moves: list[Vector], par: int, dice: Dice) -> None:
        self.system, self.moves, self.par, self.dice = system, moves, par, dice
        self.space = system.space

    def run(self, steps: int) -> Work[Vector | None]:
        parts = yield from plan(self.space, self.system.nullspace)
        cost = sum(part.work for part in parts) + 200 * len(self.moves) * self.space.cost
        free = len(self.moves) == len(self.system.matrix.columns)
        presses = reached = 0
        for step in range(max(2, steps * WALK_WORK // max(WALK_WORK, MOST_STEPS * cost))):
            if step == _RICH_STEPS and self.par > (yield from census(self.system)).bound:
                break
            trial = self._vary(presses)
            shortest = yield from self._shortest(trial)
            par = self.space.weight(shortest)
            if par == self.par:
                return shortest
            if abs(par - self.par) <= abs(reached - self.par) or self.dice.random() < 0.2:
                # A symmetric walk must keep its own set: the shortest may be lopsided.
                presses, reached = shortest if free else trial, par
            yield PAUSE
        return None

    def _vary(self, presses: Vector) -> Vector:
        """Add presses up to the wanted par or, where none fits, change one move."""
        space, varied = self.space, presses
        for move in self.dice.shuffled(self.moves * (space.modulus - 1)):
            more = space.add(varied, move)
            if space.weight(varied) < space.weight(more) <= self.par:
                varied = more
        if varied == presses and self.moves:
            return space.add(presses, self.dice.pick(self.moves))
        return varied

    def _shortest(self, presses: Vector) -> Work[Vector]:
        found = yield from lightest(self.system, {self.system.image(presses): presses})
        if not found.method:
            raise PuzzleError(
                "Boards of this size and rule have too many solutions to prove a par."
            )
        return found.vector


def _from_hardest(system: System, par: int, dice: Dice, symmetric: bool) -> Work[Vector]:
    """Any part of a shortest solution is shortest too, or the whole could be made shorter."""
    bound, counts, heaviest = yield from census(system)
    if par > bound:
        most = f"The hardest has par {bound}" if counts else f"None can have par over {bound}"
        raise PuzzleError(f"No board of this kind has par {par}. {most}.")
    if symmetric or not counts:
        kind = "symmetric board" if symmetric else "board"
        raise PuzzleError(
            f"No {kind} with par {par} was found, though one may exist. Try another par."
        )
    entries = system.space.unpack(heaviest, len(system.matrix.columns))
    presses = [button for button, count in enumerate(entries) for _ in range(count)]
    return system.space.tally(dice.shuffled(presses)[:par])
