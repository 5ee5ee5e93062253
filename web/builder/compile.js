// Drives bytecode.py in Pyodide: compile.js PACKAGE MICROPIP NUMPY OUT
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";

const [packageFolder, micropip, numpy, out] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });

/** @param {string} name @param {string} call */
function pack(name, call) {
  pyodide.runPython(call, { locals: pyodide.toPy({ target: `/tmp/${name}` }) });
  writeFileSync(join(out, name), pyodide.FS.readFile(`/tmp/${name}`));
}

pyodide.mountNodeFS("/source/lightsout", packageFolder);
for (const name of ["bytecode.py", "boot.py"]) {
  pyodide.FS.writeFile(name, readFileSync(new URL(name, import.meta.url)));
}
pyodide.runPython(
  "import sys, bytecode; sys.path.append('/source'); import lightsout.bridge.operations",
);
pack("lightsout.zip", "bytecode.pack_package('/source/lightsout', target)");
pack("stdlib.zip", "bytecode.pack_loaded_stdlib(target, sitecustomize='boot.py')");

pyodide.unpackArchive(new Uint8Array(readFileSync(micropip)), "wheel");
pyodide.FS.writeFile(`/tmp/${basename(numpy)}`, readFileSync(numpy));
await pyodide
  .pyimport("micropip")
  .install.callKwargs(`emfs:/tmp/${basename(numpy)}`, { deps: false });
pyodide.runPython("bytecode.use_numpy()");
pack("stdlib-extra.zip", "bytecode.pack_loaded_stdlib(target)");
