// The puzzles whose answers Solve has shown, so that Play can count that as help.
/** @import { Records } from "./shelf.js" */
import { listOf, sound, text } from "./check.js";

const KEPT = 200;

/** @param {Records} records @returns {string[]} */
const idsIn = (records) => sound(records.read("answered") ?? {}, { ids: listOf(text) }).ids ?? [];

/** @param {Records} records @param {string[]} ids */
export function noteAnswered(records, ids) {
  const kept = [...new Set([...ids, ...idsIn(records)])].slice(0, KEPT);
  records.write("answered", { version: 1, ids: kept });
}

/** @param {Records} records @param {string[]} ids */
export const wasAnswered = (records, ids) => idsIn(records).some((id) => ids.includes(id));

/** After a win, a fresh attempt has no help counted against it. @param {Records} records @param {string[]} ids */
export function forgetAnswered(records, ids) {
  if (!wasAnswered(records, ids)) return;
  records.write("answered", { version: 1, ids: idsIn(records).filter((id) => !ids.includes(id)) });
}
