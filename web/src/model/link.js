// A link keeps everything in its fragment, which browsers never send to a host.
/** @import { Puzzle } from "#types" */
import site from "build:site";
import { checkPuzzle, InputError, need } from "./check.js";
import { isGrid } from "./puzzle.js";

/** @param {string} fragment */
export const fieldsOf = (fragment) => new URLSearchParams(fragment.replace(/^#/, ""));

/** @param {Record<string, string>} fields */
export const fragmentOf = (fields) => `#${new URLSearchParams(fields)}`;

/** The puzzle in a link, if it has one. Throws an InputError. @param {URLSearchParams} fields */
export function puzzleIn(fields) {
  const [json, board] = [fields.get("puzzle"), fields.get("board")];
  need((json ?? board ?? "").length <= site.limits.MAX_TEXT_BYTES, "It is over the limit of 1 MB.");
  if (json !== null) return checkPuzzle(parse(json));
  if (board === null) return undefined;
  const wrap = fields.get("wrap") ?? "0";
  need(wrap === "0" || wrap === "1", "Wrap must be 0 or 1.");
  return checkPuzzle({
    board: board.split("-"),
    rule: fields.get("rule") ?? "plus",
    wrap: wrap === "1",
    states: Number(fields.get("states") ?? 2),
    goal: fields.get("goal") ?? "off",
  });
}

/** @param {string} json */
function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    throw new InputError("Its puzzle is not valid JSON. The link may have been cut short.");
  }
}

/** @param {Puzzle} puzzle @returns {Record<string, string>} */
export function puzzleFields(puzzle) {
  if (!isGrid(puzzle) || Array.isArray(puzzle.goal) || Object.keys(puzzle.wiring ?? {}).length) {
    return { puzzle: JSON.stringify(puzzle) };
  }
  const { board, rule, wrap, states, goal } = puzzle;
  return {
    board: board.join("-"),
    ...(rule !== "plus" && { rule }),
    ...(wrap && { wrap: "1" }),
    ...(states !== 2 && { states: String(states) }),
    ...(goal !== "off" && { goal }),
  };
}
