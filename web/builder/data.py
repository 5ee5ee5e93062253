"""What Python writes into the page, so that the first taps work before the runtime has loaded."""

from typing import Any

from lightsout import limits
from lightsout.bridge import effects
from lightsout.grid import RULES
from lightsout.presets import presets, variants


def site_data() -> dict[str, Any]:
    gallery = presets()
    pictures = [_wired({"board": ["00000"] * 5, "rule": rule}) for rule in RULES]
    named = [
        _wired(puzzle, name=preset["name"]) for preset in gallery for puzzle in variants(preset)
    ]
    return {
        "limits": {name: value for name, value in vars(limits).items() if name.isupper()},
        "rules": RULES,
        "presets": gallery,
        "wired": pictures + named,
    }


def _wired(puzzle: dict[str, Any], **more: str) -> dict[str, Any]:
    return {"puzzle": puzzle, "effects": effects(puzzle), **more}
