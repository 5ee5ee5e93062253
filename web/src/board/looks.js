// How a light or a button is drawn and announced. Every mark has words as well as a look.
/** @import { Counts, Puzzle } from "#types" */
/** @import { Look } from "./cells.js" */
import { isGrid, isPurple } from "../model/puzzle.js";

/**
 * @typedef {object} Scene
 * @property {Puzzle} puzzle
 * @property {Counts} [marks] presses to make, as rings
 * @property {Counts} [dots] presses made
 * @property {Counts} [outline] lights to single out, with their weights
 * @property {string} [outlined] what the outline means
 * @property {string[]} [suspects] lights that may be mistyped
 * @property {string} [selected] a button
 * @property {string} [picked] a light
 * @property {boolean} [holes] whether holes can be tapped
 * @property {boolean} [amounts] whether the lights show what a press adds
 * @property {boolean} [bare] whether to leave out the row and column labels
 * @property {boolean} [paints] whether dragging paints
 */

/** @param {Scene} scene @param {string} name @param {number | undefined} value @returns {Look} */
export function lightLook(scene, name, value) {
  if (value === undefined)
    return { label: "hole", classes: "hole", text: "", badge: "", inert: !scene.holes };
  const { puzzle, outline, amounts } = scene;
  const many = puzzle.states > 2;
  const state = many ? `state ${value}` : value ? "on" : "off";
  const look = {
    label: amounts ? (value ? `changed by ${value}` : "not changed") : state,
    classes: value
      ? many && !amounts && value < puzzle.states - 1
        ? `lit state-${value}`
        : "lit"
      : "",
    text: !many ? "" : amounts ? (value ? `+${value}` : "") : String(value),
    badge: "",
  };
  if (outline?.[name]) {
    add(look, "outlined", scene.outlined ?? "outlined");
    if (outline[name] > 1) add(look, "", `weight ${outline[name]}`, `×${outline[name]}`);
  }
  if (scene.suspects?.includes(name)) add(look, "suspect", "may be mistyped", `${look.badge}?`);
  if (scene.picked === name) look.classes += " selected";
  if (!isGrid(puzzle)) return { ...look, classes: `${look.classes} numbered` };
  const wired = puzzle.wiring?.[name];
  if (wired?.length === 0) add(look, "locked", "cannot be pressed");
  else if (isPurple(puzzle, name)) add(look, "purple", `purple, ${wired} rule`);
  return withPresses(look, scene, name);
}

/**
 * A button of a puzzle with no grid.
 * @param {Scene} scene @param {string} name @param {boolean} wired
 */
export function buttonLook(scene, name, wired) {
  const look = { label: "button", classes: "key", text: name, badge: "" };
  if (!wired) add(look, "unwired", "not entered yet");
  return withPresses(look, scene, name);
}

/** @param {Look} look @param {Scene} scene @param {string} name */
function withPresses(look, { marks, dots, selected }, name) {
  const times = (/** @type {number} */ count) => (count > 1 ? ` ${count} times` : "");
  const badge = (/** @type {number} */ count) => (count > 1 ? `×${count}` : undefined);
  if (dots?.[name])
    add(
      look,
      "dotted",
      `pressed${times(dots[name])}`,
      marks?.[name] ? undefined : badge(dots[name]),
    );
  if (marks?.[name]) add(look, "marked", `press${times(marks[name])}`, badge(marks[name]));
  if (selected === name) add(look, "selected", "selected");
  return look;
}

/** @param {Look} look @param {string} style @param {string} words @param {string} [badge] */
function add(look, style, words, badge = look.badge) {
  Object.assign(look, {
    classes: `${look.classes} ${style}`,
    label: `${look.label}, ${words}`,
    badge,
  });
}
