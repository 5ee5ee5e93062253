// A linked or saved puzzle is drawn before Python is there to read it, so the page checks it too.
/** @import { GridPuzzle, NetworkPuzzle, Puzzle } from "#types" */
import site from "build:site";
import { complete, isGrid, shapeOf } from "./puzzle.js";
import { plural } from "./words.js";

const { MAX_STATES, MAX_SIDE, MAX_DENSE_SIDE, MAX_LIGHTS, MAX_BUTTONS, MAX_WIRES } = site.limits;
const GOALS = ["off", "on", "same"];
const GRID_FIELDS = ["board", "rule", "wrap", "states", "goal", "wiring"];
const NETWORK_FIELDS = ["lights", "buttons", "states", "goal", "columns"];

/** Bad input. Its message names the cause, and can be shown. */
export class InputError extends Error {}

/** @param {unknown} condition @param {string} message @returns {asserts condition} */
export function need(condition, message) {
  if (!condition) throw new InputError(message);
}

/**
 * Run something that may refuse its input, and hand over the reason if it does.
 * @template T @param {() => T} action @param {(message: string) => void} onRefusal
 */
export function attempt(action, onRefusal) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    onRefusal(error.message);
    return undefined;
  }
}

/**
 * For saved data, whose faults the visitor can do nothing about.
 * @template T @param {() => T} action
 */
export const unlessRefused = (action) => attempt(action, () => {});

/** @param {unknown} value @param {number} low @param {number} high */
export const isWhole = (value, low, high) =>
  Number.isInteger(value) && Number(value) >= low && Number(value) <= high;

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/** @param {unknown} json @returns {Puzzle} */
export function checkPuzzle(json) {
  need(isObject(json), "A puzzle must be a JSON object.");
  const puzzle = complete(json);
  const fields = isGrid(puzzle) ? GRID_FIELDS : NETWORK_FIELDS;
  const stray = Object.keys(puzzle).find((field) => !fields.includes(field));
  need(stray === undefined, `This kind of puzzle has no field "${stray?.slice(0, 24)}".`);
  need(isWhole(puzzle.states, 2, MAX_STATES), `The states must be from 2 to ${MAX_STATES}.`);
  const { goal } = puzzle;
  need(Array.isArray(goal) || GOALS.includes(goal), "The goal must be off, on, same or a pattern.");
  return isGrid(puzzle) ? checkGrid(puzzle) : checkNetwork(puzzle);
}

/** @param {GridPuzzle} puzzle */
function checkGrid(puzzle) {
  const { board, goal, states } = puzzle;
  checkRows(board, "board", states);
  need(/\d/.test(board.join("")), "The board needs at least one light.");
  need(site.rules.includes(puzzle.rule), `The rule must be one of ${site.rules.join(", ")}.`);
  need(typeof puzzle.wrap === "boolean", "Wrap must be true or false.");
  if (Array.isArray(goal)) {
    checkRows(goal, "goal", states);
    const fits = shapeOf({ ...puzzle, board: goal }).key === shapeOf(puzzle).key;
    need(fits, "The goal must have the same size and holes as the board.");
  }
  const checked = puzzle.wiring === undefined ? puzzle : { ...puzzle, wiring: checkWiring(puzzle) };
  const lines = [puzzle.rule, ...Object.values(checked.wiring ?? {})].includes("lines");
  const reason = states > 2 ? "more than 2 states" : "the row-and-column rule";
  need(
    !(lines || states > 2) || Math.max(board.length, board[0].length) <= MAX_DENSE_SIDE,
    `With ${reason}, a board can be at most ${MAX_DENSE_SIDE}×${MAX_DENSE_SIDE}.`,
  );
  return checked;
}

/** @param {unknown} rows @param {string} what @param {number} states */
function checkRows(rows, what, states) {
  need(
    Array.isArray(rows) && rows.every((row) => typeof row === "string"),
    `The ${what} must be a list of rows.`,
  );
  need(
    isWhole(rows.length, 1, MAX_SIDE) && isWhole(rows[0].length, 1, MAX_SIDE),
    `The ${what} can have 1 to ${MAX_SIDE} rows and columns.`,
  );
  rows.forEach((row, index) => {
    const place = `Row ${index + 1} of the ${what}`;
    const stray = row.match(new RegExp(`[^0-${states - 1}_]`, "u"));
    need(!stray, `${place} has "${stray}". With ${states} states, use 0 to ${states - 1}.`);
    need(
      row.length === rows[0].length,
      `${place} has ${plural(row.length, "cell")}, not ${rows[0].length}.`,
    );
  });
}

/** @param {GridPuzzle} puzzle */
function checkWiring(puzzle) {
  need(isObject(puzzle.wiring), "The wiring must be a JSON object.");
  const cells = new Set(shapeOf(puzzle).lights);
  const cell = (/** @type {unknown} */ given) => {
    const name = typeof given === "string" ? given.toUpperCase() : "";
    need(cells.has(name), `The wiring names "${name.slice(0, 24)}", which is not on the board.`);
    return name;
  };
  const entries = Object.entries(puzzle.wiring).map(([name, wired]) => {
    if (Array.isArray(wired)) return [cell(name), wired.map(cell)];
    need(site.rules.includes(wired), `The wiring of ${cell(name)} must be a rule or a list.`);
    return [cell(name), wired];
  });
  const wires = Object.values(puzzle.wiring).filter(Array.isArray).flat().length;
  need(wires <= MAX_WIRES, `The wiring names more than ${MAX_WIRES} lights in all.`);
  return Object.fromEntries(entries);
}

/** @param {NetworkPuzzle} puzzle */
function checkNetwork(puzzle) {
  const { lights, buttons, goal, states, columns } = puzzle;
  need(
    Array.isArray(lights) && Array.isArray(buttons),
    "A puzzle needs a board, or lights and buttons.",
  );
  need(isWhole(lights.length, 1, MAX_LIGHTS), `There can be 1 to ${MAX_LIGHTS} lights.`);
  need(isWhole(buttons.length, 1, MAX_BUTTONS), `There can be 1 to ${MAX_BUTTONS} buttons.`);
  const pattern = Array.isArray(goal) ? goal : lights;
  need(pattern.length === lights.length, "The goal must have a value for each light.");
  need(
    [...lights, ...pattern].every((light) => isWhole(light, 0, states - 1)),
    `With ${states} states, a light goes from 0 to ${states - 1}.`,
  );
  need(columns === undefined || isWhole(columns, 1, MAX_LIGHTS), "The columns must be a count.");
  const numbered = buttons.map((wired, index) => {
    const named = Array.isArray(wired) && wired.map((n) => (typeof n === "string" ? Number(n) : n));
    need(
      named &&
        named.length <= MAX_LIGHTS * MAX_STATES &&
        named.every((n) => isWhole(n, 1, lights.length)),
      `Button ${index + 1} must list lights from 1 to ${lights.length}.`,
    );
    return named;
  });
  return { ...puzzle, buttons: numbered };
}
