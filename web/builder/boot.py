"""Shipped as `sitecustomize`, so it runs before Pyodide's own imports, which it makes quicker."""

import gc
import sys
from types import ModuleType
from zipimport import zipimporter


def _get_filename(self: zipimporter, fullname: str) -> str:
    """The stock method loads a module's code just to learn its name. Ours are all bytecode."""
    name = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
    return f"{self.archive}/{self.prefix}{name}.pyc"


def add_stdlib(archive: str) -> None:
    """More of the standard library, which has modules for packages that are already loaded."""
    first = next(path for path in sys.path if path.endswith(".zip"))
    sys.path.append(archive)
    for module in list(sys.modules.values()):
        folders = getattr(module, "__path__", None)
        if folders and folders[0].startswith(first):
            folders.append(folders[0].replace(first, archive))


class _Deferred(ModuleType):
    """Stands in for a module until something in it is used."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


# `traceback` imports this slow module, but needs it only to format an error.
sys.modules["_colorize"] = _Deferred("_colorize")

zipimporter.get_filename = _get_filename  # type: ignore[method-assign]

# Importing makes next to no garbage. The worker turns the collector on once it has started.
gc.disable()
