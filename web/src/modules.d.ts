// Modules that the build supplies: markup as text, and the data that Python writes.

declare module "*.html" {
  const markup: string;
  export default markup;
}

declare module "build:site" {
  import type { Effects, Preset, PuzzleJson } from "#types";

  const site: {
    limits: Record<string, number>;
    rules: string[];
    presets: Preset[];
    wired: { puzzle: PuzzleJson; effects: Effects; name?: string }[];
  };
  export default site;
}

declare module "build:worker" {
  const path: string;
  export default path;
}

declare module "build:runtime" {
  export type RuntimeFile = { name: string; size: number; packed: number };

  const runtime: { files: Record<string, RuntimeFile>; lock: object; numpyWheel: string };
  export default runtime;
}

declare module "build:release" {
  const release: {
    version: string;
    files: string[];
    marks: string[];
    worker: string;
    policy: string;
  };
  export default release;
}

declare module "build:levels" {
  import type { Effects, PuzzleJson } from "#types";

  type Pack = {
    name: string;
    about: string;
    fields: PuzzleJson;
    levels: { board: string[]; par: number }[];
  };
  const data: { packs: Pack[]; wired: { puzzle: PuzzleJson; effects: Effects }[] };
  export default data;
}
