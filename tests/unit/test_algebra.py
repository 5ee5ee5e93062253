"""Each method of the search, held to brute force on plain tuples."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lightsout.algebra import lightest, plan, scan, tables, work
from lightsout.algebra.depth import meet_steps
from lightsout.algebra.echelon import echelon
from lightsout.algebra.local import improve_steps
from lightsout.algebra.system import Matrix, eliminate_steps
from lightsout.algebra.vectors import combinations, modulo
from lightsout.algebra.work import finish


def weight(space, entries):
    two_way = len(space.directions) == 2
    return sum(min(entry, space.modulus - entry) if two_way else entry for entry in entries)


def closure(modulus, generators, start):
    members = {tuple(start)}
    for generator in generators:
        members = {
            tuple((a + times * b) % modulus for a, b in zip(member, generator, strict=True))
            for member in members
            for times in range(modulus)
        }
    return members


@st.composite
def cosets(draw):
    modulus = draw(st.sampled_from([2, 2, 2, 3, 4, 5, 6, 8, 9, 10]))
    length = draw(st.integers(1, 18))
    entry = st.integers(0, modulus - 1)
    sparse = st.dictionaries(st.integers(0, length - 1), entry, max_size=6)
    generator = sparse.map(lambda entries: [entries.get(i, 0) for i in range(length)])
    most = {2: 10, 3: 6, 4: 5}.get(modulus, 3)
    generators = draw(st.lists(generator, min_size=1, max_size=most))
    start = draw(st.lists(entry, min_size=length, max_size=length))
    return modulo(modulus, draw(st.booleans())), generators, start


@st.composite
def matrices(draw):
    modulus = draw(st.sampled_from([2, 3, 4, 6, 8, 9, 10]))
    height = draw(st.integers(1, 4))
    column = st.lists(st.integers(0, height - 1), max_size=6).map(tuple)
    columns = draw(st.lists(column, min_size=1, max_size={2: 9, 3: 6, 4: 5}.get(modulus, 3)))
    return Matrix(modulus, height, tuple(columns), two_way=draw(st.booleans()))


def preimages(matrix):
    found = {}
    for x in product(range(matrix.modulus), repeat=len(matrix.columns)):
        image = tuple(
            sum(n * column.count(row) for n, column in zip(x, matrix.columns, strict=True))
            % matrix.modulus
            for row in range(matrix.height)
        )
        found.setdefault(image, set()).add(x)
    return found


def parts_of(space, generators):
    axes = echelon(space).extend(map(space.pack, generators))
    return finish(plan.plan_steps.__wrapped__(space, axes))


@given(cosets())
def test_axes_give_each_member_once(coset):
    space, generators, start = coset
    axes = echelon(space).extend(map(space.pack, generators))
    spanned = [tuple(space.unpack(v, len(start))) for v in space.span(axes, space.pack(start))]
    assert sorted(spanned) == sorted(closure(space.modulus, generators, start))
    assert list(space.iter_span(axes, 0)) == space.span(axes)


@given(matrices())
def test_elimination_finds_every_solution(matrix):
    system, expected = finish(eliminate_steps(matrix)), preimages(matrix)
    space, width = system.space, len(matrix.columns)
    assert system.reachable == len(expected)
    for target in list(product(range(matrix.modulus), repeat=matrix.height))[:40]:
        first = system.solve(space.pack(target))
        every = [] if first is None else space.span(system.nullspace, first)
        assert {tuple(space.unpack(x, width)) for x in every} == expected.get(target, set())


@pytest.mark.parametrize("options", [10, 1024])
@pytest.mark.parametrize(("int_budget", "block"), [(10**9, 1), (0, 64), (0, 1 << 19)])
@given(coset=cosets())
def test_a_scan_finds_the_lightest(coset, options, int_budget, block):
    space, generators, start = coset
    members = closure(space.modulus, generators, start)
    vector = space.pack(start)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(plan, "MAX_OPTIONS", options)
        patch.setattr(scan, "INT_BUDGET", int_budget)
        patch.setattr(tables, "BLOCK_ENTRIES", block)
        for part in parts_of(space, generators):
            vector = vector & ~part.mask | finish(scan.scan_steps(space, part, vector & part.mask))
    found = tuple(space.unpack(vector, len(start)))
    assert found in members
    assert weight(space, found) == min(weight(space, member) for member in members)


@given(cosets())
def test_ints_and_tables_break_ties_alike(coset):
    space, generators, start = coset
    for part in parts_of(space, generators):
        piece = space.pack(start) & part.mask
        by_tables = min(tables.iter_table_blocks(space, part, piece), key=lambda block: block[1])
        assert by_tables[1:] == next(scan.iter_int_blocks(space, part, piece))[1:]


@given(cosets())
def test_local_search_stays_in_the_coset(coset):
    space, generators, start = coset
    basis = [space.pack(generator) for generator in generators if any(generator)] or [0]
    found = space.unpack(finish(improve_steps(space, basis, space.pack(start), 0.01)), len(start))
    assert tuple(found) in closure(space.modulus, generators, start)
    assert weight(space, found) <= weight(space, start)


@given(matrices(), st.data())
def test_meeting_in_the_middle_finds_the_lightest(matrix, data):
    system, expected = finish(eliminate_steps(matrix)), preimages(matrix)
    space, target = system.space, data.draw(st.sampled_from(sorted(expected)))
    heaviest = space.pack(max(expected[target], key=sum))
    found = space.unpack(
        finish(meet_steps(system, [space.pack(target)], heaviest)), len(matrix.columns)
    )
    assert tuple(found) in expected[target]
    assert weight(space, found) == min(weight(space, x) for x in expected[target])


@given(matrices(), st.data())
def test_an_exhaustive_search_ends_at_the_lightest_of_any_target(matrix, data):
    system, expected = finish(eliminate_steps(matrix)), preimages(matrix)
    space = system.space
    targets = data.draw(st.sets(st.sampled_from(sorted(expected)), min_size=1, max_size=3))
    starts = {space.pack(t): space.pack(max(expected[t], key=sum)) for t in sorted(targets)}
    solutions = [x for target in targets for x in expected[target]]
    if system.nullspace:
        known = lightest.Lightest(next(iter(starts.values())), len(solutions), None)
        found = finish(lightest.exhaust_steps(system, starts, known))
    else:
        found = finish(lightest.lightest_steps(system, starts))
    assert found.solutions == len(starts) * combinations(system.nullspace)
    assert space.weight(found.vector) == min(weight(space, x) for x in solutions)


def test_the_cache_is_bounded_and_ignores_abandoned_work():
    runs = []

    @work.remembered
    def double(number):
        runs.append(number)
        yield work.PAUSE
        return 2 * number

    next(double(1))
    assert [finish(double(1)), finish(double(1)), runs] == [2, 2, [1, 1]]
    for number in range(2, 2 + work.CACHE_ENTRIES):
        finish(double(number))
    finish(double(1))
    assert runs.count(1) == 3
