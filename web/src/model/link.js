// A link keeps everything in its fragment, which browsers never send to a host.
/** @import { Fields, Position } from "#model" */
import site from "build:site";
import { t } from "../messages/t.js";
import { need, Refusal } from "./check.js";
import { decode, encode } from "./codec.js";

/** @param {string} fragment */
export const fieldsOf = (fragment) => new URLSearchParams(fragment.replace(/^#/, ""));

/** @param {Fields} fields */
export const fragmentOf = (fields) => `#${new URLSearchParams(fields)}`;

/** @param {string} text */
export function checkLength(text) {
  const most = site.limits.MAX_TEXT_BYTES;
  need(text.length <= most, () =>
    t("The text is over the limit of {limit, number} MB.", { limit: most / 1e6 }),
  );
}

/** @param {string} wrap */
export function wrapIn(wrap) {
  need(wrap === "0" || wrap === "1", () => t("Wrap must be 0 or 1."));
  return wrap === "1";
}

/** The puzzle in a link, if it has one. Throws a Refusal. @param {URLSearchParams} fields */
export function puzzleIn(fields) {
  const [json, board] = [fields.get("puzzle"), fields.get("board")];
  checkLength(json ?? board ?? "");
  if (json !== null) return decode(parse(json));
  if (board === null) return undefined;
  return decode({
    board: board.split("-"),
    rule: fields.get("rule") ?? "plus",
    wrap: wrapIn(fields.get("wrap") ?? "0"),
    states: Number(fields.get("states") ?? 2),
    goal: fields.get("goal") ?? "off",
  });
}

/** @param {string} json */
function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal(t("The link's puzzle is not valid JSON. The link may have been cut short."));
  }
}

/** The fields for the puzzle that a position starts from. @param {Position} position @returns {Fields} */
export function puzzleFields(position) {
  const json = encode(position);
  const { board, rule, wrap, states, goal, wiring } = json;
  if (!board || wiring || typeof goal !== "string") return { puzzle: JSON.stringify(json) };
  return {
    board: board.join("-"),
    ...(rule !== "plus" && { rule }),
    ...(wrap && { wrap: "1" }),
    ...(states !== 2 && { states: String(states) }),
    ...(goal !== "off" && { goal }),
  };
}
