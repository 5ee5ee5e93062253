// A grid's own fields in puzzle JSON.
/** @import { GridPlan, Position } from "#model" */
/** @import { PuzzleJson, Rule } from "#wire" */
import site from "build:site";
import { t } from "../messages/t.js";
import { flag, isObject, listOf, need, oneOf, QUOTED, text, whole } from "./check.js";
import { gridPanel, HOLE, spotsOf } from "./panels.js";

const { MAX_SIDE, MAX_DENSE_SIDE, MAX_WIRES, MAX_STAMP_SIDE, MAX_SPARSE_STAMP } = site.limits;

export const RULES = /** @type {Rule[]} */ (Object.keys(site.purple));
/** The rules that need only know who the neighbors are. @type {Rule[]} */
export const NEIGHBOR_RULES = ["plus", "neighbors"];

/** @param {unknown} rule @param {Rule[]} rules */
export const checkRule = (rule, rules) =>
  need(oneOf(rules)(rule), () =>
    t("The rule must be one of {rules}.", { rules: rules.join(", ") }),
  );

/** @param {any} rows */
export const isStamp = (rows) =>
  listOf((row) => text(row) && /^[01]+$/.test(row) && row.length === rows[0].length)(rows) &&
  [rows.length, rows[0]?.length].every((side) => side % 2 && side <= MAX_STAMP_SIDE);

/** @param {string[]} rows */
const outlineOf = (rows) => rows.map((row) => row.replace(/\d/g, "0"));

/** @param {string[]} rows */
const digitsOf = (rows) => [...rows.join("").replaceAll(HOLE, "")].map(Number);

/** @param {Record<string, any>} json @param {number} states */
export function decodeGrid(json, states) {
  const {
    board,
    goal,
    tiling = "square",
    turned = false,
    rule = "plus",
    wrap = false,
    wiring = {},
  } = json;
  checkRows(board, "board", states);
  const outline = outlineOf(board);
  const hex = tiling === "hex";
  need(hex || tiling === "square", () => t("The tiling must be square or hex."));
  need(turned === false || (hex && turned === true), () => t("Only hexagons can be turned."));
  const rules = hex ? NEIGHBOR_RULES : RULES;
  if (!Array.isArray(rule)) checkRule(rule, rules);
  need(!Array.isArray(rule) || isStamp(rule), () =>
    t("A stamp is rows of 0 and 1, with odd sides of at most {most, number}.", {
      most: MAX_STAMP_SIDE,
    }),
  );
  need(flag(wrap), () => t("Wrap must be true or false."));
  const drawn = Array.isArray(goal);
  if (drawn) checkRows(goal, "goal", states);
  need(!drawn || String(outlineOf(goal)) === String(outline), () =>
    t("The goal must have the same size and holes as the board."),
  );
  /** @type {GridPlan} */
  const plan = {
    kind: "grid",
    outline,
    hex: hex || undefined,
    turned: turned || undefined,
    rule,
    wrap,
    wiring: decodeWiring(wiring, outline, rules),
  };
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

/** @param {unknown} given @param {string[]} outline @param {Rule[]} rules */
function decodeWiring(given, outline, rules) {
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
    need(Array.isArray(wired) || rules.includes(wired), () =>
      t("The wiring of {cell} must be a rule or a list.", { cell: name }),
    );
    wiring[name] = Array.isArray(wired) ? wired.map(cell) : wired;
  }
  return wiring;
}

/** The limits that an edit can pass, as well as a link. @param {GridPlan} plan @param {number} states */
export function checkGridLimits({ outline, rule, wiring }, states) {
  const wirings = Object.values(wiring);
  const [small, side] = [
    Math.max(outline.length, outline[0].length) <= MAX_DENSE_SIDE,
    MAX_DENSE_SIDE,
  ];
  need(small || states === 2, () =>
    t("With more than 2 states, a board can be at most {side, number}×{side, number}.", { side }),
  );
  need(small || ![rule, ...wirings].includes("lines"), () =>
    t("With the row-and-column rule, a board can be at most {side, number}×{side, number}.", {
      side,
    }),
  );
  need(wirings.filter(Array.isArray).flat().length <= MAX_WIRES, () =>
    t("The wiring names more than {most, number} lights in all.", { most: MAX_WIRES }),
  );
  need(small || String(rule).split("1").length - 1 <= MAX_SPARSE_STAMP, () =>
    t(
      "With a stamp of more than {most, number} lights, a board can be at most {side, number}×{side, number}.",
      { most: MAX_SPARSE_STAMP, side },
    ),
  );
}

/** @param {string[]} outline @param {number[]} lights */
function rowsOf(outline, lights) {
  let next = 0;
  return outline.map((row) => row.replace(/0/g, () => String(lights[next++])));
}

/** @param {GridPlan} plan @param {Position} puzzle @returns {PuzzleJson} */
export const encodeGrid = (
  { outline, hex, turned, rule, wrap, wiring },
  { states, goal, start },
) => ({
  board: rowsOf(outline, start),
  ...(hex && { tiling: "hex" }),
  rule,
  wrap,
  states,
  goal: Array.isArray(goal) ? rowsOf(outline, goal) : goal,
  ...(Object.keys(wiring).length > 0 && { wiring }),
  ...(turned && { turned }),
});
