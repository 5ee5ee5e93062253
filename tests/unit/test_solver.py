import random
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given

from lightsout import PuzzleError, read, search, solve, to_json
from lightsout.algebra import depth, lightest
from lightsout.algebra.work import finish
from lightsout.answer import checked
from lightsout.diagnosis import diagnose_steps
from tests import oracle, strategies

EXAMPLE = ".#..#/.####/#..##/.#.##/.#..."
ONLY_A1 = "#..../...../...../...../....."


def scrambled(rows, columns, presses=None, **fields):
    puzzle = {"board": ["0" * columns] * rows, **fields}
    names = list(oracle.buttons(puzzle))
    chosen = random.Random(1).choices(names, k=presses or 3 * len(names))
    return read(puzzle).press(*chosen)


@given(strategies.puzzles)
def test_answers_match_breadth_first_search(puzzle):
    answer, fewest = solve(read(puzzle)), oracle.fewest(puzzle)
    if fewest is None:
        assert (answer.status, answer.presses) == ("impossible", ())
        assert oracle.proves(puzzle, answer.proof)
    else:
        assert (answer.status, len(answer.presses)) == ("shortest", fewest)
        assert oracle.solves(puzzle, answer.presses)


@given(strategies.puzzles)
def test_the_share_of_solvable_boards(puzzle):
    boards = puzzle["states"] ** len(oracle.start(puzzle))
    assert solve(read(puzzle)).one_in * sum(map(len, oracle.layers(puzzle))) == boards


@pytest.mark.parametrize(("rule", "wrap"), list(product(strategies.RULES, [False, True])))
def test_every_3x3_board(rule, wrap):
    empty = {"board": ["000"] * 3, "rule": rule, "wrap": wrap}
    par = {board: n for n, front in enumerate(oracle.layers(empty)) for board in front}
    for board in product([0, 1], repeat=9):
        answer = solve(replace(read(empty), lights=board))
        assert (None if answer.proof else len(answer.presses)) == par.get(board)


def test_worked_cases():
    answer = solve(read(EXAMPLE))
    assert " ".join(answer.presses) == "B2 E2 A3 D4 A5 B5 C5"
    assert (answer.lengths, answer.rank, answer.nullity) == ((7, 13, 13, 15), 23, 2)
    assert (answer.one_in, answer.method) == (4, "enumeration")
    assert len(solve(read("#####/" * 5)).presses) == 15
    assert solve(read("...../" * 5)).presses == ()
    assert len(solve(read(ONLY_A1)).proof) == 12


def test_all_800_classic_combinations_are_proven():
    sides = range(1, 11)
    for rows, columns, rule, wrap in product(sides, sides, strategies.RULES[:4], [False, True]):
        assert solve(scrambled(rows, columns, rule=rule, wrap=wrap)).status == "shortest"


@pytest.mark.parametrize(("side", "fewest"), [(19, 141), (30, 376), (32, 428)])
def test_all_on_boards_match_oeis_a075464(side, fewest):
    answer = solve(read({"board": ["1" * side] * side}))
    assert (answer.status, len(answer.presses)) == ("shortest", fewest)


@pytest.mark.parametrize(("side", "states", "solutions"), [(9, 2, 2**32), (6, 3, 3**20)])
def test_independent_parts_prove_a_large_search(side, states, solutions):
    answer = solve(scrambled(side, side, rule="square", wrap=True, states=states))
    assert (answer.status, answer.method, answer.solutions) == ("shortest", "parts", solutions)


def test_many_buttons_for_few_lights_are_proven_by_depth():
    pick = random.Random(2)
    buttons = [pick.sample(range(1, 11), 3) for _ in range(90)]
    puzzle = {"lights": [1] * 10, "buttons": buttons}
    answer = solve(read(puzzle))
    assert (answer.method, len(answer.presses)) == ("depth", oracle.fewest(puzzle))


def test_past_the_default_work_an_answer_is_good_unproven_and_repeatable():
    puzzle = scrambled(31, 31, presses=90, wrap=True)
    answer = solve(puzzle)
    assert (answer.status, answer.method, answer.within_reach) == ("unproven", None, True)
    assert len(answer.presses) <= 90
    assert solve(puzzle) == answer


def test_a_search_out_of_reach_is_not_begun():
    answer = solve(scrambled(24, 24, rule="square", wrap=True), keep_searching=True)
    assert (answer.status, answer.within_reach) == ("unproven", False)
    assert to_json(answer)["solutions"] == str(2**92)


def test_a_solved_board_is_proven_however_many_solutions_it_has():
    answer = solve(read({"board": ["0" * 24] * 24, "rule": "square", "wrap": True}))
    assert (answer.status, answer.presses) == ("shortest", ())


def test_keep_searching_reports_ever_better_answers(monkeypatch):
    monkeypatch.setattr(lightest, "DEFAULT_WORK", 0)
    monkeypatch.setattr(depth, "DEPTH_BUDGET", 0)
    puzzle = read({"board": ["1" * 30] * 30})
    reports = [step for step in search(puzzle, keep_searching=True) if step.best]
    lengths, shares = [len(step.best.presses) for step in reports], [step.done for step in reports]
    assert (lengths, shares) == (sorted(lengths, reverse=True), sorted(shares))
    assert (lengths[-1], shares[-1]) == (376, 1)
    assert {step.best.status for step in reports} == {"unproven"}
    assert solve(puzzle, keep_searching=True).status == "shortest"


def test_a_proof_on_a_large_nullspace_has_few_cells():
    board = ["1" + "0" * 8] + ["0" * 9] * 8
    assert len(solve(read({"board": board, "rule": "square", "wrap": True})).proof) == 6


def test_a_wrong_answer_is_never_returned():
    solved, impossible = solve(read(EXAMPLE)), solve(read(ONLY_A1))
    for wrong in (
        replace(solved, presses=solved.presses[1:]),
        replace(impossible, proof={"A1": 1}),
        replace(impossible, puzzle=solved.puzzle),
    ):
        with pytest.raises(RuntimeError):
            checked(wrong)


def test_pressing_a_missing_button():
    with pytest.raises(PuzzleError, match='no button "B1"'):
        read("#_#").press("B1")


@given(strategies.puzzles)
def test_diagnosis_matches_trying_every_change(data):
    puzzle = read(data)
    if not solve(puzzle).proof:
        return
    lights, names = puzzle.lights, list(oracle.start(data))
    expected = {
        names[i]
        for i, value in product(range(len(lights)), range(puzzle.states))
        if not solve(replace(puzzle, lights=(*lights[:i], value, *lights[i + 1 :]))).proof
    }
    diagnosis = finish(diagnose_steps(puzzle))
    assert set(diagnosis.lights) == expected
    assert all(oracle.fewest(data | {"goal": goal}) is not None for goal in diagnosis.goals)
    if "board" in data:
        flipped = data | {"wrap": not data["wrap"]}
        assert diagnosis.other_edges == (oracle.fewest(flipped) is not None)


@pytest.mark.parametrize(
    ("length", "states", "wrap"), [(5, 3, True), (5, 3, False), (2, 4, False), (3, 4, True)]
)
def test_the_share_of_boards_that_can_be_made_the_same(length, states, wrap):
    boards = product("0123"[:states], repeat=length)
    puzzles = [
        {"board": ["".join(b)], "states": states, "wrap": wrap, "goal": "same"} for b in boards
    ]
    answers = [solve(read(puzzle)) for puzzle in puzzles]
    solvable = sum(answer.proof is None for answer in answers)
    assert {answer.same_one_in for answer in answers} == {len(answers) / solvable}
