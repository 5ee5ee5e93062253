"""The mathematics behind the lessons. Each function takes a puzzle first, and names cells."""

from .atlas import nullities
from .chasing import chase, chase_table
from .cycles import (
    all_solutions,
    changed_lights,
    cycle_bounds,
    parity_tests,
    press_sets,
    quiet_patterns,
    reduce_presses,
    shorten,
    single_lights,
)
from .equations import elimination
from .symmetry import image, orbits, split_presses, symmetric_solution, symmetries
from .turns import alternation, press_count

__all__ = [
    "all_solutions",
    "alternation",
    "changed_lights",
    "chase",
    "chase_table",
    "cycle_bounds",
    "elimination",
    "image",
    "nullities",
    "orbits",
    "parity_tests",
    "press_count",
    "press_sets",
    "quiet_patterns",
    "reduce_presses",
    "shorten",
    "single_lights",
    "split_presses",
    "symmetric_solution",
    "symmetries",
]
