"""The licences of the third-party parts that the site ships."""

import json
from zipfile import ZipFile

from .downloads import MICROPIP, NUMPY, Wheel, fetch_wheel
from .runtime import PYODIDE
from .tools import MODULES, WEB


def notices() -> str:
    version = json.loads((PYODIDE / "package.json").read_text("utf-8"))["version"]
    kept = {path.stem: path.read_text("utf-8") for path in sorted((WEB / "licenses").glob("*.txt"))}
    summary = kept.pop("summary")
    texts = {
        **kept,
        "Figtree": (MODULES / "@fontsource-variable" / "figtree" / "LICENSE").read_text("utf-8"),
        "Lingui": (MODULES / "@lingui" / "core" / "LICENSE").read_text("utf-8"),
        **_wheel_licences(MICROPIP),
        **_wheel_licences(NUMPY),
    }
    sections = (f"\n\n{'=' * 80}\n{title}\n{'=' * 80}\n\n{text}" for title, text in texts.items())
    versions = {"pyodide": version, "micropip": MICROPIP.version, "numpy": NUMPY.version}
    return summary.format(**versions) + "".join(sections)


def _wheel_licences(wheel: Wheel) -> dict[str, str]:
    with ZipFile(fetch_wheel(wheel)) as archive:
        files = [entry.filename for entry in archive.infolist() if not entry.is_dir()]
        names = [name for name in files if ".dist-info/licenses/" in name or "_vendored" in name]
        return {
            name: archive.read(name).decode()
            for name in sorted(names)
            if "LICENSE" in name or "COPYING" in name
        }
