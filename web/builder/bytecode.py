"""Runs inside Pyodide at build time: compile the package and the standard library it needs.

Starting Pyodide is mostly compiling Python source, and only its own Python can write bytecode
for it. The modules to keep are found by doing everything the site does and seeing what loads.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

# Loaded only when an error is reported, or by a browser and not by Node.
_ALWAYS = ("traceback", "linecache", "warnings", "encodings.ascii", "encodings.cp437")
_UNCHECKED_HASH = (1).to_bytes(4, "little")
_HOST_ONLY = ("__main__", "files", "make_levels", "presets")
_STDLIB = next(path for path in sys.path if path.endswith(".zip"))
_packed: set[str] = set()


def pack_package(folder: str, target: str) -> None:
    """Everything that the bridge imports, now or later."""
    root = Path(folder)
    sources = {
        f"lightsout/{path.relative_to(root)}": path.read_bytes()
        for path in root.rglob("*.py")
        if "cli" not in path.parts and path.stem not in _HOST_ONLY
    }
    _write(target, sources)


def use_numpy() -> None:
    """A large search, and a picture of a checkerboard."""
    import numpy as np

    import lightsout
    from lightsout.algebra.work import finish
    from lightsout.picture.reader import find_board_steps

    lightsout.solve(lightsout.read({"board": ["1" * 30] * 30}))
    shades = np.kron(np.indices((5, 5)).sum(axis=0) % 2 * 155 + 100, np.pad(np.ones((30, 30)), 4))
    pixels = np.dstack([shades] * 3 + [np.full_like(shades, 255)]).astype(np.uint8)
    sighting = finish(find_board_steps(pixels))
    finish(find_board_steps(pixels, size=sighting.size, corners=sighting.corners))


def pack_loaded_stdlib(target: str, **added: str) -> None:
    """The standard modules loaded so far that no earlier call has packed, and `added`."""
    for name in _ALWAYS:
        importlib.import_module(name)
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    loaded = {file.removeprefix(f"{_STDLIB}/") for file in files if file.startswith(_STDLIB)}
    # A package is looked up in one archive only, so each goes whole. Codecs are the exception.
    roots = {name.split("/")[0] for name in loaded} - _packed - {"encodings"}
    codecs = set() if _packed else {name for name in loaded if name.startswith("encodings/")}
    _packed.update(roots)
    with zipfile.ZipFile(_STDLIB) as stdlib:
        names = [n for n in stdlib.namelist() if n.split("/")[0] in roots or n in codecs]
        sources = {name: stdlib.read(name) for name in names if name.endswith(".py")}
    _write(target, sources | {f"{name}.py": Path(p).read_bytes() for name, p in added.items()})


def _write(target: str, sources: dict[str, bytes]) -> None:
    """Uncompressed, as the whole archive is gzipped, and undated, so that builds are identical."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, source in sorted(sources.items()):
            # Pyodide reads its own docstrings. Everyone else's are only weight.
            level = 0 if "pyodide" in name else 2
            code = compile(source, name, "exec", dont_inherit=True, optimize=level)
            header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + bytes(8)
            archive.writestr(zipfile.ZipInfo(f"{name}c"), header + marshal.dumps(code))
