"""The span of some vectors, kept in echelon form."""

from collections.abc import Iterable
from math import gcd

from .vectors import Axis, Space, Vector


class Echelon:
    """Rows with distinct last positions (pivots), in Howell form.

    A pivot entry divides the modulus but may have no inverse: modulo 4 it can be 2. Twice such a
    row ends earlier, so that multiple is inserted as well. Then the rows that end at or before a
    position span every member that does, which is what makes `reduce` a membership test.
    """

    def __init__(self, space: Space) -> None:
        self.space = space
        self.rows: dict[int, Vector] = {}

    def reduce(self, vector: Vector) -> Vector:
        """Subtract rows until the last entry cannot be cleared. Members end as zero."""
        space = self.space
        while row := self.rows.get(pivot := space.last(vector)):
            times, rest = divmod(space.entry(vector, pivot), space.entry(row, pivot))
            if rest:
                break
            vector = space.add(vector, row, -times)
        return vector

    def insert(self, vector: Vector) -> None:
        pending = [vector]
        while pending:
            if vector := self.reduce(pending.pop()):
                pending += self._merge(vector)

    def _merge(self, vector: Vector) -> list[Vector]:
        """Make a row whose pivot entry is the gcd, and return what is left to insert."""
        space, modulus = self.space, self.space.modulus
        pivot = space.last(vector)
        old = self.rows.get(pivot, 0)
        a, b = space.entry(vector, pivot), space.entry(old, pivot) or modulus
        divisor = gcd(a, b)
        times = pow(a // divisor, -1, b // divisor)
        row = space.add(space.add(0, vector, times), old, (divisor - times * a) // b)
        self.rows[pivot] = row
        return [
            space.add(0, row, modulus // divisor),
            space.add(old, row, -(b // divisor)),
            space.add(vector, row, -(a // divisor)),
        ]

    def axes(self, before: int) -> tuple[Axis, ...]:
        """Axes that give, exactly once each, the members that end before a position."""
        space = self.space
        rows = sorted((pivot, row) for pivot, row in self.rows.items() if pivot < before)
        return tuple(Axis(row, space.modulus // space.entry(row, pivot)) for pivot, row in rows)

    def extend(self, vectors: Iterable[Vector]) -> tuple[Axis, ...]:
        """Insert vectors. Combinations of the returned axes reach each new coset exactly once."""
        axes = []
        for vector in vectors:
            multiples = range(1, self.space.modulus + 1)
            order = next(n for n in multiples if not self.reduce(self.space.add(0, vector, n)))
            if order > 1:
                self.insert(vector)
                axes.append(Axis(vector, order))
        return tuple(axes)


class BinaryEchelon(Echelon):
    """Gaussian elimination over GF(2), where every pivot is 1."""

    def reduce(self, vector: Vector) -> Vector:
        rows = self.rows
        while row := rows.get(vector.bit_length() - 1):
            vector ^= row
        return vector

    def insert(self, vector: Vector) -> None:
        if vector := self.reduce(vector):
            self.rows[vector.bit_length() - 1] = vector


def echelon(space: Space) -> Echelon:
    """An empty span."""
    return BinaryEchelon(space) if space.modulus == 2 else Echelon(space)
