// The options that unfold: settings, picking a cell, and earlier boards.
/** @import { Screen } from "#model" */
/** @import { State } from "../state.js" */
import { thumbnail } from "../../board/thumbnail.js";
import { t } from "../../messages/t.js";
import { button, option, tag } from "../../model/content.js";
import { lightsOf } from "../../model/position.js";
import { summary } from "../../model/words.js";
import { entryOf, pickedSpot, remaining, tapMode } from "../state.js";

/** @param {State} state @returns {Screen} */
export function settingsScreen(state) {
  const { position } = entryOf(state);
  const { plan, panel } = position.layout;
  const own =
    plan.kind === "grid"
      ? { rows: panel.height, columns: panel.width, rule: plan.rule, wrap: plan.wrap }
      : { lights: plan.lights, buttons: plan.buttons.length, "per-row": panel.width };
  return {
    shown: { grid: plan.kind === "grid", network: plan.kind === "network" },
    parts: { summary: summary(position) },
    fields: { states: position.states, layout: plan.kind, .../** @type {{}} */ (own) },
  };
}

/** @param {State} state */
function pickLabel(state) {
  const [entry, { name, light }] = [entryOf(state), pickedSpot(state)];
  if (state.editor?.kind === "shape" || (state.editor && light !== undefined))
    return t("Tap {name}", { name });
  if (light === undefined) return t("{name} is a hole", { name });
  if (tapMode(state) === "press" || remaining(entry)[name]) return t("Press {name}", { name });
  const value = (lightsOf(entry.position)[light] + 1) % entry.position.states;
  if (entry.position.states > 2) return t("Set {name} to {value, number}", { name, value });
  return value ? t("Turn {name} on", { name }) : t("Turn {name} off", { name });
}

/** A row, a column and one full-size button, for when the cells are too small to tap. @param {State} state @returns {Screen} */
export function pickerScreen(state) {
  const { headings } = entryOf(state).position.layout.panel;
  if (!headings) return { shown: { pickable: false } };
  const { x, y, light } = pickedSpot(state);
  const options = (/** @type {string[]} */ names) =>
    names.map((name, i) => option(String(i), name));
  return {
    shown: { pickable: true },
    parts: {
      row: options(headings.rows),
      column: options(headings.columns),
      pick: pickLabel(state),
    },
    fields: { row: y, column: x },
    enabled: { pick: light !== undefined || state.editor?.kind === "shape" },
  };
}

/** @param {State} state @returns {Screen} */
export const earlierScreen = ({ earlier }) => ({
  shown: { earlier: earlier.length > 0 },
  parts: {
    earlier: earlier.map(({ id, position }) =>
      button("earlier", id, thumbnail(position), tag("small", {}, summary(position))),
    ),
  },
});
