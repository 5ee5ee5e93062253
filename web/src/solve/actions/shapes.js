// Drawing a graph, and describing a compass.
/** @import { GraphPlan } from "#model" */
/** @import { Compass } from "../compass.js" */
/** @import { State } from "../state.js" */
import { t } from "../../messages/t.js";
import { need } from "../../model/check.js";
import { carriedTo, withPlan } from "../../model/edits.js";
import * as graphs from "../../model/graphs.js";
import { layoutOf } from "../../model/layout.js";
import { compassOf, RING_SETS, wiredAs } from "../compass.js";
import { entered, selectedLight } from "../state.js";
import { closeEditor, edit } from "./steps.js";

/** @param {State} state @param {(plan: GraphPlan) => GraphPlan} change @param {boolean} [sameStep] @returns {State} */
function redraw(state, change, sameStep) {
  const puzzle = entered(state);
  const { plan } = puzzle.layout;
  return plan.kind === "graph" ? edit(state, withPlan(puzzle, change(plan)), sameStep) : state;
}

/** @param {State} state @param {string} [light] @returns {State} */
const selected = (state, light) =>
  state.editor?.kind === "shape" ? { ...state, editor: { kind: "shape", light } } : state;

/** @param {State} state @param {string} family */
export const startGraph = (state, family) =>
  selected(redraw(state, (plan) => graphs.started(plan, family)));

/** @param {State} state @param {number} count */
export const countGraph = (state, count) =>
  selected(redraw(state, (plan) => graphs.withCount(plan, count)));

/** The first tap picks a light, and a tap on another joins or parts the two. @param {State} state @param {string} name */
export function join(state, name) {
  const first = selectedLight(state);
  if (!first || first === name) return selected(state, first ? undefined : name);
  return selected(redraw(state, (plan) => graphs.toggled(plan, [Number(first), Number(name)])));
}

/**
 * Move a light or, with no name, add one.
 * @param {State} state @param {string} name @param {number[]} corner @param {boolean} again in the same drag
 * @returns {State}
 */
export function place(state, name, corner, again) {
  const moved = again && state.brush === 1;
  const next = redraw(
    state,
    (plan) => graphs.placed(plan, Number(name) || plan.lights + 1, corner),
    moved,
  );
  return { ...next, brush: Number(moved || next !== state) };
}

/** @param {State} state */
export function removeLight(state) {
  const [puzzle, light] = [entered(state), Number(selectedLight(state))];
  const { plan } = puzzle.layout;
  if (plan.kind !== "graph" || !light) return state;
  need(plan.lights > 1, () => t("The board needs at least one light."));
  const sources = [...puzzle.start.keys()].toSpliced(light - 1, 1);
  return selected(edit(state, carriedTo(puzzle, layoutOf(graphs.without(plan, light)), sources)));
}

/** @param {State} state @param {(compass: Compass) => Partial<Compass>} change @returns {State} */
function recompass(state, change) {
  const closed = closeEditor(state);
  const puzzle = entered(closed);
  const { plan } = puzzle.layout;
  const before = compassOf(plan, state.steps);
  if (!before || plan.kind !== "network") return state;
  const compass = { ...before, ...change(before) };
  return { ...edit(closed, withPlan(puzzle, wiredAs(plan, compass))), steps: compass.steps };
}

/** @param {State} state @param {number} ring from 0 @param {number} step */
export const setStep = (state, ring, step) =>
  recompass(state, ({ steps }) => ({ steps: steps.with(ring, step) }));

/** @param {State} state @param {number} button from 0 @param {number} set its place in `RING_SETS` */
export const setTurns = (state, button, set) =>
  recompass(state, ({ turns }) => ({ turns: turns.with(button, RING_SETS[set]) }));
