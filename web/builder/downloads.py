"""Fetch the pinned third-party parts once, and verify them."""

import sys
from pathlib import Path
from typing import NamedTuple

from .tools import CACHE, MODULES, WEB, BuildError, digest, run


class Wheel(NamedTuple):
    file: str
    sha256: str

    @property
    def version(self) -> str:
        return self.file.split("-")[1]

    @property
    def requirement(self) -> str:
        return "==".join(self.file.split("-")[:2])


NUMPY = Wheel(
    "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
)
MICROPIP = Wheel(
    "micropip-0.11.1-py3-none-any.whl",
    "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
)
_FOR_PYODIDE = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")


def install_node_modules() -> None:
    """Pyodide and the tools. `npm ci` checks each against the hash in the lock file."""
    stamp, wanted = MODULES / ".lock-digest", digest((WEB / "package-lock.json").read_bytes())
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Installing Pyodide and the web tools...", flush=True)
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(wanted)


def fetch_wheel(wheel: Wheel) -> Path:
    path = CACHE / "wheels" / wheel.file
    if not _is_intact(path, wheel):
        print(f"Downloading {wheel.requirement}...", flush=True)
        path.unlink(missing_ok=True)
        options = ("--no-deps", "--only-binary=:all:", *_FOR_PYODIDE, "--dest", path.parent)
        run(sys.executable, "-m", "pip", "download", *options, wheel.requirement)
        if not _is_intact(path, wheel):
            raise BuildError(f"{wheel.file} does not match its pinned SHA-256.")
    return path


def _is_intact(path: Path, wheel: Wheel) -> bool:
    return path.exists() and digest(path.read_bytes()) == wheel.sha256
