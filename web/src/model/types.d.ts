// The values that the page works on. They are never changed, only replaced.
import type { Counts, Effects, NamedGoal, Rule } from "#wire";

/** What a layout is compiled from. Only the code that edits or encodes one looks inside. */
export type Plan = GridPlan | NetworkPlan;

export type GridPlan = {
  kind: "grid";
  /** Rows of `0` for a cell and `_` for a hole. */
  outline: string[];
  rule: Rule;
  wrap: boolean;
  wiring: Record<string, Rule | string[]>;
};

export type NetworkPlan = {
  kind: "network";
  lights: number;
  /** Each button's lights, numbered from 1. */
  buttons: number[][];
  columns?: number;
};

export type Direction = "up" | "down" | "left" | "right";

/** One thing on a panel. Its corner is at `x` and `y`, in cells. */
export type Spot = {
  name: string;
  x: number;
  y: number;
  outline: "lamp" | "key" | "hole";
  /** A lamp's place among the lights. */
  light?: number;
  neighbors: Partial<Record<Direction, string>>;
};

export type Panel = {
  width: number;
  height: number;
  /** In the order that a screen reader gives them. */
  rows: Spot[][];
  headings?: { columns: string[]; rows: string[] };
};

export type Layout = {
  plan: Plan;
  /** The same for two layouts when their buttons do the same. */
  key: string;
  lights: string[];
  /** What may be pressed. */
  buttons: Set<string>;
  panel: Panel;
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
  /** Whether holes can be tapped. */
  holes?: boolean;
  /** Whether the lights show what a press adds. */
  amounts?: boolean;
  /** Whether to leave out the headings. */
  bare?: boolean;
  /** Whether a drag paints. Otherwise it pans or scrolls. */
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
