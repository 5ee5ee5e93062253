// What a tap or a drag on the board does, which depends on the tap mode and the open editor.
/** @import { Rule } from "#wire" */
/** @import { Target } from "../../board/board.js" */
/** @import { Editor, State } from "../state.js" */
import { t } from "../../messages/t.js";
import { need } from "../../model/check.js";
import { withHole, withWiring } from "../../model/edits.js";
import { targetOf, wirable } from "../../model/layout.js";
import { pressAt } from "../../model/position.js";
import { pressAButton } from "../../model/pressing.js";
import { compassOf } from "../compass.js";
import { isLock } from "../lock.js";
import {
  chosenButton,
  entered,
  entryOf,
  painted,
  paintedValues,
  remaining,
  tapMode,
} from "../state.js";
import { check, press } from "./answers.js";
import { join } from "./shapes.js";
import { edit, keepCopy, openEditor, repaint, unmoved } from "./steps.js";

/** @param {State} state @param {string} name @param {Target} target @param {number} [value] to set a light to @returns {State} */
export function tap(state, name, target, value) {
  const [{ editor }, entry] = [state, entryOf(state)];
  const { layout } = entry.position;
  const due = remaining(entry);
  const move = pressAt(entry.position, name, state.mode === "press" && state.otherWay, due);
  if (!editor && tapMode(state) === "press") {
    need(target !== "light", () => pressAButton(layout));
    return press(state, move);
  }
  if (!editor && target !== "light" && due[move]) return { ...press(state, move), following: true };
  if (target === "button" && isLock(entry.position))
    return editor ? nudge(state, name) : press(state, move);
  if (target === "button") {
    // Rows, columns and a compass are wired already, so their buttons only press.
    const ready = layout.keys?.around || compassOf(layout.plan);
    return ready && !editor ? press(state, move) : choose(state, name);
  }
  if (editor?.kind === "choose") return target === "cell" ? choose(state, name) : state;
  if (editor?.kind === "shape" && layout.plan.kind === "graph") return join(state, name);
  return paint(state, name, false, value);
}

/** In an editor, a lock's key moves its own pin alone. @param {State} state @param {string} key */
function nudge(state, key) {
  const plate = targetOf(key);
  const value = paintedValues(state)[Number(plate) - 1] + (key === plate ? 1 : -1);
  return value < 0 || value >= entered(state).states ? state : paint(state, plate, false, value);
}

/** @param {State} state @param {string} button */
export const learnPlate = (state, button) => openEditor(state, { kind: "observe", button });

/** @param {State} state @param {string} name @param {number} [value] */
export const drag = (state, name, value) =>
  state.editor?.kind === "choose" ? state : paint(state, name, true, value);

/** @param {State} state @param {string} name @param {boolean} dragging @param {number} [value] @returns {State} */
function paint(state, name, dragging, value) {
  const [puzzle, { layout, states }] = [entered(state), painted(state)];
  const at = layout.lights.indexOf(name);
  if (state.editor?.kind === "shape") {
    const brush = dragging ? state.brush : Number(at >= 0);
    return { ...edit(state, withHole(puzzle, name, brush === 1), dragging), brush };
  }
  const values = paintedValues(state);
  // Undo can bring back a puzzle with fewer states in the middle of a drag.
  const brush = (value ?? (dragging ? state.brush : values[at] + 1)) % states;
  return { ...repaint(state, values.with(at, brush), dragging), brush };
}

/**
 * Go to a button. If another's wiring was just entered, see whether that is enough.
 * @param {State} state @param {Editor | undefined} editor @param {boolean} [changed]
 */
function moveOn(state, editor, changed = Boolean(chosenButton(state))) {
  const next = openEditor(state, editor);
  const { keys, unwired, buttons } = entryOf(next).position.layout;
  return changed && keys && !keys.beside && unwired.length < buttons.size ? check(next) : next;
}

/** It is observed if the last one was, or if it is blank. @param {State} state @param {string} button */
function choose(state, button) {
  const { editor } = state;
  const blank = entryOf(state).position.layout.unwired.includes(button);
  const observing =
    editor?.kind === "observe" ||
    (editor?.kind === "choose" && editor.next === "observe") ||
    (blank && editor?.kind !== "wire");
  return moveOn(
    state,
    { kind: observing ? "observe" : "wire", button },
    Boolean(entryOf(state).copy),
  );
}

/** The next button that is blank, or else the one after this. @param {State} state */
export function nextButton(state) {
  const { editor } = state;
  if (!editor || !("button" in editor)) return state;
  need(editor.kind === "wire" || entryOf(state).copy, () =>
    t("Nothing has changed yet. Tap the lights that changed in your game."),
  );
  const kept = keepCopy(state);
  need(kept.notice === state.notice, () => unmoved(editor.button));
  const { layout } = entryOf(kept).position;
  // On a grid, one press may be enough to tell the rule.
  if (editor.kind === "observe" && !layout.keys) return chooseAnother(state);
  const names = wirable(layout);
  const at = names.indexOf(editor.button);
  const others = [...names.slice(at + 1), ...names.slice(0, at)];
  const button = others.find((name) => layout.unwired.includes(name)) ?? names[at + 1];
  return moveOn(state, button ? { ...editor, button } : undefined);
}

/** @param {State} state */
export const finishEditing = (state) => moveOn(state, undefined);

/** @param {State} state @param {string} tool "shape", "goal", "stamp" or "wiring" */
export const useTool = (state, tool) =>
  openEditor(
    state,
    tool === "shape" || tool === "goal" || tool === "stamp"
      ? { kind: tool }
      : { kind: "choose", next: "wire" },
  );

/** @param {State} state */
export const chooseAnother = (state) =>
  openEditor(state, {
    kind: "choose",
    next: state.editor?.kind === "observe" ? "observe" : "wire",
  });

/** @param {State} state @returns {State} */
export const learnTheRule = (state) => ({
  ...openEditor(state, { kind: "choose", next: "observe" }),
  dialog: undefined,
});

/** Go through the buttons from the first. @param {State} state @returns {State} */
export const wireInTurn = (state) => ({
  ...openEditor(state, { kind: "wire", button: wirable(entered(state).layout)[0] }),
  dialog: undefined,
});

/** Between tapping what a button changes and copying that from the game. @param {State} state */
export function switchMethod(state) {
  const button = chosenButton(state);
  if (!button) return state;
  return openEditor(state, { kind: state.editor?.kind === "wire" ? "observe" : "wire", button });
}

/** @param {State} state @param {Rule | "locked" | ""} rule empty for the board's own */
export function setCellRule(state, rule) {
  const button = chosenButton(state);
  if (!button || state.editor?.kind !== "wire") return state;
  return edit(
    state,
    withWiring(entered(state), button, rule === "locked" ? [] : rule || undefined),
  );
}
