// The worker: runs numbered requests in Python, a slice at a time, so that any can be cancelled.
//
// In:  {id, request} and {cancel: id}.
// Out: {id, reply} with the bridge's JSON, {loading, share}, {ready} and {failed}.
import { installNumpy, startPython } from "./pyodide.js";

const SLICE_SECONDS = 0.01;

/** The requests that wait for a turn, in order. @type {Map<number, string>} */
const queue = new Map();
/** Those that wait for numpy. @type {Map<number, string>} */
const parked = new Map();

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {(id: number, request: string, seconds: number) => string} */
let advance;
/** @type {((id: number) => void) | undefined} */
let cancel;
let installing = false;

// A message to itself lets a cancellation in between slices, without a timer's delay.
const turns = new MessageChannel();
let turnIsDue = false;
turns.port1.onmessage = () => {
  turnIsDue = false;
  takeTurn();
};

self.onmessage = ({ data }) => {
  if ("cancel" in data) {
    queue.delete(data.cancel);
    parked.delete(data.cancel);
    cancel?.(data.cancel);
  } else {
    queue.set(data.id, data.request);
    if (!turnIsDue) takeTurn();
  }
};

function takeTurn() {
  const [next] = queue;
  if (!advance || !next) return;
  const [id, request] = next;
  queue.delete(id);
  const reply = runSlice(id, request);
  if (reply.startsWith('{"needs"')) park(id, request);
  else postMessage({ id, reply });
  if (reply.startsWith('{"progress"')) queue.set(id, request);
  scheduleTurn();
}

function scheduleTurn() {
  if (turnIsDue || queue.size === 0) return;
  turnIsDue = true;
  turns.port2.postMessage(null);
}

/**
 * A Python exception ends one request. Anything else is a crash.
 * @param {number} id @param {string} request
 */
function runSlice(id, request) {
  try {
    return advance(id, request, SLICE_SECONDS);
  } catch (error) {
    if (!(error instanceof pyodide.ffi.PythonError)) throw error;
    console.error(error);
    return refusal(`The solver hit an internal error (${error.type}).`);
  }
}

/** @param {string} message */
const refusal = (message) => JSON.stringify({ error: { message } });

/** @param {number} id @param {string} request */
async function park(id, request) {
  parked.set(id, request);
  if (installing) return;
  installing = true;
  try {
    await installNumpy(pyodide, reporter("numpy"));
    for (const [id, request] of parked) queue.set(id, request);
  } catch (error) {
    const reply = refusal(`This board needs the large-search library. ${messageOf(error)}`);
    for (const id of parked.keys()) postMessage({ id, reply });
  }
  installing = false;
  parked.clear();
  postMessage({ ready: true });
  scheduleTurn();
}

/** @param {string} loading */
function reporter(loading) {
  postMessage({ loading, share: 0 });
  return (/** @type {number} */ share) => postMessage({ loading, share });
}

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

async function start() {
  ({ pyodide, advance, cancel } = await startPython(reporter("python")));
  postMessage({ ready: true });
  scheduleTurn();
}

start().catch((error) => postMessage({ failed: messageOf(error) }));
