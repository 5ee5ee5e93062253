// The runtime's files, by when they are downloaded.
import runtime from "build:runtime";

const { loader, module, wasm, stdlib, package: lightsout, extra, micropip, numpy } = runtime.files;

/** The page downloads these, and the worker the rest. */
export const SCRIPTS = [loader, module];
export const PYTHON = [wasm, stdlib, lightsout];
export const NUMPY = [extra, micropip, numpy];

/** @param {import("build:runtime").RuntimeFile[]} files */
export const packedSize = (files) => files.reduce((sum, file) => sum + file.packed, 0);
