// Puzzle JSON in and out. A linked or saved puzzle is drawn before Python is there to read it, so
// the page checks it too. One list of cases holds the two readers together.
/** @import { GridPlan, NetworkPlan, Position } from "#model" */
/** @import { PuzzleJson, Rule, Wired } from "#wire" */
import site from "build:site";
import { t } from "../messages/t.js";
import { flag, isObject, listOf, need, oneOf, text, whole } from "./check.js";
import { builtIn, layoutOf } from "./layout.js";
import { gridPanel, HOLE, spotsOf } from "./panels.js";

const { MAX_STATES, MAX_SIDE, MAX_DENSE_SIDE, MAX_LIGHTS, MAX_BUTTONS, MAX_WIRES } = site.limits;
const GRID_FIELDS = ["board", "rule", "wrap", "states", "goal", "wiring"];
const NETWORK_FIELDS = ["lights", "buttons", "states", "goal", "columns"];
/** How much of a visitor's text a message repeats. */
const QUOTED = 24;

export const RULES = /** @type {Rule[]} */ (Object.keys(site.purple));
export const namedGoal = oneOf(["off", "on", "same"]);
const namedRule = oneOf(RULES);

/** Throws a Refusal. @param {unknown} json @returns {Position} */
export function decode(json) {
  need(isObject(json), () => t("A puzzle must be a JSON object."));
  const onGrid = "board" in json;
  const stray = Object.keys(json).find((f) => !(onGrid ? GRID_FIELDS : NETWORK_FIELDS).includes(f));
  need(stray === undefined, () =>
    t('This kind of puzzle has no field "{field}".', { field: stray?.slice(0, QUOTED) }),
  );
  const { states = 2, goal = "off" } = json;
  need(whole(2, MAX_STATES)(states), () =>
    t("The states must be from 2 to {most, number}.", { most: MAX_STATES }),
  );
  need(Array.isArray(goal) || namedGoal(goal), () =>
    t("The goal must be off, on, same or a pattern."),
  );
  const { plan, start, pattern } = (onGrid ? decodeGrid : decodeNetwork)(json, states);
  return withinLimits({ layout: layoutOf(plan), states, goal: pattern ?? goal, start, moves: [] });
}

/** The limits that an edit can pass, as well as a link. @param {Position} position */
export function withinLimits(position) {
  const { plan, lights, panel } = position.layout;
  need(lights.length, () => t("The board needs at least one light."));
  if (plan.kind !== "grid") return position;
  const wirings = Object.values(plan.wiring);
  const [small, side] = [Math.max(panel.width, panel.height) <= MAX_DENSE_SIDE, MAX_DENSE_SIDE];
  need(small || position.states === 2, () =>
    t("With more than 2 states, a board can be at most {side, number}×{side, number}.", { side }),
  );
  need(small || ![plan.rule, ...wirings].includes("lines"), () =>
    t("With the row-and-column rule, a board can be at most {side, number}×{side, number}.", {
      side,
    }),
  );
  need(wirings.filter(Array.isArray).flat().length <= MAX_WIRES, () =>
    t("The wiring names more than {most, number} lights in all.", { most: MAX_WIRES }),
  );
  return position;
}

/** @param {string[]} rows */
const outlineOf = (rows) => rows.map((row) => row.replace(/\d/g, "0"));

/** @param {string[]} rows */
const digitsOf = (rows) => [...rows.join("").replaceAll(HOLE, "")].map(Number);

/** @param {Record<string, any>} json @param {number} states */
function decodeGrid({ board, goal, rule = "plus", wrap = false, wiring = {} }, states) {
  checkRows(board, "board", states);
  const outline = outlineOf(board);
  need(namedRule(rule), () => t("The rule must be one of {rules}.", { rules: RULES.join(", ") }));
  need(flag(wrap), () => t("Wrap must be true or false."));
  const drawn = Array.isArray(goal);
  if (drawn) checkRows(goal, "goal", states);
  need(!drawn || String(outlineOf(goal)) === String(outline), () =>
    t("The goal must have the same size and holes as the board."),
  );
  /** @type {GridPlan} */
  const plan = { kind: "grid", outline, rule, wrap, wiring: decodeWiring(wiring, outline) };
  return { plan, start: digitsOf(board), pattern: drawn ? digitsOf(goal) : undefined };
}

/** @param {any} rows @param {"board" | "goal"} of @param {number} states */
function checkRows(rows, of, states) {
  const side = whole(1, MAX_SIDE);
  need(listOf(text)(rows) && side(rows.length) && side(rows[0].length), () =>
    t(
      "{of, select, goal {The goal} other {The board}} must be a list of rows, with 1 to {most, number} rows and columns.",
      { of, most: MAX_SIDE },
    ),
  );
  const notACell = new RegExp(`[^0-${states - 1}_]`, "u");
  for (const [index, cells] of /** @type {string[]} */ (rows).entries()) {
    const [row, stray] = [index + 1, cells.match(notACell)?.[0]];
    need(!stray, () =>
      t(
        'Row {row, number} of {of, select, goal {the goal} other {the board}} has "{stray}". With {states, number} states, use 0 to {top, number}.',
        { row, of, stray, states, top: states - 1 },
      ),
    );
    need(cells.length === rows[0].length, () =>
      t(
        "Row {row, number} of {of, select, goal {the goal} other {the board}} has {cells, plural, one {# cell} other {# cells}}, not {width, number}.",
        { row, of, cells: cells.length, width: rows[0].length },
      ),
    );
  }
}

/** @param {unknown} given @param {string[]} outline */
function decodeWiring(given, outline) {
  need(isObject(given), () => t("The wiring must be a JSON object."));
  const lamps = spotsOf(gridPanel(outline)).filter((spot) => spot.outline === "lamp");
  const cells = new Set(lamps.map(({ name }) => name));
  const cell = (/** @type {unknown} */ spelt) => {
    // Only ASCII is folded: the capital of a dotless ı is I.
    const name = typeof spelt === "string" ? spelt.replace(/[a-z]/g, (c) => c.toUpperCase()) : "";
    need(cells.has(name), () =>
      t('The wiring names "{name}", which is not on the board.', { name: name.slice(0, QUOTED) }),
    );
    return name;
  };
  /** @type {GridPlan["wiring"]} */
  const wiring = {};
  for (const [spelt, wired] of Object.entries(given)) {
    const name = cell(spelt);
    need(!(name in wiring), () => t("The wiring gives {cell} twice.", { cell: name }));
    need(Array.isArray(wired) || namedRule(wired), () =>
      t("The wiring of {cell} must be a rule or a list.", { cell: name }),
    );
    wiring[name] = Array.isArray(wired) ? wired.map(cell) : wired;
  }
  return wiring;
}

/** @param {Record<string, any>} json @param {number} states */
function decodeNetwork({ lights, buttons, goal, columns }, states) {
  need(Array.isArray(lights) && Array.isArray(buttons), () =>
    t("A puzzle needs a board, or lights and buttons."),
  );
  need(whole(1, MAX_LIGHTS)(lights.length) && whole(1, MAX_BUTTONS)(buttons.length), () =>
    t("There can be 1 to {lights, number} lights, and 1 to {buttons, number} buttons.", {
      lights: MAX_LIGHTS,
      buttons: MAX_BUTTONS,
    }),
  );
  const pattern = Array.isArray(goal) ? goal : undefined;
  need((pattern ?? lights).length === lights.length, () =>
    t("The goal must have a value for each light."),
  );
  need([...lights, ...(pattern ?? [])].every(whole(0, states - 1)), () =>
    t("With {states, number} states, a light goes from 0 to {top, number}.", {
      states,
      top: states - 1,
    }),
  );
  need(columns === undefined || whole(1, MAX_LIGHTS)(columns), () =>
    t("The columns must be a count."),
  );
  const wires = buttons.map((wired, index) => decodeButton(wired, index + 1, lights.length));
  /** @type {NetworkPlan} */
  const plan = { kind: "network", lights: lights.length, buttons: wires, columns };
  return { plan, start: lights, pattern };
}

/** @param {unknown} wired @param {number} button @param {number} lights @returns {number[]} */
function decodeButton(wired, button, lights) {
  const numbers =
    Array.isArray(wired) && wired.map((n) => (text(n) && /^\d{1,3}$/.test(n) ? +n : n));
  need(
    numbers && numbers.length <= MAX_LIGHTS * MAX_STATES && numbers.every(whole(1, lights)),
    () =>
      t("Button {button, number} must list lights from 1 to {lights, number}.", { button, lights }),
  );
  return numbers;
}

/** @param {string[]} outline @param {number[]} lights */
function rowsOf(outline, lights) {
  let next = 0;
  return outline.map((row) => row.replace(/0/g, () => String(lights[next++])));
}

/** The puzzle that a position starts from. @param {Position} position @returns {PuzzleJson} */
export function encode({ layout: { plan }, states, goal, start }) {
  if (plan.kind === "network") {
    const { buttons, columns } = plan;
    return { lights: start, buttons, states, goal, ...(columns && { columns }) };
  }
  const { outline, rule, wrap, wiring } = plan;
  return {
    board: rowsOf(outline, start),
    rule,
    wrap,
    states,
    goal: Array.isArray(goal) ? rowsOf(outline, goal) : goal,
    ...(Object.keys(wiring).length > 0 && { wiring }),
  };
}

/** What to ask Python for a layout's effects, unless they are known. @param {Position} position */
export const unwiredPuzzle = (position) =>
  position.layout.wired
    ? undefined
    : encode({ ...position, states: 2, goal: "off", start: position.start.map(() => 0) });

/** Take effects that Python wrote into the site. @param {Wired[]} wired */
export function addBuiltIn(wired) {
  for (const { puzzle, effects } of wired) builtIn.set(decode(puzzle).layout.key, effects);
}

addBuiltIn(site.wired);
