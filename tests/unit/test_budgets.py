"""Awkward input inside the limits does a bounded amount of work, and pauses often."""

import sys
import unicodedata
from contextlib import suppress

import pytest

from lightsout import PuzzleError, read, search, solve
from lightsout.algebra import work
from lightsout.diagnosis import diagnose_steps
from lightsout.formats.options import checked_options
from lightsout.formats.reader import reading_steps
from lightsout.grid import Grid, cell_name

MOST_CALLS, MOST_CALLS_UNPAUSED = 5_000_000, 500_000


def calls_between_pauses(steps):
    """Function calls stand in for time, and are the same on every machine."""
    counts = [0]

    def count(_, event, __):
        counts[-1] += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        with suppress(PuzzleError):
            for _ in steps:
                counts.append(0)
    finally:
        sys.setprofile(None)
    return counts


def wired_to_few(side, lights, states):
    names = [cell_name(cell) for cell in Grid(side, side).cells()]
    wiring = {name: [names[0], names[i % lights]][:lights] for i, name in enumerate(names)}
    board = ["1".ljust(side, "0"), *["0" * side] * (side - 1)]
    return read({"board": board, "wiring": wiring, "states": states})


@pytest.mark.parametrize("operation", [search, diagnose_steps])
@pytest.mark.parametrize("layout", [(64, 1, 2), (64, 8, 2), (24, 1, 10)], ids=str)
def test_every_cell_wired_to_a_few_lights(operation, layout, monkeypatch):
    monkeypatch.setattr(work, "_results", {})
    counts = calls_between_pauses(operation(wired_to_few(*layout)))
    assert (sum(counts) < MOST_CALLS, max(counts) < MOST_CALLS_UNPAUSED) == (True, True)


def test_a_part_too_large_to_plan_is_still_proven_when_its_answer_is_short():
    answer = solve(wired_to_few(64, 1, 2))
    assert (answer.status, len(answer.presses)) == ("shortest", 1)


def test_a_thousand_boards_are_read_with_pauses():
    text = "".join(f"Level {n}\n" + "1,0,1,0,1\n" * 5 for n in range(1000))
    counts = calls_between_pauses(reading_steps(text, checked_options()))
    assert (len(counts) > 1000, max(counts) < MOST_CALLS_UNPAUSED) == (True, True)


def test_combining_marks_are_never_normalized_together(monkeypatch):
    normalized = []
    monkeypatch.setattr(unicodedata, "normalize", lambda _, text: normalized.append(text) or text)
    with pytest.raises(PuzzleError):
        read("\u0301\u0316" * 25_000)
    assert sorted(normalized) == ["\u0301", "\u0316"]
