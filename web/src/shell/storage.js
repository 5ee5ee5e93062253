// What is kept for the next visit. Storage may be blocked, full or corrupt; the page carries on.
import { isObject } from "../model/check.js";
import { embedded } from "./embed.js";

const VERSION = 1;

/**
 * The site's folder is in the key, so that two copies on one origin keep apart.
 * @param {string} name
 */
export const keyOf = (name) => `lightsout:${new URL(".", location.href).pathname}:${name}`;

/** @param {string} name @returns {Record<string, any>} */
function stored(name) {
  try {
    const record = JSON.parse(localStorage.getItem(keyOf(name)) ?? "{}");
    return isObject(record) ? record : {};
  } catch {
    return {};
  }
}

/** The saved fields, still to be checked. An embed has none. @param {string} name */
export function load(name) {
  const record = embedded ? {} : stored(name);
  return record.version === VERSION ? record : {};
}

/** Never over what a later release has written. @param {string} name @param {object} fields */
export function save(name, fields) {
  if (embedded || stored(name).version > VERSION) return;
  try {
    localStorage.setItem(keyOf(name), JSON.stringify({ version: VERSION, ...fields }));
  } catch {
    // Nothing is lost from this visit.
  }
}
