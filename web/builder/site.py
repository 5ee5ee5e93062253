"""Put the site together. Everything under assets/ is named by its content."""

import hashlib
import json
import re
from base64 import b64decode, b64encode
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from .data import level_data, site_data
from .downloads import install_node_modules
from .languages import LOCALES, languages
from .notices import notices
from .runtime import runtime
from .tools import WEB, BuildError, Files, digest, run, short_digest

POLICY = (
    "default-src 'self'; worker-src 'self' blob:; object-src 'none'; base-uri 'none'; "
    "img-src 'self' blob:; form-action 'none'; script-src 'self' 'wasm-unsafe-eval'"
)


class Bundle(NamedTuple):
    files: Files
    entry: str
    imports: list[str]


def build(out: Path) -> None:
    """Only files of an earlier build are ever removed."""
    earlier = _earlier_assets(out)
    if earlier is None and any(not path.name.startswith(".") for path in out.glob("*")):
        raise BuildError(f"{out} holds something other than this site, so it is left alone.")
    files = site_files()
    (out / "assets").mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        (out / path).write_bytes(content)
    for path in (earlier or set()) - files.keys():
        (out / path).unlink(missing_ok=True)


def _earlier_assets(out: Path) -> set[str] | None:
    """What the service worker in a folder lists, or None if it is not this site's."""
    script = (out / "sw.js").read_bytes() if (out / "sw.js").is_file() else b""
    if b"`lightsout ${" not in script:
        return None
    return {name.decode() for name in re.findall(rb'"(assets/\w[\w.-]*)"', script)}


def site_files(locales: Path = LOCALES) -> Files:
    install_node_modules()
    files, manifest = runtime()
    worker = _bundle("src/workers/python.js", {"build:runtime": manifest}, classic=True)
    styles = _bundle("src/styles/site.css", {})
    translations = languages(locales)
    modules = {
        "build:site": site_data(),
        "build:levels": level_data(),
        "build:languages": translations.known,
        "build:runtime": manifest,
        "build:worker": worker.entry,
    }
    app = _bundle("src/main.js", modules)
    files |= worker.files | styles.files | app.files | translations.files
    files |= {path.name: path.read_bytes() for path in sorted((WEB / "public").iterdir())}
    files["licenses.txt"] = notices().encode()
    files["index.html"] = _page(app, styles, list(translations.known)).encode()

    version = digest(*(files[path] for path in sorted(files)))[:12]
    release = {
        "version": version,
        "files": {path: _digests(path, files[path]) for path in sorted(files)},
        "marks": [app.entry, styles.entry, "</html>"],
    }
    service = _bundle("src/workers/service.js", {"build:release": release}, classic=True)
    return {"sw.js": service.files[service.entry], **files}


def _digests(path: str, content: bytes) -> list[str]:
    """A host may deliver a .gz file already inflated. Its name has the digest of that."""
    if not path.startswith("assets/"):
        return []
    inflated = re.findall(r"-(\w+)\.\w+\.gz$", path)
    return [short_digest(content), *inflated]


def _bundle(entry: str, data: dict[str, Any], **options: bool) -> Bundle:
    request = json.dumps({"entry": entry, "data": data, **options})
    reply = json.loads(run("node", "builder/bundle.js", stdin=request))
    files = {path: b64decode(content) for path, content in reply["files"].items()}
    return Bundle(files, reply["entry"], reply["imports"])


def _page(app: Bundle, styles: Bundle, locales: list[str]) -> str:
    guard = _bundle("src/guard.js", {"build:locales": locales}, classic=True, oldest=True)
    script = guard.files[guard.entry].strip()
    return Template((WEB / "index.html").read_text("utf-8")).substitute(
        app=app.entry,
        styles=styles.entry,
        preloads="".join(f'<link rel="modulepreload" href="{path}">' for path in app.imports),
        guard=f"<script>{script.decode()}</script>",
        policy=f"{POLICY} 'sha256-{b64encode(hashlib.sha256(script).digest()).decode()}'",
    )
