import random

from lightsout import read, to_json
from lightsout.bridge import effects


def blank(rows, columns, **fields):
    return read({"board": ["0" * columns] * rows, **fields})


def scrambled(rows, columns, seed=0, **fields):
    """As JSON, after a random half of the presses."""
    empty = {"board": ["0" * columns] * rows, **fields}
    pick = random.Random(seed)
    return to_json(read(empty).press(*(name for name in effects(empty) if pick.random() < 0.5)))


def lock(plates, seed, links):
    """As JSON, with random pins. `links` is the chance that one plate moves another's pin."""
    pick, numbers = random.Random(seed), range(1, plates + 1)
    return {
        "lights": [pick.randrange(7) for _ in numbers],
        "buttons": [
            [
                own,
                *(n * pick.choice((1, -1)) for n in numbers if n != own and pick.random() < links),
            ]
            for own in numbers
        ],
        "states": 7,
        "goal": [3] * plates,
        "two_way": True,
        "stops": True,
    }


HARD = scrambled(31, 31, wrap=True)
"""Its 2^40 solutions have no structure that helps, so a proof takes hours."""
