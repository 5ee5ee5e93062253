"""Proofs on large boards in the site's own worker, each with nothing cached."""

from itertools import product

from lightsout.grid import RULES
from tests.benchmark.worker import Bench, all_on
from tests.puzzles import scrambled


def measure(browser, host, site, quick):
    bench = Bench(browser, host, site)
    bench.solve(all_on(32))

    def first_time(puzzle):
        bench.forget()
        return bench.solve(puzzle)[0]

    for side, bits, limit in ((39, 32, 400), (47, 30, 400), (61, 40, 2000)):
        worst = max(map(first_time, [all_on(side), *(scrambled(side, side, n) for n in range(3))]))
        yield f"{side}x{side} (2^{bits}), proven (worst of 4)", worst, "ms", None, limit
    worst = max(first_time(scrambled(21, 21, n, rule="lines")) for n in range(4))
    yield "21x21 lines (2^40), proven (worst of 4)", worst, "ms", None, 1000
    ms, side = max((first_time(all_on(side)), side) for side in range(1, 79))
    yield f"every all-on square to 78x78, proven (worst: {side}x{side})", ms, "ms", None, 2000
    if not quick:
        replies = [bench.ask(op="solve", puzzle=scrambled(n, n, **f)) for n, f in iter_layouts()]
        unproven = sum(reply["result"]["status"] == "unproven" for reply in replies)
        yield f"of {len(replies)} square layouts, those left unproven", unproven, "", None, 85
        yield "the slowest of those answers", max(r["ms"] for r in replies), "ms", None, None
    bench.note_memory()
    yield "worker memory at its peak, over these proofs", bench.peak / 2**20, "MB", None, 256


def iter_layouts():
    for rule, wrap, side in product(RULES, [False, True], range(2, 65)):
        if rule != "lines" or (side <= 24 and not wrap):
            yield side, {"rule": rule, "wrap": wrap}
