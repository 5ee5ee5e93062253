"""Puzzles where order matters, in a worker of their own that never loads numpy."""

from itertools import product
from statistics import mean, median

from tests.benchmark.worker import Bench
from tests.puzzles import lock, scrambled

BOARDS = 200
LINKS = (0.15, 0.25, 0.35, 0.5)


def locks(plates, count):
    """Every other one starts with each pin at a stop, which makes for the longest searches."""
    for seed, links in product(range(count // len(LINKS)), LINKS):
        puzzle = lock(plates, seed, links)
        yield (
            puzzle | {"lights": [6 * (pin % 2) for pin in puzzle["lights"]]} if seed % 2 else puzzle
        )


def solved(bench, puzzles, **options):
    replies = [bench.ask(op="solve", puzzle=puzzle, **options) for puzzle in puzzles]
    return [(reply["ms"], reply["result"]) for reply in replies]


def is_proven(answer):
    return answer["status"] in ("shortest", "impossible")


def lock_rows(bench, plates, count):
    ours, theirs = [], []
    for puzzle in locks(plates, count):
        ((ms, answer),) = solved(bench, [puzzle])
        reply = bench.page.evaluate("message => bench.baseline(message, 'locks')", puzzle)
        assert is_proven(answer)
        assert reply["presses"] == len(answer["presses"])
        ours.append((ms, answer))
        theirs.append(reply["ms"])
    opened = [i for i, (_, answer) in enumerate(ours) if answer["presses"]]
    times = [ms for ms, _ in ours]
    work = f"{count} locks of {plates} plates"
    yield f"{work}, worst", max(times), "ms", None, 300 if plates <= 7 else None
    yield f"{work}, worst, beside the baseline's", max(times), "ms", max(theirs), None
    yield f"{work}, mean", mean(times), "ms", mean(theirs), None
    medians = [median(each[i] for i in opened) for each in (times, theirs)]
    yield f"the {len(opened)} that open, median", medians[0], "ms", medians[1], None


def board_rows(bench, side, only, limit):
    results = solved(
        bench, [scrambled(side, side, seed) | {"only": only} for seed in range(BOARDS)]
    )
    open_ones = [answer for _, answer in results if answer["status"] != "impossible"]
    assert all(answer["presses"] for answer in open_ones)
    assert side > 5 or all(map(is_proven, open_ones))
    work = f"{BOARDS} {side}x{side} {only}"
    yield f"{work}, worst", max(ms for ms, _ in results), "ms", None, limit
    share = 100 * mean(map(is_proven, open_ones))
    yield f"proven, of the {len(open_ones)} with presses", share, "%", None, None


def measure(browser, host, site, quick):
    bench = Bench(browser, host, site)
    bench.solve({"board": ["1"]})
    yield (
        "the first lock, with its import",
        solved(bench, [lock(6, 1, 0.25)])[0][0],
        "ms",
        None,
        300,
    )
    for plates, count in ((6, 200), (7, 200), (8, 40)):
        yield from lock_rows(bench, plates, count)
    for (side, limit), only in product(((5, 1000), (6, 2000)), ("lit", "alternate")):
        yield from board_rows(bench, side, only, limit)
    large = solved(bench, [scrambled(20, 20, seed) | {"only": "lit"} for seed in range(10)])
    assert all(answer["presses"] for _, answer in large)
    yield "10 20x20 lit, worst", max(ms for ms, _ in large), "ms", None, None
    if not quick:
        hard = [
            scrambled(20, 20, 0) | {"only": "lit"},
            scrambled(12, 12, 0, tiling="hex") | {"only": "lit"},
            scrambled(7, 7, 1, rule="neighbors") | {"only": "alternate"},
            scrambled(5, 5, 1, states=7) | {"stops": True, "two_way": True},
        ]
        slowest = max(ms for ms, _ in solved(bench, hard, keep_searching=True))
        yield "Keep searching in order, to its end (worst of 4)", slowest / 1000, "s", None, None
    bench.ask(op="analyze", puzzle={"board": ["00000"] * 5, "only": "lit"})
    bench.note_memory()
    yield "that worker's memory", bench.peak / 2**20, "MB", None, 256
    bench.page.close()
