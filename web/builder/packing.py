"""Runs inside Pyodide at build time: pack the modules that the rehearsal has loaded."""

import sys
from base64 import urlsafe_b64encode
from pathlib import Path
from site import getsitepackages
from zipfile import ZipFile

from .bytecode import compiled, write_archive
from .rehearsal import package_sources

_STDLIB = next(path for path in sys.path if path.endswith(".zip"))
_packed: set[str] = set()


def pack_package(target: str) -> None:
    write_archive(target, compiled(package_sources()))


def pack_stdlib(target: str, **added: str) -> None:
    """The standard modules that no earlier call has packed, and `added`."""
    names = _loaded_from(_STDLIB) - _packed
    _packed.update(names)
    with ZipFile(_STDLIB) as stdlib:
        sources = {name: stdlib.read(name) for name in sorted(names)}
    sources |= {f"{name}.py": Path(path).read_bytes() for name, path in added.items()}
    write_archive(target, compiled(sources))


def pack_wheel(target: str, original: str) -> None:
    """A wheel of the loaded modules, with all of the original's metadata and licences."""
    with ZipFile(original) as wheel:
        listed = {name for name in wheel.namelist() if not name.endswith("/")}
        about = {name for name in listed if ".dist-info/" in name}
        names = sorted(about | (listed & _loaded_from(getsitepackages()[0])))
        files = {name: wheel.read(name) for name in names if not name.endswith(".py")}
        files |= compiled({name: wheel.read(name) for name in names if name.endswith(".py")})
    (record,) = (name for name in about if name.endswith("/RECORD"))
    lines = [_record_line(name, content) for name, content in files.items() if name != record]
    write_archive(target, files | {record: "".join([*lines, f"{record},,\n"]).encode()})


def _record_line(name: str, content: bytes) -> str:
    # At the top of the file, this import would be packed for the first answer.
    from hashlib import sha256

    digest = urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(content)}\n"


def _loaded_from(place: str) -> set[str]:
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    return {file.removeprefix(f"{place}/") for file in files if file.startswith(f"{place}/")}
