// The board and the controls around it.
/** @import { Layout, Scene, Screen } from "#model" */
/** @import { State } from "../state.js" */
import { labels, t, translated } from "../../messages/t.js";
import { canMove } from "../../model/history.js";
import { fragmentOf, puzzleFields } from "../../model/link.js";
import { isSolved, litNames, netCounts, waiting } from "../../model/position.js";
import { goalLabel, sizeLabel, summary } from "../../model/words.js";
import { presetOf } from "../presets.js";
import {
  chosenButton,
  doubtfulCells,
  entered,
  entryOf,
  isIncomplete,
  paintedValues,
  pickedSpot,
  remaining,
  tapMode,
} from "../state.js";

/** @param {State} state @returns {{layout: Layout, scene: Scene}} */
export function boardOf(state) {
  const { layout, states } = entryOf(state).position;
  const picked =
    state.folds.includes("picker") && !layout.keys ? pickedSpot(state).name : undefined;
  const marks = state.editor ? editorMarks(state) : answerMarks(state);
  return { layout, scene: { lights: paintedValues(state), states, picked, ...marks } };
}

/** @param {State} state @returns {Partial<Scene>} */
const editorMarks = (state) => ({
  selected: chosenButton(state),
  suspects: state.editor?.kind === "observe" ? doubtfulCells(state) : undefined,
  holes: state.editor?.kind === "shape",
  amounts: state.editor?.kind === "wire",
  paints: state.editor?.kind !== "choose",
});

/** With an answer on screen, a swipe scrolls and a drag pans. @param {State} state @returns {Partial<Scene>} */
function answerMarks(state) {
  const entry = entryOf(state);
  const { position, answer, diagnosis } = entry;
  const scene = {
    marks: remaining(entry),
    dots: netCounts(waiting(position), position.states),
    paints: tapMode(state) === "set" && !answer,
    suspects: answer ? undefined : doubtfulCells(state),
  };
  if (!answer?.proof || isIncomplete(entry)) return scene;
  return {
    ...scene,
    outline: answer.proof,
    outlined: t("part of the proof"),
    suspects: diagnosis?.lights,
  };
}

/** @param {number} count */
export const litLabel = (count) => t("{count, number, plain} lit", { count });

/** @param {State} state */
function kindLabel(state) {
  const { position } = entryOf(state);
  const [preset, size] = [presetOf(position), sizeLabel(position)];
  if (preset?.id === "classic") return t("Classic {size}", { size });
  if (preset) return translated(preset.name);
  return position.layout.keys ? t("Custom") : t("Custom {size}", { size });
}

/** @param {State} state @returns {Screen} */
export function benchScreen(state) {
  const { history, editor, folds } = state;
  const [{ position, answer }, puzzle] = [entryOf(state), entered(state)];
  const drawn = Array.isArray(puzzle.goal) || editor?.kind === "goal";
  return {
    parts: {
      caption: labels(summary(puzzle), t("goal: {goal}", { goal: goalLabel(puzzle) })),
      kind: kindLabel(state),
      lit: litLabel(litNames(position).length),
    },
    fields: { mode: tapMode(state), goal: drawn ? "pattern" : String(puzzle.goal) },
    enabled: { undo: canMove(history, -1), redo: canMove(history, 1) },
    shown: { entering: !editor, playable: !isSolved(puzzle) && !answer?.proof },
    attributes: { "play-link": { href: fragmentOf({ view: "play", ...puzzleFields(puzzle) }) } },
    folds,
  };
}
