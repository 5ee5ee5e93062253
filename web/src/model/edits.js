// Changes to a puzzle's lights, shape, goal and wiring. Each returns a new puzzle.
/** @import { Effects, GridPuzzle, NetworkPuzzle, Puzzle } from "#types" */
import {
  blankGrid,
  fillRows,
  goalLights,
  HOLE,
  isGrid,
  isSolved,
  lightsOf,
  press,
  shapeOf,
  withLights,
} from "./puzzle.js";

/**
 * Take new rows. The goal pattern and the wiring keep the cells that are still there.
 * @param {GridPuzzle} puzzle @param {string[]} board @returns {GridPuzzle}
 */
export function withBoard(puzzle, board) {
  const { goal, wiring } = puzzle;
  const next = { ...puzzle, board };
  if (Array.isArray(goal)) {
    const digit = (/** @type {number} */ r, /** @type {number} */ c) =>
      goal[r]?.[c]?.replace(HOLE, "0") ?? "0";
    next.goal = board.map((row, r) => row.replace(/\d/g, (_, c) => digit(r, c)));
  }
  if (!wiring) return next;
  const cells = new Set(shapeOf(next).lights);
  const kept = Object.entries(wiring)
    .filter(([name]) => cells.has(name))
    .map(([name, wired]) => [
      name,
      Array.isArray(wired) ? wired.filter((n) => cells.has(n)) : wired,
    ]);
  return { ...next, wiring: Object.fromEntries(kept) };
}

/** @param {GridPuzzle} puzzle @param {number} rows @param {number} columns */
export function resized(puzzle, rows, columns) {
  const row = (/** @type {number} */ r) => (puzzle.board[r] ?? "").padEnd(columns, "0");
  return withBoard(
    puzzle,
    Array.from({ length: rows }, (_, r) => row(r).slice(0, columns)),
  );
}

/**
 * @param {NetworkPuzzle} puzzle
 * @param {number} lights
 * @param {number} buttons
 * @returns {NetworkPuzzle}
 */
export function recounted(puzzle, lights, buttons) {
  const fit = (/** @type {number[]} */ values) =>
    Array.from({ length: lights }, (_, i) => values[i] ?? 0);
  const wired = (/** @type {number} */ i) => (puzzle.buttons[i] ?? []).filter((n) => n <= lights);
  return {
    ...puzzle,
    lights: fit(puzzle.lights),
    buttons: Array.from({ length: buttons }, (_, i) => wired(i)),
    goal: Array.isArray(puzzle.goal) ? fit(puzzle.goal) : puzzle.goal,
  };
}

/** @param {GridPuzzle} puzzle @param {string} name @param {boolean} hole */
export function withHole(puzzle, name, hole) {
  const { names, columns } = shapeOf(puzzle);
  const at = names.indexOf(name);
  const [r, c] = [Math.floor(at / columns), at % columns];
  const row = puzzle.board[r];
  if (hole === (row[c] === HOLE)) return puzzle;
  return withBoard(
    puzzle,
    puzzle.board.with(r, row.slice(0, c) + (hole ? HOLE : "0") + row.slice(c + 1)),
  );
}

/** @param {Puzzle} puzzle @param {number[]} lights @returns {Puzzle} */
export const withGoalPattern = (puzzle, lights) =>
  isGrid(puzzle)
    ? { ...puzzle, goal: fillRows(puzzle.board, lights) }
    : { ...puzzle, goal: lights };

/** @param {Puzzle} puzzle @param {number} states */
export function withStates(puzzle, states) {
  const clamp = (/** @type {number[]} */ lights) => lights.map((n) => Math.min(n, states - 1));
  const next = { ...withLights(puzzle, clamp(lightsOf(puzzle))), states };
  return Array.isArray(puzzle.goal) ? withGoalPattern(next, clamp(goalLights(puzzle))) : next;
}

/**
 * A cell follows a named rule, or the board's again.
 * @param {GridPuzzle} puzzle @param {string} name @param {string} [rule]
 */
export function withCellRule(puzzle, name, rule) {
  const { [name]: _, ...others } = puzzle.wiring ?? {};
  return { ...puzzle, wiring: rule ? { ...others, [name]: rule } : others };
}

/**
 * A button advances each light by the given amount.
 * @param {Puzzle} puzzle @param {string} name @param {number[]} amounts @returns {Puzzle}
 */
export function withWiring(puzzle, name, amounts) {
  const lights = shapeOf(puzzle).lights.flatMap((light, i) => Array(amounts[i]).fill(light));
  if (isGrid(puzzle)) return { ...puzzle, wiring: { ...puzzle.wiring, [name]: lights } };
  return { ...puzzle, buttons: puzzle.buttons.with(Number(name) - 1, lights.map(Number)) };
}

/** The separate buttons that change nothing yet. @param {Puzzle} puzzle */
export const unwired = (puzzle) =>
  isGrid(puzzle)
    ? []
    : puzzle.buttons.flatMap((lights, i) => (lights.length ? [] : [String(i + 1)]));

/**
 * The same lights, with separate buttons or on a grid. The wiring starts afresh.
 * @param {Puzzle} puzzle @returns {Puzzle}
 */
export function withOtherLayout(puzzle) {
  const { rows, columns } = shapeOf(puzzle);
  const [lights, { states }] = [lightsOf(puzzle), puzzle];
  const goal = Array.isArray(puzzle.goal) ? "off" : puzzle.goal;
  if (isGrid(puzzle)) {
    return { lights, buttons: Array(Math.min(lights.length, 5)).fill([]), states, goal, columns };
  }
  return withLights(blankGrid(rows, columns, { states, goal }), [
    ...lights,
    ...Array(columns).fill(0),
  ]);
}

/**
 * Pasted rows set the size and the lights. Wiring belongs to a shape, so it stays only with that.
 * @param {Puzzle} puzzle @param {string[]} board @returns {Puzzle}
 */
export function withPastedRows(puzzle, board) {
  const { states } = puzzle;
  const goal = Array.isArray(puzzle.goal) ? "off" : puzzle.goal;
  const plain = { ...blankGrid(1, 1, { states, goal }), board };
  if (!isGrid(puzzle)) {
    const lights = lightsOf(plain);
    return lights.length === puzzle.lights.length ? { ...puzzle, lights } : plain;
  }
  const sameSize =
    board.length === puzzle.board.length && board[0].length === puzzle.board[0].length;
  return sameSize ? withBoard(puzzle, board) : { ...plain, rule: puzzle.rule, wrap: puzzle.wrap };
}

/**
 * Random presses from the goal, so it can be solved. Undefined when no press can leave the goal.
 * @param {Puzzle} puzzle @param {Effects} effects
 */
export function scrambled(puzzle, effects) {
  const solved = withLights(puzzle, goalLights(puzzle));
  const buttons = Object.keys(effects);
  const presses = buttons.flatMap((name) =>
    Array(Math.floor(Math.random() * puzzle.states)).fill(name),
  );
  const mixed = press(solved, effects, presses);
  if (!isSolved(mixed)) return mixed;
  const mover = buttons.find((name) => !isSolved(press(mixed, effects, [name])));
  return mover === undefined ? undefined : press(mixed, effects, [mover]);
}
