// A compass is entered as its game shows it: a step for each ring, and rings for each button.
/** @import { Content, Screen } from "#model" */
/** @import { State } from "../state.js" */
import { digits, list, t } from "../../messages/t.js";
import { radio, tag } from "../../model/content.js";
import { ringName } from "../../model/words.js";
import { compassOf, RING_SETS, RINGS, STEPS } from "../compass.js";
import { entryOf } from "../state.js";

/** @param {string} name @param {number} value @param {Content} face @param {string} words */
const choice = (name, value, face, words) =>
  radio(
    name,
    String(value),
    tag("i", { "aria-hidden": "true" }, face),
    tag("b", { class: "unseen" }, words),
  );

/** @param {string} title @param {Content} choices */
const row = (title, choices) =>
  tag(
    "div",
    { role: "radiogroup", "aria-label": title },
    tag("small", {}, title),
    tag("div", { class: "segments" }, choices),
  );

/** @param {number} ring */
function stepRow(ring) {
  const steps = STEPS.map((step) => {
    const count = Math.abs(step);
    const words =
      step < 0
        ? t("{count, number} anticlockwise", { count })
        : t("{count, number} clockwise", { count });
    return choice(
      `step-${ring - 1}`,
      step,
      [tag("u", {}, step < 0 ? "↺" : "↻"), digits(count)],
      words,
    );
  });
  return row(t("{ring, select, 1 {Outer} 2 {Middle} other {Inner}}", { ring }), steps);
}

/** @param {number} name */
function buttonRow(name) {
  const sets = RING_SETS.map((rings, set) => {
    const circles = RINGS.map((ring) =>
      tag("circle", { r: String(15 - 4 * ring), class: rings.includes(ring) ? "on" : undefined }),
    );
    return choice(
      `turns-${name - 1}`,
      set,
      tag("svg", { viewBox: "-13 -13 26 26" }, circles),
      list(rings.map(ringName)),
    );
  });
  return row(t("Button {name}", { name }), sets);
}

/** @param {State} state @returns {Screen} */
export function compassScreen(state) {
  const compass = !state.editor && compassOf(entryOf(state).position.layout.plan, state.steps);
  if (!compass) return { shown: { compass: false } };
  const chosen = RINGS.flatMap((_, i) => [
    [`step-${i}`, compass.steps[i]],
    [`turns-${i}`, RING_SETS.map(String).indexOf(String(compass.turns[i]))],
  ]);
  const content = [
    tag("p", {}, t("Tap each ring at its pointer. How far does it turn?")),
    RINGS.map(stepRow),
    tag("p", {}, t("Which rings does each button turn?")),
    RINGS.map(buttonRow),
  ];
  return {
    shown: { compass: true },
    parts: { compass: content },
    fields: Object.fromEntries(chosen),
  };
}
