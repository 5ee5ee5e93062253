// The values that the page works on. They are never changed, only replaced.
import type { Counts, Effects, LightLook, NamedGoal, Only, Rule, Stamp } from "#wire";

/** What a layout is compiled from. Only the code that edits or encodes one looks inside. */
export type Plan = GridPlan | NetworkPlan | GraphPlan;

/** Put before a name, these make a press that turns backwards, or that forces one light alone. */
export type Way = "-" | "!";

type AnyPlan = { look?: LightLook; way?: Way; only?: Only; stops?: true };

export type GridPlan = AnyPlan & {
  kind: "grid";
  /** Rows of `0` for a cell and `_` for a hole. */
  outline: string[];
  hex?: boolean;
  /** Whether the hexagons stand in columns. */
  turned?: boolean;
  rule: Rule | Stamp;
  wrap: boolean;
  wiring: Record<string, Rule | string[]>;
};

export type NetworkPlan = AnyPlan & {
  kind: "network";
  lights: number;
  /** Each button's lights, numbered from 1. A minus turns one back. */
  buttons: number[][];
  columns?: number;
  /** Whether a lock's plate goes left when its pin goes right. */
  swapped?: true;
};

export type GraphPlan = AnyPlan & {
  kind: "graph";
  lights: number;
  /** Sorted pairs of lights, numbered from 1. */
  edges: number[][];
  rule: Rule;
  /** Each light's corner, in cells. */
  positions?: number[][];
};

export type Direction = "up" | "down" | "left" | "right";

/** One thing on a panel. Its corner is at `x` and `y`, in cells. */
export type Spot = {
  name: string;
  x: number;
  y: number;
  /** In cells, if it is not one. */
  size?: number;
  /** Whether a key serves a whole row or column, and which. */
  line?: { axis: "row" | "column"; name: string };
  /** The names at the other ends of its edges. */
  joined?: string[];
  outline: "lamp" | "key" | "hole";
  /** A lamp's place among the lights. */
  light?: number;
  neighbors: Partial<Record<Direction, string>>;
};

export type Panel = {
  /** What its spots are drawn as. */
  form: "square" | "hex" | "hex-turned" | "node" | "ring" | "slider";
  width: number;
  height: number;
  /** In the order that a screen reader gives them. */
  rows: Spot[][];
  headings?: { columns: string[]; rows: string[] };
  /** Lines drawn under the spots, each as x and y of both ends. */
  lines?: number[][];
  /** Whether these keys stand along the top and left of the lights. */
  around?: boolean;
  /** Whether these keys stand on either side of the lights, with one for each way to press. */
  beside?: boolean;
};

export type Layout = {
  plan: Plan;
  /** The same for two layouts when their buttons do the same. */
  key: string;
  lights: string[];
  buttons: Set<string>;
  /** What may be pressed: the buttons, and each again in the plan's other way. */
  presses: Set<string>;
  panel: Panel;
  /** The panel with all the room that an editor can fill, if that is more. */
  sheet?: Panel;
  /** Where the buttons sit, if they are not the lights. */
  keys?: Panel;
  /** Separate buttons that change nothing yet. */
  unwired: string[];
  /** The cells that follow another rule than their board's. */
  purple: Record<string, Rule>;
  /** The effects known so far. Once `wired`, that is all of them. */
  effects: Effects;
  wired: boolean;
};

export type Goal = NamedGoal | number[];

/** A puzzle is a position with no moves. */
export type Position = {
  layout: Layout;
  states: number;
  goal: Goal;
  start: number[];
  moves: string[];
};

/** What the board draws on a layout. */
export type Scene = {
  lights: number[];
  states: number;
  /** The values to reach, for lights that can show them. */
  goal?: number[];
  /** The keys that cannot be pressed just now. */
  barred?: string[];
  /** Presses to make, as rings. */
  marks?: Counts;
  /** Presses made. */
  dots?: Counts;
  /** Lights to single out, with their weights, and what that means. */
  outline?: Counts;
  outlined?: string;
  /** Lights that may be mistyped. */
  suspects?: string[];
  /** A button. */
  selected?: string;
  /** A light. */
  picked?: string;
  /** Whether the shape is being edited: holes can be tapped, and a graph's lights placed. */
  shaping?: boolean;
  /** Whether a tap presses the other way, where that is offered. */
  otherWay?: boolean;
  /** Whether the lights show what a press adds. */
  amounts?: boolean;
  /** Whether to leave out the headings. */
  bare?: boolean;
  /** Whether a drag paints, or with many states turns a dial. Otherwise it pans or scrolls. */
  paints?: boolean;
};

/** The zoom, and the share of the board's width and height that is in the middle of the view. */
export type Camera = { zoom: number; x: number; y: number };

/** A visitor's picture. `pixels` is RGBA at `width` by `height`, and `shown` a sharper copy. */
export type Picture = {
  id: number;
  width: number;
  height: number;
  pixels: Uint8Array;
  shown: HTMLCanvasElement;
};

/** Where a board is in a picture: its corners, clockwise from the top left, and its rows and columns. */
export type Frame = { corners: number[][]; size: number[]; looks?: number };

/** `read` if the board on screen is what that frame holds. */
export type Overlay = {
  picture: Picture;
  frame?: Frame;
  adjusting: boolean;
  read: boolean;
  followed?: boolean;
};

export type Attributes = Record<string, string | undefined>;

/** Markup as data. A string is always text. */
export type Content = string | Tag | Content[];
export type Tag = { tag: string; attributes: Attributes; children: Content[] };

/** What some markup should show. Whatever it leaves out stays as it is. */
export type Screen = {
  /** By `data-part`. */
  parts?: Record<string, Content>;
  attributes?: Record<string, Attributes>;
  /** By `data-when`. */
  shown?: Record<string, boolean>;
  /** By `data-action`. */
  enabled?: Record<string, boolean>;
  /** By `name`. */
  fields?: Record<string, string | number | boolean>;
  /** The `data-fold` names that are open. */
  folds?: string[];
};

export type Fields = Record<string, string>;

/** `place` is what the view last passed to `setPlace`, when it should take that up again. */
export type Arrival = { fields: URLSearchParams; place?: string; returning: boolean };

export type View = {
  open(arrival: Arrival): void | Promise<void>;
  close(): void;
  /** The link fields that reproduce what is on screen. */
  link(): Fields;
};
