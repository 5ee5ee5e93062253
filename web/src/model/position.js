// A position is its starting lights and its list of moves. Everything else is derived.
/** @import { GridPlan, Position } from "#model" */
/** @import { Counts, Effects } from "#wire" */
import { fingerprint } from "./fingerprint.js";
import { layoutOf } from "./layout.js";

/**
 * A dark two-state grid.
 * @param {number} rows @param {number} columns @param {Partial<GridPlan>} [plan] @returns {Position}
 */
export function blankGrid(rows, columns, plan) {
  const outline = Array(rows).fill("0".repeat(columns));
  const layout = layoutOf({
    kind: "grid",
    outline,
    rule: "plus",
    wrap: false,
    wiring: {},
    ...plan,
  });
  return { layout, states: 2, goal: "off", start: layout.lights.map(() => 0), moves: [] };
}

/** @type {WeakMap<Position, number[]>} */
const derived = new WeakMap();

/** The lights after every move whose effect is known. @param {Position} position */
export function lightsOf(position) {
  const { layout, states, start, moves } = position;
  let lights = moves.length ? derived.get(position) : start;
  if (lights) return lights;
  lights = [...start];
  for (const move of moves) {
    for (const light of layout.effects[move] ?? []) lights[light] = (lights[light] + 1) % states;
  }
  derived.set(position, lights);
  return lights;
}

/** The queue of presses that wait for Python to send their effects. @param {Position} position */
export const waiting = ({ layout, moves }) => moves.filter((move) => !(move in layout.effects));

/** @param {Position} position @param {string} key a layout's @param {Effects} effects */
export const withEffects = (position, key, effects) =>
  position.layout.wired || position.layout.key !== key
    ? position
    : { ...position, layout: layoutOf(position.layout.plan, effects) };

/** @param {Position} position @param {string[]} moves @returns {Position} */
export const withMoves = (position, moves) => ({ ...position, moves });

/** @param {Position} position @param {string[]} moves */
export const pressed = (position, moves) => withMoves(position, [...position.moves, ...moves]);

/** A new puzzle with these lights. @param {Position} position @param {number[]} start */
export const withLights = (position, start) => ({ ...withMoves(position, []), start });

/** The board as it stands, as a new puzzle. Only presses that wait remain. @param {Position} position */
export const settled = (position) =>
  withMoves(withLights(position, lightsOf(position)), waiting(position));

/** @param {Position} position @param {number} value */
export const filled = (position, value) =>
  withLights(position, Array(position.start.length).fill(value));

/** A board that meets the goal. @param {Position} position @returns {number[]} */
export const goalLights = ({ goal, states, start }) =>
  Array.isArray(goal) ? goal : start.map(() => (goal === "on" ? states - 1 : 0));

/** @param {Position} position */
export function isSolved(position) {
  const [lights, goal] = [lightsOf(position), goalLights(position)];
  const meets = lights.every(
    (light, i) => light === (position.goal === "same" ? lights[0] : goal[i]),
  );
  return meets && waiting(position).length === 0;
}

/** @param {Position} position */
export function litNames(position) {
  const lights = lightsOf(position);
  return position.layout.lights.filter((_, i) => lights[i]);
}

/** The same for two positions that start from the same puzzle. @param {Position} position */
export const puzzleKey = ({ layout, states, goal, start }) =>
  `${layout.key} ${layout.panel.width} ${states} ${goal} ${start.join("")}`;

/** @param {Position} a @param {Position} b */
export const samePuzzle = (a, b) => puzzleKey(a) === puzzleKey(b);

/** A short name for the puzzle that a position starts from. @param {Position} position */
export const puzzleId = (position) => fingerprint(puzzleKey(position));

/**
 * How often each name occurs, less the times it is in `taken`, modulo `states`. Zeros are left out.
 * @param {string[]} names @param {number} states @param {string[]} [taken]
 */
export function netCounts(names, states, taken = []) {
  /** @type {Counts} */
  const counts = {};
  for (const name of names) counts[name] = ((counts[name] ?? 0) + 1) % states;
  for (const name of taken) counts[name] = ((counts[name] ?? 0) + states - 1) % states;
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}

/** Each name as often as its count. @param {Counts} counts @returns {string[]} */
export const expand = (counts) =>
  Object.entries(counts).flatMap(([name, n]) => Array(n).fill(name));

/** @param {Counts} counts */
export const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** The press that leads from one position to the next, if that is all. @param {Position} before @param {Position} after */
export const lastMove = (before, after) =>
  after.start === before.start && after.moves.length === before.moves.length + 1
    ? after.moves.at(-1)
    : undefined;
