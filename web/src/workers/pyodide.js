// The only module that knows Pyodide.
/** @import { PyodideAPI } from "pyodide" */
import runtime from "build:runtime";
import { addressOf, downloadAll } from "./download.js";

const { files } = runtime;

/** The download's share of the progress bar. The rest is Python starting. */
const DOWNLOAD_SHARE = 0.85;

/** @param {(share: number) => void} onProgress */
export async function startPython(onProgress) {
  const [[wasm, stdlib, lightsout], loader, module] = await Promise.all([
    downloadAll([files.wasm, files.stdlib, files.package], (share) =>
      onProgress(share * DOWNLOAD_SHARE),
    ),
    importScript(files.loader),
    importScript(files.module),
  ]);
  const indexURL = new URL(".", import.meta.url).href;
  /** @type {PyodideAPI} */
  const pyodide = await withFiles(wasm, stdlib, () =>
    loader.loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      lockFileContents: runtime.lock,
      createPyodideModule: module.default,
    }),
  );
  onProgress(0.95);
  addArchive(pyodide, "/lib/lightsout.zip", lightsout);
  const bridge = pyodide.pyimport("lightsout.bridge");
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  return { pyodide, advance: bridge.advance, cancel: bridge.cancel };
}

/** @param {PyodideAPI} pyodide @param {(share: number) => void} onProgress */
export async function installNumpy(pyodide, onProgress) {
  const [extra, micropip, numpy] = await downloadAll(
    [files.extra, files.micropip, files.numpy],
    (share) => onProgress(share * DOWNLOAD_SHARE),
  );
  const wheel = `/tmp/${runtime.numpyWheel}`;
  addArchive(pyodide, "/lib/stdlib-extra.zip", extra);
  pyodide.unpackArchive(micropip, "wheel");
  pyodide.FS.writeFile(wheel, numpy, { canOwn: true });
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${wheel}`, { deps: false });
  pyodide.FS.unlink(wheel);
  onProgress(0.95);
  pyodide.pyimport("numpy");
}

/** @param {PyodideAPI} pyodide @param {string} path @param {Uint8Array} archive */
function addArchive(pyodide, path, archive) {
  pyodide.FS.writeFile(path, archive, { canOwn: true });
  pyodide.pyimport("sys").path.append(path);
}

/** @param {import("build:runtime").RuntimeFile} file */
function importScript(file) {
  return import(addressOf(file)).catch(() => {
    throw new Error(`${file.name} could not be downloaded. Check the connection.`);
  });
}

/**
 * Hand Pyodide its two large files from memory. Left to fetch them it shows no progress, and it
 * hangs without an error when the host gives the wasm the wrong type or the wasm cannot start.
 * @template T
 * @param {Uint8Array<ArrayBuffer>} wasm @param {Uint8Array<ArrayBuffer>} stdlib
 * @param {() => Promise<T>} load
 */
async function withFiles(wasm, stdlib, load) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? stdlib : null);
  /** @type {Promise<never>} */
  const refused = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const started = WebAssembly.instantiate(wasm, imports);
      started.catch((error) => reject(new Error(`This browser could not run it (${error}).`)));
      return started;
    };
  });
  try {
    return await Promise.race([load(), refused]);
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
