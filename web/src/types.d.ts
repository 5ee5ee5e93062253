// The JSON that crosses between the page and the Python package.

export type NamedGoal = "off" | "on" | "same";

export type GridPuzzle = {
  board: string[];
  rule: string;
  wrap: boolean;
  states: number;
  goal: NamedGoal | string[];
  wiring?: Record<string, string | string[]>;
};

export type NetworkPuzzle = {
  lights: number[];
  buttons: number[][];
  states: number;
  goal: NamedGoal | number[];
  columns?: number;
};

export type Puzzle = GridPuzzle | NetworkPuzzle;

/** A puzzle whose defaults may be left out. */
export type PuzzleJson = Partial<Omit<GridPuzzle, "goal"> & Omit<NetworkPuzzle, "goal">> & {
  goal?: Puzzle["goal"];
};

/** For each button, the lights it advances, by their place in reading order. */
export type Effects = Record<string, number[]>;

/** A number for each named cell. */
export type Counts = Record<string, number>;

/** A decimal string once it is past 2^53. */
export type Count = number | string;

export type Answer = {
  puzzle: Puzzle;
  status: "shortest" | "unproven" | "impossible";
  presses: string[];
  proof?: Counts;
  rank?: number;
  nullity?: number;
  one_in: Count;
  solutions: Count;
  method?: "enumeration" | "parts" | "depth";
  lengths?: number[];
  within_reach?: boolean;
};

export type Diagnosis = { lights: string[]; goals: NamedGoal[]; other_edges: boolean };

export type Progress = { done?: number; best?: Answer };

export type Problem = { message: string; symbols?: string[]; needed?: number };

export type Preset = {
  id: string;
  name: string;
  about: string;
  sample?: string;
  puzzle: PuzzleJson;
  choices?: Record<string, PuzzleJson>[];
};

export type View = {
  /** Show the view for the fields of a link. */
  open(fields: URLSearchParams): void;
  close?(): void;
  /** The link fields that reproduce what is on screen. */
  link(): Record<string, string>;
};
