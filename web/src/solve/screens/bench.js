// The board and the controls around it.
/** @import { Layout, Position, Scene, Screen } from "#model" */
/** @import { State } from "../state.js" */
import { labels, t, translated } from "../../messages/t.js";
import { kindOf } from "../../model/edits.js";
import { canMove } from "../../model/history.js";
import { fragmentOf, puzzleFields } from "../../model/link.js";
import { barredKeys, isOrdered } from "../../model/ordered.js";
import {
  goalLights,
  isSolved,
  litNames,
  netCounts,
  otherWayOf,
  waiting,
} from "../../model/position.js";
import { goalLabel, goalName, sizeLabel, summary } from "../../model/words.js";
import { presetOf } from "../presets.js";
import {
  chosenButton,
  doubtfulCells,
  entered,
  entryOf,
  isIncomplete,
  painted,
  paintedValues,
  pickedSpot,
  remaining,
  selectedLight,
  tapMode,
} from "../state.js";

/** @param {State} state @returns {{layout: Layout, scene: Scene}} */
export function boardOf(state) {
  const { layout, states, middle } = painted(state);
  if (middle)
    return {
      layout,
      scene: { lights: paintedValues(state), states, selected: middle, amounts: true, bare: true },
    };
  const picked =
    state.folds.includes("picker") && layout.panel.headings ? pickedSpot(state).name : undefined;
  const goal = goalLights(entryOf(state).position);
  const marks = state.editor ? editorMarks(state) : answerMarks(state);
  return { layout, scene: { lights: paintedValues(state), states, goal, picked, ...marks } };
}

/** @param {State} state @returns {Partial<Scene>} */
const editorMarks = (state) => ({
  selected: chosenButton(state) ?? selectedLight(state),
  suspects: state.editor?.kind === "observe" ? doubtfulCells(state) : undefined,
  shaping: state.editor?.kind === "shape",
  amounts: state.editor?.kind === "wire",
  paints: state.editor?.kind !== "choose",
});

/** With an answer on screen, a swipe scrolls and a drag pans. @param {State} state @returns {Partial<Scene>} */
function answerMarks(state) {
  const entry = entryOf(state);
  const { position, answer, diagnosis } = entry;
  const scene = {
    marks: remaining(entry),
    barred: barredKeys(position) || undefined,
    dots: netCounts(position, waiting(position)),
    otherWay: state.mode === "press" ? otherWayOf(position) && Boolean(state.otherWay) : undefined,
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

/** Only lamps are lit. @param {Position} position */
export const litLabel = (position) =>
  position.layout.plan.look
    ? ""
    : t("{count, number, plain} lit", { count: litNames(position).length });

/** @param {State} state */
function kindLabel(state) {
  const { position } = entryOf(state);
  const [preset, size] = [presetOf(position), sizeLabel(position)];
  if (preset?.id === "classic") return t("Classic {size}", { size });
  if (preset) return translated(preset.name);
  const kind = kindOf(position);
  return t(
    "{kind, select, grid {Custom {size}} hex {Hexagons} graph {Graph} lines {Lines {size}} other {Custom}}",
    { kind, size },
  );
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
      lit: litLabel(position),
      "goal-off": t("Goal: {goal}", { goal: goalName(puzzle, "off") }),
      "goal-pattern": t("Goal: {goal}", {
        goal: Array.isArray(puzzle.goal) ? goalLabel(puzzle) : t("a pattern"),
      }),
      "goal-on": t("Goal: {goal}", { goal: goalName(puzzle, "on") }),
    },
    fields: { mode: tapMode(state), goal: drawn ? "pattern" : String(puzzle.goal) },
    enabled: { undo: canMove(history, -1), redo: canMove(history, 1) },
    shown: {
      entering: !editor,
      lamps: !puzzle.layout.plan.look,
      playable: !isSolved(puzzle) && answer?.status !== "impossible",
      ordered: isOrdered(puzzle),
      unordered: !isOrdered(puzzle),
    },
    attributes: { "play-link": { href: fragmentOf({ view: "play", ...puzzleFields(puzzle) }) } },
    folds,
  };
}
