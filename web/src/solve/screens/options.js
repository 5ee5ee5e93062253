// The options that unfold: settings, picking a cell, and earlier boards.
/** @import { Screen } from "#model" */
/** @import { State } from "../state.js" */
import { thumbnail } from "../../board/thumbnail.js";
import { t } from "../../messages/t.js";
import { allowsOnly, allowsRings } from "../../model/codec.js";
import { button, option, tag } from "../../model/content.js";
import { kindOf } from "../../model/edits.js";
import { countsOf } from "../../model/panels.js";
import { lightsOf, otherWayOf, pressAt } from "../../model/position.js";
import { sideOf } from "../../model/shapes.js";
import { shown, summary } from "../../model/words.js";
import { entryOf, pickedSpot, remaining, tapMode } from "../state.js";

/** @param {State} state @returns {Screen} */
export function settingsScreen(state) {
  const { position } = entryOf(state);
  const [{ layout, states }, kind] = [position, kindOf(position)];
  const { plan, panel, lights, buttons } = layout;
  const [rows, columns] = countsOf(panel);
  const grid = plan.kind === "grid" ? plan : undefined;
  const side = grid?.hex && sideOf(grid.outline);
  const [squared, rule] = [
    kind !== "hex" && kind !== "graph",
    "rule" in plan ? String(plan.rule) : "",
  ];
  return {
    shown: {
      squared,
      grid: Boolean(grid),
      hex: kind === "hex",
      hexagon: Boolean(side),
      table: Boolean(grid && !side) || kind === "lines",
      network: kind === "network",
      counted: kind === "network" || kind === "graph",
      reach: !squared,
      shaped: plan.kind !== "network",
      wirable: kind !== "graph",
      settable: kind !== "lock",
      ways: !plan.only && (Boolean(grid || plan.stops) || states > 2),
      turning: states > 2 || Boolean(plan.stops),
      forcing: Boolean(grid) && !plan.stops,
      "lit-only": allowsOnly(plan, states),
      ringable: allowsRings(plan),
    },
    parts: { summary: summary(position) },
    fields: {
      ...{
        rows,
        columns,
        states,
        rule,
        reach: rule,
        wrap: Boolean(grid?.wrap),
        turned: Boolean(grid?.turned),
      },
      ...{
        "hex-side": side || 1,
        lights: lights.length,
        buttons: buttons.size,
        "per-row": columns,
      },
      ...{
        shape: squared ? "grid" : kind,
        layout: kind,
        look: plan.look ?? "",
        order: plan.only ?? (plan.stops ? "stops" : ""),
        way: otherWayOf(position) ?? "",
      },
    },
  };
}

/** @param {State} state */
function pickLabel(state) {
  const [entry, { name, light }] = [entryOf(state), pickedSpot(state)];
  if (state.editor?.kind === "shape" || (state.editor && light !== undefined))
    return t("Tap {name}", { name });
  if (light === undefined) return t("{name} is a hole", { name });
  const [{ layout, states }, due] = [entry.position, remaining(entry)];
  if (tapMode(state) === "press" || due[pressAt(entry.position, name, false, due)])
    return t("Press {name}", { name });
  const value = (lightsOf(entry.position)[light] + 1) % states;
  if (states > 2 || layout.plan.look)
    return t("Set {name} to {value, number}", { name, value: shown(layout, value) });
  return value ? t("Turn {name} on", { name }) : t("Turn {name} off", { name });
}

/** A row, a column and one full-size button, for when the cells are too small to tap. @param {State} state @returns {Screen} */
export function pickerScreen(state) {
  const { headings } = entryOf(state).position.layout.panel;
  if (!headings || state.editor?.kind === "stamp") return { shown: { pickable: false } };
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
