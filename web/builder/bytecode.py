"""Runs inside Pyodide at build time, as only its own Python can write bytecode for it."""

import importlib.util
import marshal
import zipfile
from types import CodeType

_UNCHECKED_HASH = (1).to_bytes(4, "little")
_SAME_LINE = b"\xef\x00"
"""In a line table: 8 more instructions of 2 bytes on this line (InternalDocs/code_objects.md)."""


def compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Each `.py` as a `.pyc` that needs no source beside it."""
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + bytes(8)
    return {f"{name}c": header + marshal.dumps(_code(name, text)) for name, text in sources.items()}


def write_archive(target: str, files: dict[str, bytes]) -> None:
    """Uncompressed, as the whole archive is gzipped, and undated, so that builds are identical."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)


def _code(name: str, source: bytes) -> CodeType:
    # Pyodide's core reads its own docstrings. Everyone else's are only weight.
    level = 0 if name.startswith("_pyodide/") else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    return code if name.startswith("lightsout/") else _without_lines(code)


def _without_lines(code: CodeType) -> CodeType:
    """A traceback then gives each function's first line, and the download is a sixth smaller."""
    constants = (_without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    table = _SAME_LINE * (len(code.co_code) // 16 + 1)
    return code.replace(co_consts=tuple(constants), co_linetable=table)
