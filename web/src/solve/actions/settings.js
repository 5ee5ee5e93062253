// Changes to the puzzle as a whole. Each starts from the one entered, not from a replay of it.
/** @import { GridPlan, NetworkPlan, Plan, Position } from "#model" */
/** @import { Effects, Fit, NamedGoal, Only, Rule } from "#wire" */
/** @import { Style } from "../../model/codec.js" */
/** @import { State } from "../state.js" */
import { t } from "../../messages/t.js";
import * as edits from "../../model/edits.js";
import { move as moved } from "../../model/history.js";
import { layoutOf } from "../../model/layout.js";
import { isOrdered, litFirst } from "../../model/ordered.js";
import { countsOf } from "../../model/panels.js";
import { filled, samePuzzle, settled, withEffects, withLights } from "../../model/position.js";
import { hexagon } from "../../model/shapes.js";
import { isLock, withNextLink, withPlates } from "../lock.js";
import { chosenIn, presetNamed, variant } from "../presets.js";
import { EXAMPLE, entered, entryOf, refit } from "../state.js";
import { check, pause, solve } from "./answers.js";
import { countGraph } from "./shapes.js";
import {
  closeEditor,
  edit,
  keepCopy,
  repaint,
  replace,
  step,
  stopped,
  unpictured,
} from "./steps.js";
import { useTool } from "./taps.js";

/** @param {State} state @param {(puzzle: Position) => Position} change */
function reshape(state, change) {
  const closed = closeEditor(state);
  return edit(closed, change(entered(closed)));
}

/** @param {State} state @param {(plan: Plan) => Plan} change */
const replan = (state, change) =>
  reshape(state, (puzzle) => edits.withPlan(puzzle, change(puzzle.layout.plan)));

/** @param {State} state @param {(plan: GridPlan) => GridPlan} change */
const regrid = (state, change) =>
  replan(state, (plan) => (plan.kind === "grid" ? change(plan) : plan));

/** @param {State} state @param {(plan: NetworkPlan) => NetworkPlan} change */
const renumber = (state, change) =>
  replan(state, (plan) => (plan.kind === "network" ? change(plan) : plan));

/** @typedef {(state: State, count: number) => State} Counting */

/** @param {State} state @param {number} axis 0 for rows, 1 for columns @param {number} count */
const resize = (state, axis, count) =>
  reshape(state, (puzzle) => {
    const [rows, columns] = countsOf(puzzle.layout.panel).with(axis, count);
    return edits.resized(puzzle, rows, columns);
  });

/** @type {Counting} */
export const setRows = (state, rows) => resize(state, 0, rows);

/** @type {Counting} */
export const setColumns = (state, columns) => resize(state, 1, columns);

/** @type {Counting} */
export const setSide = (state, side) =>
  regrid(state, (plan) => edits.withOutline(plan, hexagon(side)));

/** @type {Counting} */
export const setLights = (state, lights) =>
  entered(state).layout.plan.kind === "graph"
    ? countGraph(state, lights)
    : renumber(state, (plan) => edits.recounted(plan, lights, plan.buttons.length));

/** @type {Counting} */
export const setButtons = (state, buttons) =>
  renumber(state, (plan) => edits.recounted(plan, plan.lights, buttons));

/** @type {Counting} */
export const setPerRow = (state, columns) => renumber(state, (plan) => ({ ...plan, columns }));

/** @type {Counting} */
export const setStates = (state, states) =>
  reshape(state, (puzzle) => edits.withStates(puzzle, states));

/** @param {State} state @param {Rule} rule */
export const setRule = (state, rule) =>
  replan(state, (plan) => (plan.kind === "network" ? plan : { ...plan, rule }));

/** @param {State} state @param {boolean} turned */
export const setTurned = (state, turned) =>
  regrid(state, (plan) => ({ ...plan, turned: turned ? plan.hex : undefined }));

/** @param {State} state @param {Style} style */
export const setStyle = (state, style) =>
  replan(state, (plan) => edits.inStyleOf(plan, { ...plan, ...style }, entered(state).states));

/** @param {State} state @param {Only | "stops" | ""} order */
export const setOrder = (state, order) =>
  setStyle(
    state,
    order === "stops"
      ? { only: undefined, stops: true }
      : { only: order || undefined, stops: undefined },
  );

/** A lock's pins stay where the moves so far have left them. @param {State} state @param {(puzzle: Position) => Position} change */
function relock(state, change) {
  const closed = closeEditor(state);
  return edit(closed, change(settled(entryOf(closed).position)));
}

/** @type {Counting} */
export const setPlates = (state, count) => relock(state, (puzzle) => withPlates(puzzle, count));

/** Only the names change, so an answer and the place in it stay. @param {State} state @param {boolean} swapped */
export function setSwapped(state, swapped) {
  const { position } = entryOf(state);
  const { plan } = position.layout;
  if (plan.kind !== "network" || !isLock(position)) return state;
  const layout = layoutOf({ ...plan, swapped: swapped || undefined });
  return step(state, { position: { ...position, layout } });
}

/** @param {State} state @param {string} plate @param {number} pin from 0 */
export const nextLink = (state, plate, pin) =>
  relock(state, (puzzle) => withNextLink(puzzle, plate, pin));

/** @param {State} state @param {boolean} wrap */
export const setWrap = (state, wrap) => regrid(state, (plan) => ({ ...plan, wrap }));

/** @param {State} state @param {NamedGoal} goal */
export const setGoal = (state, goal) => reshape(state, (puzzle) => ({ ...puzzle, goal }));

/** A graph is of no use until it is drawn. @param {State} state @param {edits.Kind} kind */
export function setKind(state, kind) {
  const next = reshape(state, (puzzle) => edits.withKind(puzzle, kind));
  return kind === "graph" ? useTool(next, "shape") : next;
}

/** @param {State} state @param {NamedGoal} goal */
export const solveWithGoal = (state, goal) => solve(setGoal(state, goal));

/** @param {State} state */
export const solveWithOtherEdges = (state) =>
  solve(regrid(state, (plan) => ({ ...plan, wrap: !plan.wrap })));

/** @param {State} state @param {string} key a layout's @param {Fit[]} rules @returns {State} */
export const fitted = (state, key, rules) => ({ ...state, fits: { key, rules } });

/** A rule that matches the recorded presses takes their place. @param {State} state @param {number} index */
export function adoptRule(state, index) {
  const fit = state.fits?.rules[index];
  const next = regrid(state, (plan) => (fit ? { ...plan, ...fit, wiring: {} } : plan));
  return entryOf(state).answer ? solve(next) : next;
}

/** While a button is observed, these lights are the game's. @param {State} state @param {boolean} on */
export function fillBoard(state, on) {
  const puzzle = litFirst(entered(state));
  const lights = filled(puzzle, on ? puzzle.states - 1 : isLock(puzzle) ? puzzle.states >> 1 : 0);
  return state.editor?.kind === "observe"
    ? repaint(state, lights.start)
    : unpictured(reshape(state, () => lights));
}

/** @param {State} state @param {number} seed @returns {State} */
export function scramble(state, seed) {
  const closed = closeEditor(state);
  const puzzle = entered(closed);
  if (!puzzle.layout.wired) return { ...stopped(closed), queued: { kind: "scramble", seed } };
  const mixed = edits.scrambled(puzzle, seed);
  if (mixed) return unpictured(edit(closed, mixed));
  const text = isOrdered(puzzle)
    ? t("No allowed presses were found that end at the goal, so there is nothing to scramble.")
    : t("No press can change anything here, so there is nothing to scramble.");
  return { ...closed, notice: { message: { text } } };
}

/** Python has sent a layout's effects. @param {State} state @param {string} key @param {Effects} effects */
export function wired(state, key, effects) {
  const { history, queued } = state;
  const entries = history.entries.map((entry) => {
    const position = withEffects(entry.position, key, effects);
    return position === entry.position ? entry : { ...entry, position };
  });
  const next = { ...state, history: { ...history, entries } };
  if (!queued || !entryOf(next).position.layout.wired) return next;
  const free = { ...next, queued: undefined };
  return queued.kind === "solve" ? check(keepCopy(free)) : scramble(free, queued.seed);
}

/** @param {State} state @param {number} steps negative to undo @returns {State} */
export function move(state, steps) {
  const next = { ...state, history: moved(state.history, steps) };
  if (next.history === state.history) return state;
  const [before, entry] = [entryOf(state), entryOf(next)];
  const sameAnswer = before.answer && entry.answer && samePuzzle(before.position, entry.position);
  return {
    ...(sameAnswer ? pause(next) : stopped(next)),
    scan: undefined,
    editor: refit(state.editor, entry),
  };
}

/** @type {Record<string, Position>} */
const CASES = {
  example: EXAMPLE,
  lit: filled(EXAMPLE, 1),
  corner: withLights(EXAMPLE, filled(EXAMPLE, 0).start.with(0, 1)),
  dark: filled(EXAMPLE, 0),
};

/** @param {State} state @param {string} name */
export const solveCase = (state, name) => solve(replace(state, CASES[name]));

/** Choosing one leaves only the lights to enter. @param {State} state @param {string} id @returns {State} */
export function choosePreset(state, id) {
  const preset = presetNamed(id);
  if (!preset) return state;
  const dialog = preset.choices && /** @type {const} */ ({ kind: "choices", preset: id });
  const next = replace(state, variant(preset, []));
  return { ...(preset.tool ? useTool(next, preset.tool) : next), mode: "set", dialog };
}

/** @param {State} state @param {number} group @param {number} option */
export function chooseOption(state, group, option) {
  const preset = state.dialog?.kind === "choices" && presetNamed(state.dialog.preset);
  if (!preset) return state;
  const chosen = chosenIn(preset, entered(state)).with(group, option);
  return edit(state, variant(preset, chosen), true);
}
