"""Random puzzles small enough for breadth-first search."""

from hypothesis import strategies as st

from tests import oracle

RULES = ["plus", "neighbors", "x", "square", "lines"]
MOST_LIGHTS = {2: 10, 3: 6, 4: 5, 5: 4, 6: 4, 7: 3, 8: 3, 9: 3, 10: 3}


@st.composite
def grids(draw):
    states = draw(st.sampled_from([2, 2, *MOST_LIGHTS]))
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
    wired = st.sampled_from(RULES) | st.lists(names, max_size=4)
    return {
        "board": pattern(),
        "rule": draw(st.sampled_from(RULES)),
        "wrap": draw(st.booleans()),
        "states": states,
        "goal": draw(st.sampled_from(["off", "on", "same", pattern()])),
        "wiring": draw(st.dictionaries(names, wired, max_size=2)),
    }


@st.composite
def networks(draw):
    states = draw(st.sampled_from(list(MOST_LIGHTS)))
    count = draw(st.integers(1, MOST_LIGHTS[states]))
    pattern = st.lists(st.integers(0, states - 1), min_size=count, max_size=count)
    button = st.lists(st.integers(1, count), max_size=5)
    return {
        "lights": draw(pattern),
        "buttons": draw(st.lists(button, min_size=1, max_size=count + 4)),
        "states": states,
        "goal": draw(st.sampled_from(["off", "on", "same"]) | pattern),
    }


puzzles = grids() | networks()
