// Rehearses the site in Pyodide, and packs what that loads: compile.js PACKAGE MICROPIP NUMPY OUT
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [packageFolder, micropip, numpy, out] = process.argv.slice(2);
const pyodide = await loadPyodide({
  env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});
const wheel = `/tmp/${basename(numpy)}`;

/** @param {string} name @param {string} call */
function pack(name, call) {
  pyodide.runPython(call, { locals: pyodide.toPy({ target: `/tmp/${name}`, wheel }) });
  writeFileSync(join(out, name), pyodide.FS.readFile(`/tmp/${name}`));
}

pyodide.mountNodeFS("/source/lightsout", packageFolder);
pyodide.mountNodeFS("/tools/builder", fileURLToPath(new URL(".", import.meta.url)));
pyodide.runPython("import sys; sys.path += ['/source', '/tools']");
pyodide.runPython("from builder import packing, rehearsal; rehearsal.import_package()");
pack("lightsout.zip", "packing.pack_package(target)");
pack("stdlib.zip", "packing.pack_stdlib(target, sitecustomize='/tools/builder/boot.py')");

pyodide.unpackArchive(new Uint8Array(readFileSync(micropip)), "wheel");
pyodide.FS.writeFile(wheel, readFileSync(numpy));
await pyodide.pyimport("micropip").install.callKwargs(`emfs:${wheel}`, { deps: false });
pyodide.runPython("rehearsal.use_numpy()");
pack("stdlib-extra.zip", "packing.pack_stdlib(target)");
pack("numpy.whl", "packing.pack_wheel(target, wheel)");
