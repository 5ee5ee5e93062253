"""The one catalogue of messages, and a download for each language that translates it."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lightsout.presets import presets

from .data import packs
from .tools import ROOT, WEB, Files, hashed, run

LOCALES = WEB / "locales"


class Languages(NamedTuple):
    template: str
    """Every message, as a PO file with no translations."""
    paths: dict[str, str]
    """Each language's download, by its locale."""
    files: Files


def languages(folder: Path = LOCALES) -> Languages:
    request = {
        "python": list(_iter_templates()),
        "data": list(_iter_labels()),
        "languages": {path.stem: path.read_text("utf-8") for path in sorted(folder.glob("*.po"))},
    }
    reply = json.loads(run("node", "builder/catalogue.js", stdin=json.dumps(request)))
    contents = {
        locale: json.dumps(messages, ensure_ascii=False, separators=(",", ":")).encode()
        for locale, messages in reply["compiled"].items()
    }
    paths = {locale: hashed(f"{locale}.json", content) for locale, content in contents.items()}
    return Languages(reply["template"], paths, {paths[name]: contents[name] for name in paths})


def _iter_templates() -> Iterator[tuple[str, str]]:
    """The first argument of each call of `say` in the package."""
    for path in sorted((ROOT / "lightsout").rglob("*.py"), key=Path.as_posix):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id="say"), args=[ast.Constant(value=str(template))]):
                    yield path.relative_to(ROOT).as_posix(), template


def _iter_labels() -> Iterator[tuple[str, str]]:
    for preset in presets():
        options = (label for choice in preset.get("choices", []) for label in choice)
        for label in filter(
            None, (preset["name"], preset["about"], preset.get("rewire"), *options)
        ):
            yield "lightsout/presets.json", label
    for pack in packs():
        for label in (pack["name"], pack["about"]):
            yield "lightsout/game/levels.json", label
