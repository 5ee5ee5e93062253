// A row, a column and one full-size button, for when the cells are too small to tap.
/** @import { Board } from "../board/board.js" */
/** @import { Session } from "./session.js" */
/** @import { State } from "./state.js" */
/** @import { Tools } from "./tools.js" */
import { enable, fill, onActions, onChanges, part, write } from "../dom.js";
import { columnName, isGrid, lightsOf, shapeOf } from "../model/puzzle.js";
import markup from "./picker.html";
import { tapMode } from "./state.js";

/** @param {HTMLElement} root @param {Session} session @param {Tools} tools @param {Board} board */
export function mountPicker(root, session, tools, board) {
  fill(root, markup);
  const [row, column] = ["row", "column"].map((name) => part(root, name, HTMLSelectElement));
  const chosen = () => {
    const { names, columns } = shapeOf(session.puzzle);
    return names[row.selectedIndex * columns + column.selectedIndex] ?? "";
  };
  const point = () => {
    session.store.patch({ picked: root.hasAttribute("open") ? chosen() : undefined });
    board.reveal(chosen());
  };
  root.addEventListener("toggle", point);
  onChanges(root, { row: point, column: point });
  onActions(root, { pick: () => tools.tap(chosen(), "cell") });

  return (/** @type {State} */ state) => {
    const { editor, picked } = state;
    const { puzzle } = session;
    const { rows, columns, lights } = shapeOf(puzzle);
    root.hidden = !isGrid(puzzle);
    offer(row, rows, (index) => String(index + 1));
    offer(column, columns, columnName);
    const name = chosen();
    const value = lightsOf(puzzle)[lights.indexOf(name)];
    const set =
      puzzle.states > 2
        ? `Set ${name} to ${(value + 1) % puzzle.states}`
        : `Turn ${name} ${value ? "off" : "on"}`;
    const usable = value !== undefined || editor?.tool === "shape";
    write(root, {
      pick: !usable
        ? `${name} is a hole`
        : editor
          ? `Tap ${name}`
          : tapMode(state) === "press"
            ? `Press ${name}`
            : set,
    });
    enable(root, { pick: usable });
    if (picked && picked !== name) queueMicrotask(point);
  };
}

/**
 * @param {HTMLSelectElement} select @param {number} count @param {(index: number) => string} label
 */
function offer(select, count, label) {
  if (select.length === count) return;
  const kept = Math.max(0, Math.min(select.selectedIndex, count - 1));
  select.replaceChildren(...Array.from({ length: count }, (_, index) => new Option(label(index))));
  select.selectedIndex = kept;
}
