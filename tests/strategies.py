"""Random puzzles small enough for breadth-first search."""

from itertools import permutations

from hypothesis import strategies as st

from tests import oracle

RULES = ["plus", "neighbors", "x", "square", "lines"]
MOST_LIGHTS = {2: 10, 3: 6, 4: 5, 5: 4, 6: 4, 7: 3, 8: 3, 9: 3, 10: 3}
STATES = st.sampled_from(list(MOST_LIGHTS))
GRID_STATES = st.sampled_from([2, 2, *MOST_LIGHTS])
LOOKS = st.sampled_from(["lamp", "arrow", "number"])


@st.composite
def stamps(draw):
    height, width = (draw(st.sampled_from([1, 3, 5])) for _ in range(2))
    return [draw(st.text("01", min_size=width, max_size=width)) for _ in range(height)]


@st.composite
def grids(draw, states=GRID_STATES):
    states = draw(states)
    height = draw(st.integers(1, 3))
    width = draw(st.integers(1, MOST_LIGHTS[states] // height))
    spots = [(r, c) for r in range(height) for c in range(width)]
    holes = draw(st.sets(st.sampled_from(spots), max_size=min(2, len(spots) - 1)))
    digit = st.integers(0, states - 1).map(str)

    def pattern():
        return [
            "".join("_" if (r, c) in holes else draw(digit) for c in range(width))
            for r in range(height)
        ]

    names = st.sampled_from([oracle.name(*spot) for spot in spots if spot not in holes])
    tiling = draw(st.sampled_from(["square", "square", "hex"]))
    rules = st.sampled_from(RULES[:2] if tiling == "hex" else RULES)
    wired = rules | st.lists(names, max_size=4)
    return {
        "board": pattern(),
        "tiling": tiling,
        "rule": draw(rules | stamps()),
        "wrap": draw(st.booleans()),
        "states": states,
        "goal": draw(st.sampled_from(["off", "on", "same", pattern()])),
        "wiring": draw(st.dictionaries(names, wired, max_size=2)),
        "look": draw(LOOKS),
        "turned": tiling == "hex" and draw(st.booleans()),
        **draw(st.sampled_from([{}, {"two_way": True}, {"force": True}])),
    }


@st.composite
def _numbered(draw, states):
    """The fields that networks and graphs share."""
    states = draw(states)
    count = draw(st.integers(1, MOST_LIGHTS[states]))
    pattern = st.lists(st.integers(0, states - 1), min_size=count, max_size=count)
    return {
        "lights": draw(pattern),
        "states": states,
        "goal": draw(st.sampled_from(["off", "on", "same"]) | pattern),
        "two_way": draw(st.booleans()),
        "look": draw(LOOKS),
    }


@st.composite
def networks(draw):
    puzzle = draw(_numbered(STATES))
    count = len(puzzle["lights"])
    button = st.lists(st.integers(1, count) | st.integers(-count, -1), max_size=5)
    return puzzle | {"buttons": draw(st.lists(button, min_size=1, max_size=count + 4))}


@st.composite
def graphs(draw, states=STATES):
    puzzle = draw(_numbered(states))
    count = len(puzzle["lights"])
    pairs = list(map(list, permutations(range(1, count + 1), 2)))
    point = st.lists(st.floats(0, 100), min_size=2, max_size=2)
    return puzzle | {
        "edges": draw(st.lists(st.sampled_from(pairs), max_size=2 * count)) if pairs else [],
        "rule": draw(st.sampled_from(RULES[:2])),
        "positions": draw(st.lists(point, min_size=count, max_size=count)),
    }


puzzles = grids() | networks() | graphs()

ONLY = st.sampled_from(["lit", "unlit", "alternate", "alternate-unlit"])


@st.composite
def _scrambled(draw, puzzle):
    """Lights that some presses take to the goal, when any press is allowed and lights wrap."""
    goal = draw(st.sampled_from(sorted(oracle.goals(puzzle))))
    names = list(oracle.buttons(puzzle))
    presses = draw(st.lists(st.sampled_from(names), max_size=8)) if names else []
    return with_lights(puzzle, oracle.after(with_lights(puzzle, goal), presses))


def with_lights(puzzle, lights):
    if "lights" in puzzle:
        return puzzle | {"lights": list(lights)}
    digits = map(str, lights)
    rows = ["".join(s if s == "_" else next(digits) for s in row) for row in puzzle["board"]]
    return puzzle | {"board": rows}


@st.composite
def toggles(draw):
    """Puzzles with `only`."""
    puzzle = draw(grids(st.just(2)) | graphs(st.just(2)))
    kept = {field: value for field, value in puzzle.items() if field not in ("force", "two_way")}
    if "board" in kept and draw(st.booleans()):
        kept |= {"rule": "plus", "wiring": {}}
    return draw(_scrambled(kept)) | {"only": draw(ONLY)}


@st.composite
def sliders(draw):
    """Puzzles with `stops`."""
    puzzle = {field: value for field, value in draw(puzzles).items() if field != "force"}
    return draw(_scrambled(puzzle)) | {"stops": True}
