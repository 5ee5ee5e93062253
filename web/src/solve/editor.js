// The controls for editing shape, wiring and goal by tapping the board.
/** @import { Puzzle } from "#types" */
/** @import { Session } from "./session.js" */
/** @import { Editor, State } from "./state.js" */
/** @import { Tools } from "./tools.js" */
import { fill, onActions, onChanges, part, setFields, show, write } from "../dom.js";
import { withCellRule, withWiring } from "../model/edits.js";
import { filled, isGrid, lightsOf } from "../model/puzzle.js";
import { RULE_NAMES } from "../model/words.js";
import markup from "./editor.html";

/** @param {HTMLElement} root @param {Session} session @param {Tools} tools */
export function mountEditor(root, session, tools) {
  fill(root, markup).classList.add("editor", "stack");
  const rules = Object.entries(RULE_NAMES).map(([rule, name]) => new Option(`${name} rule`, rule));
  part(root, "cell-rule").append(...rules);
  listen(root, session, tools);
  return (/** @type {State} */ { editor }) => {
    root.hidden = !editor;
    if (!editor) return;
    const { puzzle } = session;
    const { tool, button, seen } = editor;
    const grid = isGrid(puzzle);
    const wired = grid && button ? puzzle.wiring?.[button] : undefined;
    show(root, { grid, chosen: button, copying: seen, tapping: !seen, ruled: grid && !seen });
    setFields(root, {
      tool,
      "cell-rule": Array.isArray(wired) ? (wired.length ? "own" : "locked") : (wired ?? ""),
    });
    write(root, {
      instruction: instruction(editor, puzzle),
      method: seen ? "I know what it changes" : "Find out from my game",
    });
  };
}

/** @param {HTMLElement} root @param {Session} session @param {Tools} tools */
function listen(root, session, tools) {
  const { store } = session;
  const empty = () => {
    const button = store.value.editor?.button;
    const nothing = lightsOf(filled(session.puzzle, 0));
    if (button)
      session.queue.inTurn(() => session.edit(withWiring(session.puzzle, button, nothing)));
  };
  onActions(root, {
    done() {
      const button = store.value.editor?.button;
      tools.open(undefined);
      if (button && !isGrid(session.puzzle)) session.solve();
    },
    take: () => tools.takeDifference(),
    empty,
    next: () => tools.next(),
    another: () => tools.open({ tool: "wiring", seen: store.value.editor?.seen && [] }),
    method: () => tools.choose(store.value.editor?.button ?? "", !store.value.editor?.seen),
  });
  onChanges(root, {
    tool: (tool) => tools.open({ tool: /** @type {Editor["tool"]} */ (tool) }),
    "cell-rule"(rule) {
      const { puzzle } = session;
      const button = store.value.editor?.button;
      if (rule === "locked") empty();
      else if (button && isGrid(puzzle)) session.edit(withCellRule(puzzle, button, rule));
    },
  });
}

/** @param {Editor} editor @param {Puzzle} puzzle */
function instruction({ tool, button, seen }, puzzle) {
  if (tool === "shape") return "Tap a cell to remove it, or a gap to bring it back.";
  if (tool === "goal") return "The board shows the goal. Tap the lights to draw it.";
  if (!button && seen)
    return "Once the size and lights match your game, tap the one that you will press in it first.";
  if (!button)
    return `Tap the ${isGrid(puzzle) ? "cell" : "numbered button"} whose wiring you want to change.`;
  const name = isGrid(puzzle) ? button : `button ${button}`;
  if (seen) return `Press ${name} once in your game. Then tap the lights here until they match it.`;
  const again = puzzle.states > 2 ? " Each tap adds a step, until it comes round to none." : "";
  return `The board shows what ${name} changes. Tap lights to add or remove them.${again}`;
}
