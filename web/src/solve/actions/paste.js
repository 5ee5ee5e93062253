// Loading the paste draft. Python reads it, and the draft is never overwritten.
/** @import { Position } from "#model" */
/** @import { Message, Problem, Reading } from "#wire" */
/** @import { State } from "../state.js" */
import { Refusal } from "../../model/check.js";
import { decode } from "../../model/codec.js";
import { withPastedBoard } from "../../model/edits.js";
import { checkLength, fieldsOf, puzzleIn } from "../../model/link.js";
import { puzzleId } from "../../model/position.js";
import { entered, entryOf } from "../state.js";
import { edit, openEditor, repaint, replace } from "./steps.js";

const LINK = /^[^\s#]*(#(?:\w+=[^\s&]*&)*(?:board|puzzle)=\S+)$/;

/** @param {State} state @param {string} draft @returns {State} */
export const typeDraft = (state, draft) => ({ ...state, draft, paste: undefined });

/** @param {State} state @param {Problem} problem @returns {State} */
export const pasteRefused = (state, problem) => ({ ...state, paste: { kind: "refused", problem } });

/** A refusal belongs under the draft. @param {State} state @param {() => State} action */
function reported(state, action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return pasteRefused(state, error.problem);
    throw error;
  }
}

/** @param {State} state @param {Message[]} notes @returns {State} */
const loaded = (state, notes) => ({
  ...state,
  paste: { kind: "loaded", notes, puzzle: puzzleId(entryOf(state).position) },
});

/** @param {State} state @param {{states?: number, on?: string}} [fix] @returns {State} */
export const loadDraft = (state, { states = entered(state).states, on } = {}) =>
  reported(state, () => {
    checkLength(state.draft);
    const linked = puzzleIn(fieldsOf(state.draft.trim().match(LINK)?.[1] ?? ""));
    if (linked) return loaded(replace(state, linked), []);
    return { ...state, paste: { kind: "asked", states, on } };
  });

/** @param {State} state @param {Reading} reading */
export const pasteRead = (state, { puzzle, whole, notes }) =>
  reported(state, () => loaded((whole ? replace : takeBoard)(state, decode(puzzle)), notes));

/** While a button is observed, a board of the same shape is the game's. */
function takeBoard(/** @type {State} */ state, /** @type {Position} */ board) {
  const own = entered(state);
  const { layout, states, start } = withPastedBoard(own, board);
  if (state.editor?.kind === "observe" && layout.key === own.layout.key && states === own.states) {
    return repaint(state, start);
  }
  const closed = openEditor(state, undefined);
  return edit(closed, withPastedBoard(entered(closed), board));
}
