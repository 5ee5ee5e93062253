// Refusing bad input, and checking the form of data that comes from outside.
/** @import { Problem } from "#wire" */

/** How much of a visitor's text a message repeats. */
export const QUOTED = 24;

/** Bad input, found by the page or by Python. Its problem names the cause, and can be shown. */
export class Refusal extends Error {
  /** @param {Problem | string} problem */
  constructor(problem) {
    const whole = typeof problem === "string" ? { message: { text: problem } } : problem;
    super(whole.message.text);
    this.problem = whole;
  }
}

/** @param {unknown} condition @param {() => string} reason @returns {asserts condition} */
export function need(condition, reason) {
  if (!condition) throw new Refusal(reason());
}

/**
 * Run something that may refuse its input. With no handler, as for saved data whose faults the
 * visitor can do nothing about, a refusal only gives `undefined`.
 * @template T @param {() => T} action @param {(problem: Problem) => void} [onRefusal]
 */
export function attempt(action, onRefusal) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    onRefusal?.(error.problem);
    return undefined;
  }
}

/** @typedef {(value: any) => boolean} Form */

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/** @type {Form} */
export const text = (value) => typeof value === "string";

/** @type {Form} */
export const flag = (value) => typeof value === "boolean";

/** @param {number} low @returns {Form} */
export const whole =
  (low, high = Number.MAX_SAFE_INTEGER) =>
  (value) =>
    Number.isInteger(value) && value >= low && value <= high;

/** @param {Iterable<unknown>} choices @returns {Form} */
export function oneOf(choices) {
  const allowed = new Set(choices);
  return (value) => allowed.has(value);
}

/** @param {Form[]} forms @returns {Form} */
export const either =
  (...forms) =>
  (value) =>
    forms.some((form) => form(value));

/** @param {Form} form @returns {Form} */
export const optional = (form) => (value) => value === undefined || form(value);

/** @param {Form} form @param {number} [length] @returns {Form} */
export const listOf = (form, length) => (value) =>
  Array.isArray(value) && value.length === (length ?? value.length) && value.every(form);

/** An object with any keys of one form. @param {Form} key @param {Form} form @returns {Form} */
export const tableOf = (key, form) => (value) =>
  isObject(value) && Object.entries(value).every(([name, item]) => key(name) && form(item));

/** @param {Record<string, Form>} forms @returns {Form} */
export const shaped = (forms) => (value) =>
  isObject(value) && Object.entries(forms).every(([name, form]) => form(value[name]));

/** One member of a tagged union. @param {string} kind @param {Record<string, Form>} [forms] */
export const tagged = (kind, forms) => shaped({ kind: oneOf([kind]), ...forms });

export const camera = shaped({ zoom: Number.isFinite, x: Number.isFinite, y: Number.isFinite });

/** @type {Form} */
export const message = (value) =>
  shaped({
    text,
    template: optional(text),
    values: optional(tableOf(text, either(text, Number.isFinite, message))),
  })(value);

/**
 * The fields of a saved record that have their right form. One bad field costs no other.
 * @template {string} K @param {Record<string, any>} record @param {Record<K, Form>} forms
 * @returns {{[name in K]?: any}}
 */
export function sound(record, forms) {
  const entries = /** @type {[K, Form][]} */ (Object.entries(forms));
  const kept = entries.filter(([name, form]) => record[name] !== undefined && form(record[name]));
  return /** @type {{}} */ (Object.fromEntries(kept.map(([name]) => [name, record[name]])));
}
