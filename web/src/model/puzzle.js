// Reading a puzzle's JSON: its names, lights and goal. No rule lives here.
/** @import { Counts, Effects, GridPuzzle, Puzzle, PuzzleJson } from "#types" */

/**
 * Where things are drawn. `names` fills the rows in reading order, and includes holes.
 * @typedef {{key: string, rows: number, columns: number, labelled: boolean, names: string[],
 *   lights: string[]}} Shape
 */

export const HOLE = "_";

/** @param {Puzzle} puzzle @returns {puzzle is GridPuzzle} */
export const isGrid = (puzzle) => "board" in puzzle;

/** Fill in the defaults. @param {PuzzleJson} json */
export function complete(json) {
  const defaults = "board" in json ? { rule: "plus", wrap: false } : {};
  return /** @type {Puzzle} */ ({ ...defaults, states: 2, goal: "off", ...json });
}

/** @param {number} rows @param {number} columns @param {Partial<GridPuzzle>} [fields] */
export const blankGrid = (rows, columns, fields) =>
  /** @type {GridPuzzle} */ (complete({ ...fields, board: Array(rows).fill("0".repeat(columns)) }));

/** @param {number} column */
export const columnName = (column) =>
  (column < 26 ? "" : String.fromCharCode(64 + Math.floor(column / 26))) +
  String.fromCharCode(65 + (column % 26));

/** @param {number} row @param {number} column */
export const cellName = (row, column) => `${columnName(column)}${row + 1}`;

/** @param {string[]} rows */
const outline = (rows) => rows.join("-").replace(/\d/g, "0");

/** @type {Shape | undefined} */
let lastShape;

/** @param {Puzzle} puzzle @returns {Shape} */
export function shapeOf(puzzle) {
  if (!isGrid(puzzle)) return numberedShape(puzzle.lights.length, puzzle.columns);
  const key = outline(puzzle.board);
  if (lastShape?.key !== key) {
    const [rows, columns] = [puzzle.board.length, puzzle.board[0].length];
    const cells = [...puzzle.board.join("")];
    const names = cells.map((_, i) => cellName(Math.floor(i / columns), i % columns));
    const lights = names.filter((_, i) => cells[i] !== HOLE);
    lastShape = { key, rows, columns, labelled: true, names, lights };
  }
  return lastShape;
}

/** Things named 1, 2, 3... @param {number} count @param {number} [perRow] @returns {Shape} */
export function numberedShape(count, perRow) {
  const columns = Math.min(count, perRow ?? (count <= 8 ? count : Math.ceil(Math.sqrt(count))));
  const names = Array.from({ length: count }, (_, i) => String(i + 1));
  const rows = Math.ceil(count / columns);
  return { key: `${count}/${columns}`, rows, columns, labelled: false, names, lights: names };
}

/** The same for two puzzles when their buttons do the same. @param {Puzzle} puzzle */
export function geometryKey(puzzle) {
  if (!isGrid(puzzle)) return JSON.stringify([puzzle.lights.length, puzzle.buttons]);
  const wiring = Object.entries(puzzle.wiring ?? {})
    .map(String)
    .sort();
  return `${outline(puzzle.board)} ${puzzle.rule} ${puzzle.wrap} ${wiring.join(";")}`;
}

/** @param {Puzzle} a @param {Puzzle} b */
export const samePuzzle = (a, b) =>
  geometryKey(a) === geometryKey(b) &&
  shapeOf(a).key === shapeOf(b).key &&
  `${a.states} ${a.goal} ${lightsOf(a)}` === `${b.states} ${b.goal} ${lightsOf(b)}`;

/** @param {string[]} rows */
const digitsOf = (rows) => [...rows.join("").replaceAll(HOLE, "")].map(Number);

/** @param {Puzzle} puzzle */
export const lightsOf = (puzzle) => (isGrid(puzzle) ? digitsOf(puzzle.board) : puzzle.lights);

/** @param {Puzzle} puzzle */
export const litCount = (puzzle) => lightsOf(puzzle).filter(Boolean).length;

/** @param {string[]} rows @param {number[]} lights */
export function fillRows(rows, lights) {
  let next = 0;
  return rows.map((row) => row.replace(/\d/g, () => String(lights[next++])));
}

/** @template {Puzzle} P @param {P} puzzle @param {number[]} lights @returns {P} */
export const withLights = (puzzle, lights) =>
  isGrid(puzzle) ? { ...puzzle, board: fillRows(puzzle.board, lights) } : { ...puzzle, lights };

/** @template {Puzzle} P @param {P} puzzle @param {number} value */
export const filled = (puzzle, value) =>
  withLights(
    puzzle,
    lightsOf(puzzle).map(() => value),
  );

/** A board that meets the goal. @param {Puzzle} puzzle @returns {number[]} */
export function goalLights(puzzle) {
  const { goal } = puzzle;
  if (typeof goal === "string")
    return lightsOf(filled(puzzle, goal === "on" ? puzzle.states - 1 : 0));
  return isGrid(puzzle) ? digitsOf(goal.map(String)) : goal.map(Number);
}

/** @param {Puzzle} puzzle */
export function isSolved(puzzle) {
  const [lights, goal] = [lightsOf(puzzle), goalLights(puzzle)];
  return lights.every((light, i) => light === (puzzle.goal === "same" ? lights[0] : goal[i]));
}

/** @template {Puzzle} P @param {P} puzzle @param {Effects} effects @param {string[]} buttons */
export function press(puzzle, effects, buttons) {
  const lights = [...lightsOf(puzzle)];
  for (const button of buttons) {
    for (const light of Object.hasOwn(effects, button) ? effects[button] : [])
      lights[light] = (lights[light] + 1) % puzzle.states;
  }
  return withLights(puzzle, lights);
}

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

/** The board as the text reader takes it. @param {Puzzle} puzzle */
export function boardText(puzzle) {
  const rows = isGrid(puzzle)
    ? puzzle.board
    : (puzzle.lights.join("").match(new RegExp(`.{1,${shapeOf(puzzle).columns}}`, "g")) ?? []);
  const text = rows.map((row) => row.padEnd(rows[0].length, HOLE)).join("\n");
  return puzzle.states > 2 ? text : text.replaceAll("1", "#").replaceAll("0", ".");
}

/** Whether a cell follows another rule than its board. @param {Puzzle} puzzle @param {string} name */
export function isPurple(puzzle, name) {
  if (!isGrid(puzzle)) return false;
  const wired = puzzle.wiring?.[name];
  return typeof wired === "string" && wired !== puzzle.rule;
}
