// Numbers and settings in words, the same in every view.
/** @import { Count, Puzzle } from "#types" */
import { isGrid } from "./puzzle.js";

/** @type {Record<string, string>} */
export const RULE_NAMES = {
  plus: "Plus",
  neighbors: "Neighbors",
  x: "X",
  square: "Square",
  lines: "Row and column",
};

/** @type {Record<string, string>} */
export const GOAL_NAMES = { off: "all off", on: "all on", same: "all the same" };

/** @param {number} count @param {string} one @param {string} [many] */
export const plural = (count, one, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

/** @param {number} count */
export const presses = (count) => plural(count, "press", "presses");

/** @param {Count} count */
export function number(count) {
  const digits = String(count);
  if (digits.length <= 13) return Number(count).toLocaleString("en");
  const exponent = String(digits.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return `about ${digits[0]}.${digits[1]} × 10${exponent}`;
}

/** @param {(string | number)[]} items @param {"conjunction" | "disjunction"} [type] */
export const list = (items, type = "conjunction") =>
  new Intl.ListFormat("en-GB", { type }).format(items.map(String));

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 90) return plural(Math.ceil(seconds), "second");
  return seconds < 5400
    ? plural(Math.round(seconds / 60), "minute")
    : plural(Math.round(seconds / 3600), "hour");
}

/** @param {Puzzle} puzzle */
export const goalName = ({ goal }) => (typeof goal === "string" ? GOAL_NAMES[goal] : "the pattern");

/** @param {Puzzle} puzzle */
export const sizeName = (puzzle) =>
  isGrid(puzzle)
    ? `${puzzle.board.length}×${puzzle.board[0].length}`
    : plural(puzzle.lights.length, "light");

/** @param {Puzzle} puzzle */
export function summary(puzzle) {
  const kind = isGrid(puzzle)
    ? [RULE_NAMES[puzzle.rule].toLowerCase(), puzzle.wrap && "edges wrap"]
    : [plural(puzzle.buttons.length, "button")];
  return [sizeName(puzzle), ...kind, puzzle.states > 2 && `${puzzle.states} states`]
    .filter(Boolean)
    .join(" · ");
}
