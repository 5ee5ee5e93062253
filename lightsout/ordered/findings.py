"""What is known about a puzzle so far. Every method adds to it, until it is settled."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Route: TypeAlias = list[int]
OrderedMethod: TypeAlias = Literal["search", "bound", "count", "last-press", "totals"]


@dataclass
class Findings:
    route: Route | None = None
    """The shortest route yet found."""
    at_least: int = 0
    """No route is shorter."""
    bound: int = 0
    """What `at_least` was from the algebra alone."""
    ruled_out: OrderedMethod | None = None
    """How it is known that there is no route."""

    @property
    def method(self) -> OrderedMethod | None:
        """How the puzzle was settled, or None while it is not."""
        if self.route is None:
            return self.ruled_out
        if len(self.route) > self.at_least:
            return None
        return "bound" if len(self.route) == self.bound else "search"

    def offer(self, route: Route) -> None:
        if self.route is None or len(route) < len(self.route):
            self.route = route

    def prove(self, at_least: int) -> None:
        self.at_least = max(self.at_least, at_least)

    def prove_by_algebra(self, at_least: int) -> None:
        self.bound = max(self.bound, at_least)
        self.prove(at_least)
