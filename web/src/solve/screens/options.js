// The options that unfold: settings, text, picking a cell, and earlier boards.
/** @import { Position, Screen } from "#model" */
/** @import { Problem } from "#wire" */
/** @import { State } from "../state.js" */
import { thumbnail } from "../../board/thumbnail.js";
import { phrase, sentences, t } from "../../messages/t.js";
import { button, option, tag } from "../../model/content.js";
import { HOLE, times } from "../../model/panels.js";
import { lightsOf, litNames, puzzleId } from "../../model/position.js";
import { summary } from "../../model/words.js";
import { entryOf, pickedSpot, remaining, tapMode } from "../state.js";

/** The most lit cells that are named. */
const LISTED = 200;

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

/** The board as the text reader takes it. @param {Position} position */
function boardText(position) {
  const [{ rows, width }, lights] = [position.layout.panel, lightsOf(position)];
  const symbol = (/** @type {number | undefined} */ light) =>
    light === undefined ? HOLE : position.states > 2 ? lights[light] : ".#"[lights[light]];
  return rows.map((spots) => times(width, (x) => symbol(spots[x]?.light)).join("")).join("\n");
}

/** @param {Position} position */
function litCells(position) {
  const lit = litNames(position);
  const values = {
    count: lit.length,
    names: lit.slice(0, LISTED).join(" "),
    more: lit.length - LISTED,
  };
  if (lit.length === 0) return t("No light is lit.");
  return lit.length > LISTED
    ? t("{count, number, plain} lit: {names} and {more, number, plain} more", values)
    : t("{count, number, plain} lit: {names}", values);
}

/** A button for each way to answer the reader's question. @param {Problem} problem */
function fixes({ symbols = [], needed }) {
  if (needed)
    return [button("load-states", needed, t("Use {needed, plural, other {# states}}", { needed }))];
  const choices = symbols.map((symbol) =>
    button("load-on", symbol, t("“{symbol}” is on", { symbol })),
  );
  if (symbols.length !== 1) return choices;
  // Naming any other symbol as on makes the only one off.
  return [...choices, button("load-on", "on", t("“{symbol}” is off", { symbol: symbols[0] }))];
}

/** @param {State} state */
function pasteOutcome(state) {
  const [{ paste }, { position }] = [state, entryOf(state)];
  if (paste?.kind === "asked") return t("Reading…");
  if (paste?.kind === "refused") return phrase(paste.problem.message);
  if (paste?.puzzle !== puzzleId(position)) return "";
  return sentences(
    t("Loaded: {summary}.", { summary: summary(position) }),
    ...paste.notes.map(phrase),
  );
}

/** @param {State} state @returns {Screen} */
export function textScreen(state) {
  const [{ position }, problem] = [
    entryOf(state),
    state.paste?.kind === "refused" && state.paste.problem,
  ];
  return {
    fields: { draft: state.draft, "board-text": boardText(position) },
    parts: {
      outcome: pasteOutcome(state),
      fixes: problem ? fixes(problem) : [],
      "lit-cells": litCells(position),
    },
    attributes: {
      outcome: { class: problem ? "problem" : "note" },
      draft: { "aria-invalid": String(Boolean(problem)) },
    },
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
