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

/** @param {unknown} error @returns {Fault} */
export const faultOf = (error) =>
  error instanceof LoadError ? error.fault : { cause: "crash", detail: String(error) };

/**
 * Download files side by side, inflating those that arrive gzipped.
 * @param {string} folder @param {RuntimeFile[]} files
 * @param {(bytesLeft: number) => void} onProgress
 */
export async function downloadAll(folder, files, onProgress) {
  const left = files.map((file) => file.packed);
  let ended = false;
  const downloads = files.map((file, index) =>
    download(folder + file.name, file, (share) => {
      left[index] = Math.round(file.packed * Math.max(0, 1 - share));
      // When one file has failed the others run on, and that is no progress.
      if (!ended) onProgress(left.reduce((sum, bytes) => sum + bytes));
    }),
  );
  try {
    return await Promise.all(downloads);
  } finally {
    ended = true;
  }
}

/**
 * A copy in any cache may be damaged. It is then evicted, and the host is asked once more.
 * @param {string} address @param {RuntimeFile} file @param {(share: number) => void} onShare
 */
async function download(address, file, onShare) {
  // It revalidates, so that a retry never gets a kept error.
  const response = (await stored(address)) ?? (await request(address, file, "no-cache"));
  const first = await read(response, file, onShare);
  if (first) return first;
  await evict(address);
  const second = await read(await request(address, file, "reload"), file, onShare);
  if (second) return second;
  throw new LoadError({ cause: "damaged", file: file.name });
}

/** @param {string} address @param {RuntimeFile} file @param {RequestCache} cache */
async function request(address, file, cache) {
  const response = await fetch(address, { cache }).catch(() => {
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
 * The service worker does not serve a worker that started before it, nor any in Firefox.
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
 * @param {Response} response @param {RuntimeFile} file @param {(share: number) => void} onShare
 */
async function read(response, file, onShare) {
  try {
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (
      response.body
    ).getReader();
    let next = await reader.read();
    const gzipped = next.value?.[0] === 0x1f;
    let received = 0;
    const counted = new ReadableStream({
      async pull(controller) {
        if (next.done) return controller.close();
        received += next.value.length;
        onShare(received / (gzipped ? file.packed : file.size));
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
