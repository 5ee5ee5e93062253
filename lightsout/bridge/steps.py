"""An operation returns its result, or a generator that will."""

from collections.abc import Generator
from typing import Any, TypeAlias

Steps: TypeAlias = Generator[object, None, Any]


def outcome_steps(value: object) -> Steps:
    return (yield from value) if isinstance(value, Generator) else value
