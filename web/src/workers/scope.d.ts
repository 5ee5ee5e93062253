// What Pyodide's two scripts define. `engine/launch.js` puts them before the worker's own.
declare var loadPyodide: typeof import("pyodide").loadPyodide;
declare const _createPyodideModule: NonNullable<
  Parameters<typeof loadPyodide>[0]
>["createPyodideModule"];
