/** @import { RuntimeFile } from "build:runtime" */
/** @import { Fault } from "../engine/protocol.js" */
import { digestOf } from "./digest.js";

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

/**
 * A copy in any cache may be damaged. It is then evicted, and the host is asked once more.
 * @param {RuntimeFile} file @param {(packedBytes: number) => void} onBytes
 */
async function download(file, onBytes) {
  const address = addressOf(file);
  // It revalidates, so that a retry never gets a kept error.
  const first = await read(
    (await stored(address)) ?? (await request(file, "no-cache")),
    file,
    onBytes,
  );
  if (first) return first;
  await evict(address);
  const second = await read(await request(file, "reload"), file, onBytes);
  if (second) return second;
  throw new LoadError({ cause: "damaged", file: file.name });
}

/** @param {RuntimeFile} file @param {RequestCache} cache */
async function request(file, cache) {
  const response = await fetch(addressOf(file), { cache }).catch(() => {
    throw new LoadError({ cause: "unreachable", file: file.name });
  });
  if (!response.ok)
    throw new LoadError({ cause: "status", file: file.name, status: response.status });
  return response;
}

/** @param {string} address */
async function evict(address) {
  try {
    for (const name of await caches.keys())
      await (await caches.open(name)).delete(address, { ignoreVary: true });
  } catch {
    // Where storage is denied, nothing was kept.
  }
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
 * The file's content, unless it is cut off or damaged. Some hosts add Content-Encoding to a .gz
 * file, and the browser has then inflated it already. Only the first bytes can tell.
 * @param {Response} response @param {RuntimeFile} file @param {(bytes: number) => void} onBytes
 */
async function read(response, file, onBytes) {
  try {
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (
      response.body
    ).getReader();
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
    const content = new Uint8Array(await new Response(inflated).arrayBuffer());
    // Inflating has checked a CRC. Over plain HTTP there is no `subtle`, and the size must do.
    const intact = gzipped || !crypto.subtle || (await digestOf(content)) === file.digest;
    return intact && content.length === file.size ? content : undefined;
  } catch {
    return undefined;
  }
}
