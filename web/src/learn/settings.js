// The size, rule, edges and goal that the lessons are about, as the fields of a link.
/** @import { GridPuzzle } from "#types" */
import { checkPuzzle, isWhole, need } from "../model/check.js";
import { blankGrid, filled } from "../model/puzzle.js";

export const LARGEST_SIDE = 20;

/**
 * Only the fields that the reader has set.
 * @param {URLSearchParams} fields @returns {Record<string, string>}
 */
export function settingsIn(fields) {
  const settings = Object.fromEntries(
    [...fields].filter(([name]) => ["size", "rule", "wrap", "goal"].includes(name)),
  );
  solvedBoard(settings, 5);
  return settings;
}

/**
 * The board at its goal. Throws an InputError.
 * @param {Record<string, string>} settings @param {number} side @returns {GridPuzzle}
 */
export function solvedBoard({ size, rule = "plus", wrap = "0", goal = "off" }, side) {
  const sides = size?.split("x").map(Number) ?? [side, side];
  need(
    sides.length === 2 && sides.every((count) => isWhole(count, 1, LARGEST_SIDE)),
    `A lesson's size is rows x columns, from 1x1 to ${LARGEST_SIDE}x${LARGEST_SIDE}.`,
  );
  need(goal === "off" || goal === "on", "A lesson's goal is off or on.");
  need(wrap === "0" || wrap === "1", "Wrap must be 0 or 1.");
  const board = filled(
    blankGrid(sides[0], sides[1], { rule, wrap: wrap === "1", goal }),
    Number(goal === "on"),
  );
  checkPuzzle(board);
  return board;
}
