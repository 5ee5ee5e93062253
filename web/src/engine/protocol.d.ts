// The messages between the page and its worker.

/** Why the runtime, or numpy, could not be had. The page puts it into words. */
export type Fault =
  | { cause: "unreachable" | "damaged"; file: string }
  | { cause: "status"; file: string; status: number }
  | { cause: "unrunnable" | "crash"; detail: string }
  | { cause: "no-wasm" | "no-worker" | "script" | "stalled" | "silent" };

export type ToWorker =
  | { kind: "request"; id: number; request: string; pixels?: Uint8Array }
  | { kind: "cancel"; id: number };

export type FromWorker =
  | { kind: "result" | "error" | "progress"; id: number; json: string }
  | { kind: "exception"; id: number; type: string }
  | { kind: "no-numpy"; id: number; fault: Fault }
  | { kind: "loading"; what: "python" | "numpy"; left: number }
  | { kind: "ready" }
  | { kind: "failed"; fault: Fault };
