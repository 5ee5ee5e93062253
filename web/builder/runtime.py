"""The Python runtime as the site ships it: Pyodide, bytecode and wheels."""

import gzip
import json
import shutil
from pathlib import Path
from typing import Any

from .downloads import MICROPIP, NUMPY, fetch_wheel
from .tools import CACHE, MODULES, ROOT, WEB, Files, digest, hashed, run, short_digest

PYODIDE = MODULES / "pyodide"


def runtime() -> tuple[Files, dict[str, Any]]:
    """The files, and the manifest from which the worker loads them."""
    micropip, numpy = fetch_wheel(MICROPIP), fetch_wheel(NUMPY)
    compiled = _compile(micropip, numpy)
    sources = {
        "loader": ("pyodide.js.gz", PYODIDE / "pyodide.js"),
        "module": ("pyodide-module.js.gz", PYODIDE / "pyodide.asm.mjs"),
        "wasm": ("python.wasm.gz", PYODIDE / "pyodide.asm.wasm"),
        "stdlib": ("stdlib.zip.gz", compiled / "stdlib.zip"),
        "package": ("lightsout.zip.gz", compiled / "lightsout.zip"),
        "extra": ("stdlib-extra.zip.gz", compiled / "stdlib-extra.zip"),
        "micropip": ("micropip.whl", micropip),
        "numpy": ("numpy.whl.gz", compiled / "numpy.whl"),
    }
    files, manifest = {}, {}
    for role, (name, source) in sources.items():
        content = source.read_bytes()
        path = hashed(name, content)
        files[path] = _gzip(content) if name.endswith(".gz") else content
        manifest[role] = {
            "name": Path(path).name,
            "size": len(content),
            "packed": len(files[path]),
            "digest": short_digest(content),
        }
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))
    return files, {
        "files": manifest,
        "lock": {"info": lock["info"], "packages": {}},
        "numpyWheel": NUMPY.file,
    }


def _compile(micropip: Path, numpy: Path) -> Path:
    """The folder of bytecode archives, made again only when an input has changed."""
    script = WEB / "builder" / "compile.js"
    steps = ["boot.py", "bytecode.py", "packing.py", "rehearsal.py"]
    inputs = [script, *map(script.with_name, steps), PYODIDE / "package.json"]
    inputs += sorted((ROOT / "lightsout").rglob("*.py"))
    names = " ".join([numpy.name, micropip.name, *(path.name for path in inputs)])
    wanted = digest(names.encode(), *(path.read_bytes() for path in inputs))
    folder = CACHE / "bytecode"
    stamp = folder / "inputs"
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Compiling Python to bytecode...", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        run("node", script, ROOT / "lightsout", micropip, numpy, folder)
        stamp.write_text(wanted)
    return folder


def _gzip(content: bytes) -> bytes:
    cached = CACHE / "gzip" / digest(content)
    if not cached.exists():
        cached.parent.mkdir(parents=True, exist_ok=True)
        partial = cached.with_suffix(".part")
        partial.write_bytes(gzip.compress(content, mtime=0))
        partial.replace(cached)
    return cached.read_bytes()
