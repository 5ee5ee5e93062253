// What the Solve view knows, and what follows from it. Nothing here touches the page.
/** @import { Answer, Counts, Diagnosis, Effects, Puzzle } from "#types" */
/** @import { Scene } from "../board/looks.js" */
/** @import { History } from "../model/history.js" */
import { unwired } from "../model/edits.js";
import { present } from "../model/history.js";
import {
  complete,
  goalLights,
  isGrid,
  isSolved,
  lightsOf,
  netCounts,
  numberedShape,
  shapeOf,
  withLights,
} from "../model/puzzle.js";

/**
 * A step of the undo list. An answer travels with its board, so it can never be stale: `puzzle`
 * is the answer's own puzzle after `steps`, the presses replayed or followed so far.
 * @typedef {{puzzle: Puzzle, steps: string[], answer?: Answer, diagnosis?: Diagnosis}} Entry
 *
 * `seen` holds the lights that the visitor's game shows after they pressed `button` in it.
 * It is empty while that button is still to be chosen.
 * @typedef {{tool: "shape" | "wiring" | "goal", button?: string, seen?: number[]}} Editor
 *
 * @typedef {object} State
 * @property {History<Entry>} history
 * @property {"set" | "press"} mode
 * @property {boolean} [following] taps press for as long as this answer lasts, whatever the mode
 * @property {Editor} [editor]
 * @property {{extended: boolean, done?: number, secondsLeft?: number}} [search]
 * @property {string} [problem] why the last search failed
 * @property {boolean} [playing]
 * @property {string} [picked] the cell chosen by row and column
 */

export const EXAMPLE = complete({ board: ["01001", "01111", "10011", "01011", "01000"] });

/** @param {Puzzle} puzzle @returns {Entry} */
export const fresh = (puzzle) => ({ puzzle, steps: [] });

/**
 * The puzzle to save and share: the one that was asked, however far it is replayed.
 * @param {State} state
 */
export function asked({ history }) {
  const { answer, puzzle } = present(history);
  return answer?.puzzle ?? puzzle;
}

/** @param {State} state */
export const tapMode = ({ mode, following, history }) =>
  following && present(history).answer ? "press" : mode;

/**
 * The presses still to make. A wrong press adds those that take it back.
 * @param {Entry} entry @returns {Counts}
 */
export function remaining({ puzzle, answer, steps }) {
  return answer && !isSolved(puzzle) ? netCounts(answer.presses, puzzle.states, steps) : {};
}

/**
 * Whether "impossible" may only mean that some buttons have not been entered.
 * @param {Entry} entry
 */
export const isIncomplete = ({ answer }) => Boolean(answer?.proof && unwired(answer.puzzle).length);

/** Whether lights were copied from the game that are not yet wiring. @param {State} state */
export const hasUnsavedCopy = ({ editor, history }) =>
  Boolean(
    editor?.button &&
      editor.seen &&
      String(editor.seen) !== String(lightsOf(present(history).puzzle)),
  );

/** The names that could be buttons. @param {Puzzle} puzzle */
export const buttonNames = (puzzle) =>
  isGrid(puzzle) ? shapeOf(puzzle).lights : numberedShape(puzzle.buttons.length).names;

/**
 * The editor, once undo has put another puzzle under it.
 * @param {Editor} editor @param {Puzzle} puzzle @returns {Editor | undefined}
 */
export function refit({ tool, button, seen }, puzzle) {
  if (tool === "shape" && !isGrid(puzzle)) return undefined;
  if (!button || !buttonNames(puzzle).includes(button)) return { tool };
  return { tool, button, seen: seen && lightsOf(puzzle) };
}

/**
 * How much a button adds to each light.
 * @param {Puzzle} puzzle @param {Effects} effects @param {string} button
 */
export function amountsOf(puzzle, effects, button) {
  const amounts = shapeOf(puzzle).lights.map(() => 0);
  for (const light of effects[button] ?? []) amounts[light] = (amounts[light] + 1) % puzzle.states;
  return amounts;
}

/** @param {State} state @param {Effects | undefined} effects @returns {Scene} */
export function sceneOf(state, effects) {
  const { history, editor, picked } = state;
  const entry = present(history);
  const { puzzle, answer, diagnosis } = entry;
  if (editor) return { ...editorScene(puzzle, editor, effects), picked };
  const scene = { puzzle, picked, paints: tapMode(state) === "set", marks: remaining(entry) };
  if (!answer?.proof || isIncomplete(entry)) return scene;
  return {
    ...scene,
    outline: answer.proof,
    outlined: "part of the proof",
    suspects: diagnosis?.lights,
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Editor} editor
 * @param {Effects | undefined} effects
 * @returns {Scene}
 */
function editorScene(puzzle, { tool, button, seen }, effects) {
  if (tool === "shape") return { puzzle, holes: true, paints: true };
  if (tool === "goal") return { puzzle: withLights(puzzle, goalLights(puzzle)), paints: true };
  if (!button) return { puzzle };
  if (seen) return { puzzle: withLights(puzzle, seen), selected: button, paints: true };
  const amounts = amountsOf(puzzle, effects ?? ownEffect(puzzle, button) ?? {}, button);
  return { puzzle: withLights(puzzle, amounts), selected: button, amounts: true, paints: true };
}

/**
 * A cell wired to a list needs no rule, so no wait for Python.
 * @param {Puzzle} puzzle @param {string} button @returns {Effects | undefined}
 */
export function ownEffect(puzzle, button) {
  const wired = "wiring" in puzzle ? puzzle.wiring?.[button] : undefined;
  const { lights } = shapeOf(puzzle);
  return Array.isArray(wired) ? { [button]: wired.map((name) => lights.indexOf(name)) } : undefined;
}
