"""What Python writes into the page, so that the first taps work before the runtime has loaded."""

import json
import re
from typing import Any

from lightsout import limits
from lightsout.bridge import effects
from lightsout.grid import RULES, purple_rule
from lightsout.presets import presets, variants

from .tools import ROOT


def site_data() -> dict[str, Any]:
    gallery = presets()
    pictures = [_wired({"board": ["00000"] * 5, "rule": rule}) for rule in RULES]
    hexagons = [
        _wired({"board": ["00000"] * 5, "tiling": "hex", "rule": rule})
        for rule in ("plus", "neighbors")
    ]
    named = [
        _wired(puzzle, preset=preset["id"]) for preset in gallery for puzzle in variants(preset)
    ]
    return {
        "limits": {name: value for name, value in vars(limits).items() if name.isupper()},
        "purple": {rule: purple_rule(rule) for rule in RULES},
        "presets": gallery,
        "wired": pictures + hexagons + named,
    }


def packs() -> list[dict[str, Any]]:
    return list(json.loads((ROOT / "lightsout" / "game" / "levels.json").read_bytes()))


def level_data() -> dict[str, Any]:
    def blank(level: dict[str, Any]) -> dict[str, Any]:
        fields = {name: value for name, value in level.items() if name != "par"}
        if "board" in level:
            return fields | {"board": [re.sub(r"\d", "0", row) for row in level["board"]]}
        return fields | {"lights": [0] * len(level["lights"])}

    blanks = (pack["fields"] | blank(level) for pack in packs() for level in pack["levels"])
    distinct = {json.dumps(puzzle): puzzle for puzzle in blanks}
    return {"packs": packs(), "wired": list(map(_wired, distinct.values()))}


def _wired(puzzle: dict[str, Any], **more: str) -> dict[str, Any]:
    """Separate buttons list their own effects, and forced presses need none."""
    plain = {field: value for field, value in puzzle.items() if field != "force"}
    known = {} if "buttons" in puzzle else effects(plain)
    # As distances from each button's own place, most of them are the same, and compress to little.
    reach = [[light - place for light in lights] for place, lights in enumerate(known.values())]
    return {"puzzle": puzzle, "reach": reach, **more}
