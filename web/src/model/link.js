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

/** @param {string} field @param {string} value */
export function flagIn(field, value) {
  need(value === "0" || value === "1", () => t('"{field}" must be 0 or 1.', { field }));
  return value === "1";
}

/** What a board's link leaves out. The flags, which are false, are written as 1. */
const DEFAULTS = { tiling: "square", rule: "plus", states: "2", goal: "off", look: "lamp" };
const FLAGS = ["wrap", "two_way", "force", "stops", "turned"];

/** The puzzle in a link, if it has one. Throws a Refusal. @param {URLSearchParams} fields */
export function puzzleIn(fields) {
  const [json, board] = [fields.get("puzzle"), fields.get("board")];
  checkLength(json ?? board ?? "");
  if (json !== null) return decode(parse(json));
  if (board === null) return undefined;
  const named = Object.entries(DEFAULTS).map(([field, usual]) => [
    field,
    fields.get(field) ?? usual,
  ]);
  const { rule, states, ...rest } = Object.fromEntries(named);
  return decode({
    ...rest,
    ...Object.fromEntries(FLAGS.map((field) => [field, flagIn(field, fields.get(field) ?? "0")])),
    board: board.split("-"),
    only: fields.get("only") ?? undefined,
    rule: /^[01]/.test(rule) ? rule.split("-") : rule,
    states: Number(states),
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
  if (!json.board || json.wiring || Array.isArray(json.goal))
    return { puzzle: JSON.stringify(json) };
  const written = Object.entries(json)
    .filter(([, value]) => value !== false)
    .map(([field, value]) => [field, value === true ? "1" : [value].flat().join("-")]);
  const usual = /** @type {Fields} */ (DEFAULTS);
  return Object.fromEntries(written.filter(([field, value]) => value !== usual[field]));
}
