/** @import { RuntimeFile } from "build:runtime" */
/** @import { Fault } from "../engine/protocol.js" */

export class LoadError extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.cause);
    this.fault = fault;
  }
}

/**
 * Download files side by side, inflating those that arrive gzipped.
 * @param {RuntimeFile[]} files
 * @param {(share: number) => void} onProgress
 */
export function downloadAll(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.packed, 0);
  let received = 0;
  return Promise.all(
    files.map((file) =>
      download(file, (bytes) => {
        received += bytes;
        onProgress(Math.min(1, received / total));
      }),
    ),
  );
}

/** @param {RuntimeFile} file */
export const addressOf = (file) => new URL(file.name, import.meta.url).href;

/** @param {RuntimeFile} file @param {(packedBytes: number) => void} onBytes */
async function download(file, onBytes) {
  const response = await request(file);
  try {
    const content = await readBody(response, file, onBytes);
    if (content.length === file.size) return content;
  } catch {
    // A broken connection and a broken archive get the same message.
  }
  throw new LoadError({ cause: "damaged", file: file.name });
}

/** Revalidates, so that a retry never gets a kept error. @param {RuntimeFile} file */
async function request(file) {
  const address = addressOf(file);
  const response =
    (await stored(address)) ??
    (await fetch(address, { cache: "no-cache" }).catch(() => {
      throw new LoadError({ cause: "unreachable", file: file.name });
    }));
  if (!response.ok)
    throw new LoadError({ cause: "status", file: file.name, status: response.status });
  return response;
}

/**
 * A worker that started before the service worker is not served by it, so it looks for itself.
 * @param {string} address
 */
async function stored(address) {
  try {
    return await caches.match(address, { ignoreVary: true });
  } catch {
    return undefined;
  }
}

/**
 * Some hosts add Content-Encoding to a .gz file, and the browser has then inflated it already.
 * Only the first bytes can tell.
 * @param {Response} response @param {RuntimeFile} file @param {(bytes: number) => void} onBytes
 */
async function readBody(response, file, onBytes) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  let next = await reader.read();
  const gzipped = next.value?.[0] === 0x1f;
  const counted = new ReadableStream({
    async pull(controller) {
      if (next.done) return controller.close();
      onBytes(next.value.length * (gzipped ? 1 : file.packed / file.size));
      controller.enqueue(next.value);
      next = await reader.read();
    },
  });
  const inflated = gzipped ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}
