// The page's one client of the Python worker.
/** @import { Problem, Progress } from "#types" */
import workerPath from "build:worker";
import { Store } from "../model/store.js";

/**
 * @typedef {{phase: "idle" | "ready"} | {phase: "loading", what: string, share: number}
 *   | {phase: "failed", reason: string}} Status
 * @typedef {{onResult: (result: any) => void, onError: (problem: Problem) => void,
 *   onProgress?: (progress: Progress) => void}} Handlers
 */

/** A busy worker reports many times a second, so this much silence means it is stuck. */
const PATIENCE_SECONDS = 30;

export const status = new Store(/** @type {Status} */ ({ phase: "idle" }));

/**
 * Unanswered requests. They outlive a failed worker.
 * @type {Map<number, Handlers & {request: string}>}
 */
const pending = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;
let silentSeconds = 0;
/** @type {ReturnType<typeof setInterval> | undefined} */
let watchdog;

/** Load the runtime, unless that has begun. */
export function start() {
  if (status.value.phase === "idle") restart();
}

export function restart() {
  if (typeof WebAssembly === "undefined") {
    return fail("This browser has no WebAssembly, or it is turned off.");
  }
  try {
    worker = new Worker(workerAddress(), { type: "module" });
  } catch {
    return fail("This browser would not start a background worker.");
  }
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) =>
    fail(event.message ? `It crashed (${event.message}).` : "Its script could not be downloaded.");
  status.set({ phase: "loading", what: "python", share: 0 });
  silentSeconds = 0;
  watchdog = setInterval(checkSilence, 1000);
  for (const [id, { request }] of pending) worker.postMessage({ id, request });
}

/**
 * The page's content security policy binds a blob worker, but not one loaded by its address.
 * Firefox, though, does not serve a blob worker's imports offline. So once the service worker is
 * in charge, the address is used, and the service worker adds the policy to that response.
 */
function workerAddress() {
  const script = new URL(workerPath, document.baseURI);
  if (isServedOffline()) return script;
  const source = `import ${JSON.stringify(script)};`;
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

function isServedOffline() {
  try {
    return (
      navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", document.baseURI).href
    );
  } catch {
    return false;
  }
}

/** A line of requests in which each new one cancels the last, so no reply is ever stale. */
export class Channel {
  #id = 0;

  /** @param {{op: string} & Record<string, unknown>} message @param {Handlers} handlers */
  send(message, handlers) {
    this.cancel();
    start();
    const request = JSON.stringify(message);
    this.#id = ++lastId;
    pending.set(this.#id, { ...handlers, request });
    worker?.postMessage({ id: this.#id, request });
  }

  cancel() {
    if (pending.delete(this.#id)) worker?.postMessage({ cancel: this.#id });
  }
}

/**
 * @param {{id: number, reply?: string, loading?: string, share: number, failed?: string}} message
 */
function receive({ id, reply, loading, share, failed }) {
  silentSeconds = 0;
  if (reply) deliver(id, JSON.parse(reply));
  else if (failed) fail(failed);
  else status.set(loading ? { phase: "loading", what: loading, share } : { phase: "ready" });
}

/** @param {number} id @param {{result?: unknown, error?: Problem, progress?: Progress}} reply */
function deliver(id, { result, error, progress }) {
  const handlers = pending.get(id);
  if (progress) return handlers?.onProgress?.(progress);
  pending.delete(id);
  if (error) handlers?.onError(error);
  else handlers?.onResult(result);
}

// Ticks are counted, not time, so a phone that slept is not taken for a stall.
function checkSilence() {
  const loading = status.value.phase === "loading";
  silentSeconds = loading || pending.size > 0 ? silentSeconds + 1 : 0;
  if (silentSeconds < PATIENCE_SECONDS) return;
  fail(loading ? "The download stalled." : "It stopped responding.");
}

/** @param {string} reason */
function fail(reason) {
  worker?.terminate();
  worker = undefined;
  clearInterval(watchdog);
  status.set({ phase: "failed", reason });
}
