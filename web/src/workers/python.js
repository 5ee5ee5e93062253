// The worker: runs numbered requests in Python, a slice at a time, so that any can be cancelled.
/** @import { FromWorker, ToWorker } from "../engine/protocol.js" */
import { faultOf } from "./download.js";
import { startPython } from "./pyodide.js";
import { NUMPY, packedSize } from "./stages.js";

const SLICE_SECONDS = 0.01;

/** @typedef {{request: string, pixels?: Uint8Array}} Job */

/** The requests that wait for a turn, in order. @type {Map<number, Job>} */
const queue = new Map();
/** Those that wait for numpy. @type {Map<number, Job>} */
const parked = new Map();

/** @type {Awaited<ReturnType<typeof startPython>> | undefined} */
let python;
/** Half installed, numpy can be found but not imported, so no request runs then. @type {"downloading" | "installing" | undefined} */
let numpyIs;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

// A message to itself lets a cancellation in between slices, without a timer's delay.
const turns = new MessageChannel();
let turnIsDue = false;
turns.port1.onmessage = () => {
  turnIsDue = false;
  takeTurn();
};

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === "cancel") {
    queue.delete(data.id);
    parked.delete(data.id);
    python?.cancel(data.id);
  } else {
    queue.set(data.id, data);
    if (!turnIsDue) takeTurn();
  }
};

function takeTurn() {
  const [next] = queue;
  if (!python || !next || numpyIs === "installing") return;
  const [id, job] = next;
  queue.delete(id);
  const [kind, json] = python.advance(id, job, SLICE_SECONDS);
  if (kind === "needs") park(id, job);
  else tell(kind === "exception" ? { kind, id, type: json } : { kind, id, json });
  // Python has copied any pixels by now.
  if (kind === "progress") queue.set(id, { request: job.request });
  scheduleTurn();
}

function scheduleTurn() {
  if (turnIsDue || queue.size === 0) return;
  turnIsDue = true;
  turns.port2.postMessage(null);
}

/** @param {number} id @param {Job} job */
async function park(id, job) {
  parked.set(id, job);
  if (numpyIs || !python) return;
  numpyIs = "downloading";
  try {
    const report = reporter("numpy");
    report(packedSize(NUMPY));
    const files = await python.downloadNumpy(report);
    numpyIs = "installing";
    await python.installNumpy(files, () => report(0));
    for (const [id, job] of parked) queue.set(id, job);
  } catch (error) {
    for (const id of parked.keys()) tell({ kind: "no-numpy", id, fault: faultOf(error) });
  }
  numpyIs = undefined;
  parked.clear();
  tell({ kind: "ready" });
  scheduleTurn();
}

/** @param {"python" | "numpy"} what */
const reporter = (what) => (/** @type {number} */ left) => tell({ kind: "loading", what, left });

async function start() {
  python = await startPython(reporter("python"));
  tell({ kind: "ready" });
  scheduleTurn();
}

start().catch((error) => tell({ kind: "failed", fault: faultOf(error) }));
