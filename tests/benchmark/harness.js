// Times the site's own worker and the baseline's, each from request to reply.

let worker;
let lastId = 0;
const handlers = new Map();
const baselines = { algebra: new Worker("baseline.js"), locks: new Worker("locks.js") };

window.bench = {
  start(address) {
    worker = new Worker(address, { type: "module" });
    worker.onmessage = ({ data }) =>
      data.json && handlers.get(data.id)?.({ [data.kind]: JSON.parse(data.json) });
  },

  ask({ base64, ...request }) {
    const id = ++lastId;
    const pixels = base64 && Uint8Array.fromBase64(base64);
    const began = performance.now();
    worker.postMessage({ kind: "request", id, request: JSON.stringify(request), pixels });
    return new Promise((resolve, reject) =>
      handlers.set(id, ({ result, error }) => {
        if (error) reject(new Error(error.message.text));
        if (result) resolve({ ms: performance.now() - began, result });
      }),
    );
  },

  /** From the cancel message to the reply to a trivial request behind it. */
  async stop(puzzle, afterMs) {
    this.ask({ op: "solve", puzzle, keep_searching: true });
    await new Promise((resolve) => setTimeout(resolve, afterMs));
    worker.postMessage({ kind: "cancel", id: lastId });
    return (await this.ask({ op: "effects", puzzle: { board: ["0"] } })).ms;
  },

  baseline(message, kind = "algebra") {
    const baselineWorker = baselines[kind];
    const began = performance.now();
    baselineWorker.postMessage(message);
    return new Promise((resolve) => {
      baselineWorker.onmessage = ({ data }) =>
        resolve({ ms: (performance.now() - began) * data.scale, ...data });
    });
  },

  async workerBytes() {
    const { breakdown } = await performance.measureUserAgentSpecificMemory();
    const inWorker = ({ attribution }) => attribution.some(({ url }) => url.includes("/python-"));
    return breakdown.filter(inWorker).reduce((sum, { bytes }) => sum + bytes, 0);
  },
};
