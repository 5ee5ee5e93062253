"""The methods for parts too large to scan, held to brute force and to published counts."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lightsout import generate, read, solve
from lightsout.algebra import exact, halves_search, lightest, pairs_search, work
from lightsout.algebra.halves import halves_steps
from lightsout.algebra.light import light_steps
from lightsout.algebra.pairs import pairs_steps
from lightsout.algebra.plan import plan_steps
from lightsout.algebra.system import Matrix, eliminate_steps
from lightsout.algebra.vectors import modulo
from lightsout.algebra.work import finish
from lightsout.grid import circuit
from lightsout.puzzle import press_matrix
from tests.unit.test_algebra import closure, cosets, matrices, parts_of, preimages, weight


def square(side, cell="0", **fields):
    return read({"board": [cell * side] * side, **fields})


def hardest_part(puzzle):
    system = finish(eliminate_steps(press_matrix(puzzle)))
    return system.matrix, finish(plan_steps(system.space, system.nullspace))[-1]


def check_against_every_vector(part, search, starts=12):
    """Dense starts, sparse ones, and the start that is already zero."""
    span, random = [0], Random(0)
    for vector in part.basis:
        span += [member ^ vector for member in span]
    for turn in range(starts):
        start = part.mask
        for _ in range(1 + turn % 3):
            start &= random.getrandbits(part.mask.bit_length()) * bool(turn)
        start ^= random.choice(span)
        found = finish(search(start))
        assert found ^ start in span
        assert found.bit_count() == min((start ^ member).bit_count() for member in span)


@pytest.mark.parametrize(
    ("side", "wrap"), [(4, False), (9, False), (11, False), (23, False), (6, True), (12, True)]
)
def test_halves_find_the_lightest(side, wrap, monkeypatch):
    monkeypatch.setattr(halves_search, "BLOCK_PAIRS", 4)
    matrix, part = hardest_part(square(side, wrap=wrap))
    halves = finish(halves_steps(matrix, part))
    check_against_every_vector(part, lambda start: halves_search.halves_search_steps(halves, start))


def test_no_halves_are_claimed_where_the_classes_do_not_part():
    assert finish(halves_steps(*hardest_part(square(15, wrap=True)))) is None
    assert finish(halves_steps(*hardest_part(square(12, rule="square", wrap=True)))) is None


@pytest.mark.parametrize(
    ("side", "rule", "wrap", "extra", "is_counted"),
    [
        (20, "neighbors", False, 0, False),
        (7, "neighbors", True, 0, False),
        (12, "neighbors", True, 1, False),
        (8, "square", False, 0, False),
        (7, "lines", False, 0, True),
    ],
)
def test_pairs_find_the_lightest(side, rule, wrap, extra, is_counted, monkeypatch):
    monkeypatch.setattr(pairs_search, "BLOCK_BRANCHES", 2)
    matrix, part = hardest_part(square(side, rule=rule, wrap=wrap))
    pairs = finish(pairs_steps(matrix, part))
    assert (len(pairs.extra), any(pairs.counted)) == (extra, is_counted)
    check_against_every_vector(part, lambda start: pairs_search.pairs_search_steps(pairs, start))


@given(st.lists(st.sampled_from(list(combinations(range(8), 2))), min_size=1, max_size=24))
def test_pairs_on_the_cuts_of_any_graph(edges):
    stars = [[int(vertex in edge) for edge in edges] for vertex in range(8)]
    for part in parts_of(modulo(2), stars):
        if pairs := finish(pairs_steps(Matrix(2, 1, ((0,),) * len(edges)), part)):
            check_against_every_vector(
                part, lambda start, pairs=pairs: pairs_search.pairs_search_steps(pairs, start), 3
            )


@given(cosets())
def test_the_light_bound_is_never_above_the_lightest(coset):
    space, generators, start = coset
    for part in parts_of(space, generators):
        piece = space.pack(start) & part.mask
        basis = [space.unpack(vector, len(start)) for vector in part.basis]
        members = closure(space.modulus, basis, space.unpack(piece, len(start)))
        found, floor = finish(light_steps(space, part, piece, [0] * len(start), 0))
        assert tuple(space.unpack(found, len(start))) in members
        assert floor <= min(weight(space, member) for member in members)


@pytest.mark.parametrize("hard_work", [0, 1 << 30], ids=["bounds", "exact"])
@given(matrix=matrices(), data=st.data())
def test_the_planner_proves_only_the_lightest(hard_work, matrix, data):
    system, expected = finish(eliminate_steps(matrix)), preimages(matrix)
    space = system.space
    targets = data.draw(st.sets(st.sampled_from(sorted(expected)), min_size=1, max_size=2))
    starts = {space.pack(t): space.pack(max(expected[t], key=sum)) for t in sorted(targets)}
    fewest = min(weight(space, x) for target in targets for x in expected[target])
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {"FEW": 0, "DEFAULT_WORK": 1, "HARD_WORK_TIMES": hard_work}.items():
            patch.setattr(lightest, name, value)
        patch.setattr(lightest, "LIGHT_SHARE", 0 if hard_work else 2)
        patch.setattr("lightsout.algebra.depth.DEPTH_BUDGET", 0)
        patch.setattr(exact, "QUICK_SCAN", 0)
        found = finish(lightest.lightest_steps(system, starts))
    assert system.image(found.vector) in starts
    if found.method:
        assert space.weight(found.vector) == fewest
    else:
        assert found.at_least <= fewest <= space.weight(found.vector)


@pytest.mark.parametrize(("side", "presses"), [(39, 561), (47, 971), (61, 1629)])
def test_all_on_squares_match_oeis_a075464(side, presses):
    answer = solve(square(side, "1"))
    assert (answer.status, answer.method, len(answer.presses)) == ("shortest", "halves", presses)


def scrambled(blank, presses):
    names = Random(1).sample(circuit(blank.layout).buttons, presses)
    return blank.press(*names * (blank.states - 1))


def test_a_light_board_is_proven_with_no_search():
    answer = solve(scrambled(square(40, wrap=True), 12))
    assert (answer.status, answer.method, len(answer.presses)) == ("shortest", "bound", 12)


def test_an_unproven_answer_is_light_and_says_what_is_known():
    answer = solve(scrambled(square(12, wrap=True, states=4), 20))
    assert (answer.status, len(answer.presses)) == ("unproven", 20)
    assert 10 < answer.at_least < 20


def test_a_low_par_is_dealt_on_a_large_board():
    answer = solve(generate(square(79), 20, seed=1))
    assert (answer.status, len(answer.presses)) == ("shortest", 20)


def test_large_eliminations_do_not_pile_up(monkeypatch):
    monkeypatch.setattr(work, "_results", {})
    monkeypatch.setattr(work, "CACHE_BYTES", 6000)
    for side in (10, 11, 12):
        finish(eliminate_steps(press_matrix(square(side))))
    assert [system.matrix.height for system in work._results.values()] == [144]
