import hashlib
import json
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lightsout import PuzzleError, analyze, generate, read, solve, to_json
from lightsout.algebra.work import finish
from lightsout.game.daily import BLANK, FORTNIGHTS, daily_steps, series_steps, views
from lightsout.game.review import shortcut_steps
from lightsout.puzzle import solved_by
from lightsout.theory import quiet_patterns, symmetries
from tests import oracle, strategies
from tests.puzzles import blank

PACKS = json.loads((files("lightsout.game") / "levels.json").read_text())
LEVELS = [
    (pack["fields"] | {"board": lv["board"]}, lv["par"]) for pack in PACKS for lv in pack["levels"]
]


def test_every_level_has_its_par_by_an_independent_search():
    assert [oracle.fewest_by_chasing(puzzle) for puzzle, _ in LEVELS] == [p for _, p in LEVELS]


def test_the_campaign_rises_from_a_single_plus_to_15():
    pars = [level["par"] for level in PACKS[0]["levels"]]
    assert (len(pars), pars, set(pars)) == (50, sorted(pars), set(range(1, 16)))
    assert LEVELS[0][0]["board"] == ["00000", "00100", "01110", "00100", "00000"]
    assert len({json.dumps(puzzle) for puzzle, _ in LEVELS}) == len(LEVELS)
    assert sum(bool(symmetries(read(puzzle))) for puzzle, _ in LEVELS[:50]) > 30


def test_released_levels_never_change():
    assert hashlib.sha256(json.dumps(LEVELS[:74]).encode()).hexdigest()[:12] == "3ab6aafcd8f5"


@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize(("side", "hardest"), [(4, 7), (5, 15)])
def test_every_par_up_to_the_hardest(side, hardest, symmetric):
    for par in range(1, hardest + 1):
        for seed in range(3):
            board = generate(blank(side, side), par, seed=seed, symmetric=symmetric)
            assert oracle.fewest_by_chasing(to_json(board)) == par
            assert symmetries(board) or not symmetric
    with pytest.raises(PuzzleError, match=f"The hardest has par {hardest}"):
        generate(blank(side, side), hardest + 1, symmetric=symmetric)


@given(strategies.puzzles, st.integers(1, 6), st.integers(0, 99))
def test_any_layout_gives_the_par_or_truly_has_none(data, par, seed):
    if par > analyze(read(data)).worst_case:
        with pytest.raises(PuzzleError, match="The hardest has par"):
            generate(read(data), par, seed=seed)
    else:
        assert oracle.fewest(to_json(generate(read(data), par, seed=seed))) == par


@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize(("rule", "other"), [("plus", "x"), ("x", "plus")])
def test_purple_lights_follow_another_rule(rule, other, symmetric):
    board = generate(blank(3, 3, rule=rule, goal="on"), 3, purple=3, symmetric=symmetric)
    assert list(to_json(board)["wiring"].values()) == [other] * 3
    assert oracle.fewest(to_json(board)) == 3
    assert symmetries(board) or not symmetric


@pytest.mark.parametrize(
    ("puzzle", "options", "message"),
    [
        (blank(9, 9), {"presses": 41}, "was found, though one may exist"),
        (blank(9, 9), {"presses": 42}, "None can have par over 41"),
        (blank(39, 39), {"presses": 30}, "too many solutions to prove"),
        (blank(2, 4), {"presses": 2, "purple": 1, "symmetric": True}, "No symmetric board"),
        (blank(2, 2), {"presses": 5, "purple": 1}, "one random placing"),
        (blank(2, 2), {"presses": 2, "purple": 5}, "purple lights must be"),
    ],
)
def test_a_par_that_is_not_reached_gets_an_honest_message(puzzle, options, message):
    with pytest.raises(PuzzleError, match=message):
        generate(puzzle, **options)


def test_a_seed_and_a_date_always_give_the_same_board():
    assert to_json(generate(blank(5, 5), 9, seed=1))["board"] == [
        "11100",
        "10100",
        "01101",
        "01100",
        "10010",
    ]
    board, par = finish(daily_steps(20812))
    assert (to_json(board)["board"], par) == (["01010", "11011", "01110", "10001", "10001"], 10)


def test_a_year_of_daily_puzzles():
    dealt = [finish(daily_steps(day)) for day in range(20812, 20812 + 365)]
    assert all(len(solve(board).presses) == par for board, par in dealt)
    assert len({board for board, _ in dealt}) == 365


def test_in_four_years_no_daily_is_a_level_or_another_daily_turned():
    series = (
        finish(series_steps(par, symmetric, FORTNIGHTS))
        for par in range(6, 13)
        for symmetric in (False, True)
    )
    boards = [solved_by(BLANK, presses) for each in series for presses in each]
    boards += [finish(daily_steps(day)).puzzle for day in (20812, 20813)]
    distinct = {views(to_json(board)["board"]) for board in boards}
    assert len(distinct - {views(puzzle["board"]) for puzzle, _ in LEVELS}) == 14 * FORTNIGHTS + 2


def test_the_shortcut_is_the_quiet_pattern_that_was_pressed_in_vain():
    puzzle = blank(5, 5).press("C3")
    pattern = quiet_patterns(puzzle).listed[0]
    assert finish(shortcut_steps(puzzle, ["C3", *pattern])) == pattern
    assert finish(shortcut_steps(puzzle, ["C3"])) == ()
