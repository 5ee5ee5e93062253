"""Shipped as `sitecustomize`, so it runs before Pyodide's own imports, which it makes quicker."""

import gc
from zipimport import zipimporter


def _get_filename(self: zipimporter, fullname: str) -> str:
    """The stock method loads a module's code just to learn its name. Ours are all bytecode."""
    name = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
    return f"{self.archive}/{self.prefix}{name}.pyc"


zipimporter.get_filename = _get_filename  # type: ignore[method-assign]

# Importing makes next to no garbage. The worker turns the collector on once it has started.
gc.disable()
