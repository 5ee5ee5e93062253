// Size, states, rule, edges and layout.
/** @import { GridPuzzle, NetworkPuzzle } from "#types" */
/** @import { Session } from "./session.js" */
/** @import { Tools } from "./tools.js" */
/** @import { Editor } from "./state.js" */
import site from "build:site";
import { addRuleFields } from "../board/rule-fields.js";
import { fill, onActions, onChanges, setFields, show, write } from "../dom.js";
import { recounted, resized, withOtherLayout, withStates } from "../model/edits.js";
import { isGrid, shapeOf } from "../model/puzzle.js";
import { summary } from "../model/words.js";
import { addSteppers } from "../shell/stepper.js";
import markup from "./settings.html";

const { MAX_SIDE, MAX_LIGHTS, MAX_BUTTONS, MAX_STATES } = site.limits;

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {Tools} tools
 * @param {() => void} showBoard
 */
export function mountSettings(root, session, tools, showBoard) {
  fill(root, markup);
  addRuleFields(root);
  addSteppers(root, {
    rows: MAX_SIDE,
    columns: MAX_SIDE,
    lights: MAX_LIGHTS,
    buttons: MAX_BUTTONS,
    "per-row": MAX_LIGHTS,
    states: MAX_STATES,
  });
  onActions(root, {
    edit(tool) {
      tools.open({ tool: /** @type {Editor["tool"]} */ (tool) });
      showBoard();
    },
  });
  listen(root, session);
  return () => {
    const { puzzle } = session;
    const { rows, columns } = shapeOf(puzzle);
    const grid = isGrid(puzzle);
    show(root, { grid, separate: !grid });
    write(root, { summary: summary(puzzle) });
    setFields(root, {
      states: puzzle.states,
      layout: grid ? "grid" : "separate",
      ...(grid
        ? { rows, columns, rule: puzzle.rule, wrap: puzzle.wrap }
        : { lights: puzzle.lights.length, buttons: puzzle.buttons.length, "per-row": columns }),
    });
  };
}

/** @param {HTMLElement} root @param {Session} session */
function listen(root, session) {
  /** @param {(puzzle: GridPuzzle, value: string) => GridPuzzle} change */
  const onGrid = (change) => (/** @type {string} */ value) =>
    isGrid(session.puzzle) && session.replace(change(session.puzzle, value));
  /** @param {(puzzle: NetworkPuzzle, count: number) => NetworkPuzzle} change */
  const onNetwork = (change) => (/** @type {string} */ value) =>
    !isGrid(session.puzzle) && session.replace(change(session.puzzle, Number(value)));
  onChanges(root, {
    rows: onGrid((puzzle, rows) => resized(puzzle, Number(rows), puzzle.board[0].length)),
    columns: onGrid((puzzle, columns) => resized(puzzle, puzzle.board.length, Number(columns))),
    rule: onGrid((puzzle, rule) => ({ ...puzzle, rule })),
    wrap: onGrid((puzzle, wrap) => ({ ...puzzle, wrap: wrap === "true" })),
    lights: onNetwork((puzzle, lights) => recounted(puzzle, lights, puzzle.buttons.length)),
    buttons: onNetwork((puzzle, buttons) => recounted(puzzle, puzzle.lights.length, buttons)),
    "per-row": onNetwork((puzzle, columns) => ({ ...puzzle, columns })),
    states: (states) => session.replace(withStates(session.puzzle, Number(states))),
    layout: () => session.replace(withOtherLayout(session.puzzle)),
  });
}
