"""Paths, child processes and hashes."""

import hashlib
import shutil
import subprocess
from pathlib import Path
from typing import TypeAlias

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
MODULES = WEB / "node_modules"
CACHE = ROOT / ".cache"

Files: TypeAlias = dict[str, bytes]
"""File contents by their path in the site."""


class BuildError(Exception):
    """A step failed. The message says which, and what to do."""


def run(program: str, *arguments: str | Path, stdin: str = "") -> str:
    """Run a program in web/ and return what it printed."""
    if not (path := shutil.which(program)):
        raise BuildError(f"{program} was not found. The build needs Node 20 or later, with npm.")
    done = subprocess.run(
        [path, *arguments], cwd=WEB, input=stdin, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        command = " ".join(map(str, [program, *arguments]))
        raise BuildError(f"`{command}` failed:\n{(done.stderr or done.stdout)[-4000:]}")
    return done.stdout


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()


def short_digest(content: bytes) -> str:
    return digest(content)[:10]


def hashed(name: str, content: bytes) -> str:
    """A site path that changes when the content does, so no cache can mix two releases."""
    stem, _, suffix = name.partition(".")
    return f"assets/{stem}-{short_digest(content)}.{suffix}"
