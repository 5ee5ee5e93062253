/** @import { Lab } from "../lab.js" */
import { element, enable, onActions, show } from "../../dom.js";
import { list, plural } from "../../model/words.js";
import { flipped, setOf } from "../lab.js";

export { default as markup } from "./elimination.html";

/**
 * @typedef {{button: string, pivot: number | null, changed: number[], rows: string[]}} Step
 * @typedef {{rows: string[], steps: Step[], solution: string[] | null, contradiction: number | null}} Elimination
 */

/** @param {Lab} lab */
export function run(lab) {
  let puzzle = lab.after([lab.cells[0], ...lab.cells.slice(5, 6)]);
  let at = 0;
  /** @type {Elimination | undefined} */
  let work;
  const last = lab.cells.length + 1;
  const board = lab.board((name) => {
    puzzle = flipped(puzzle, [name]);
    eliminate();
  });

  function eliminate() {
    board.update({ puzzle });
    lab.study({ result: ["elimination", puzzle] }, ({ result }) => {
      work = result;
      show(lab.root, { small: true });
      go(at);
    });
  }

  /** 0 is before any step, and `last` is the reading of the result. @param {number} next */
  function go(next) {
    if (!work) return;
    at = next;
    const step = work.steps[at - 1];
    const rows = at === 0 ? work.rows : (step ?? work.steps[at - 2]).rows;
    const key = at === last ? work.contradiction : step?.pivot;
    board.update({
      puzzle,
      selected: step?.button,
      marks: setOf((at === last && work.solution) || []),
    });
    lab.put(
      "equations",
      rows.map((row, i) =>
        equation(
          lab.cells[i],
          row,
          at - 1,
          i === key ? "pivot" : step?.changed.includes(i) ? "changed" : "",
        ),
      ),
    );
    lab.write({ status: at === last ? conclusion(work, lab.cells) : narration(step, lab.cells) });
    enable(lab.root, { restart: at > 0, back: at > 0, forward: at < last, end: at < last });
  }

  onActions(lab.root, {
    restart: () => go(0),
    back: () => go(at - 1),
    forward: () => go(at + 1),
    end: () => go(last),
  });
  lab.put(
    "columns",
    ["Row", ...lab.cells, "="].map((name) => element("th", { scope: "col" }, name)),
  );
  show(lab.root, { small: false });
  eliminate();
}

/** @param {string} light @param {string} digits @param {number} column @param {string} style */
function equation(light, digits, column, style) {
  const cells = [...digits].map((digit, i) =>
    element(
      "td",
      { class: `${digit === "1" ? "one" : ""} ${i === column ? "current" : ""}` },
      digit,
    ),
  );
  return element("tr", { class: style }, element("th", { scope: "row" }, light), ...cells);
}

/** @param {Step | undefined} step @param {string[]} names */
function narration(step, names) {
  if (!step) return "Each row is the equation of one light. Each column is a press.";
  if (step.pivot === null)
    return `Column ${step.button}: no unused row has a 1 here, so this press is free.`;
  const added = step.changed.length
    ? `It is added to ${step.changed.length > 1 ? "rows" : "row"} ${list(step.changed.map((i) => names[i]))}.`
    : "No other row has a 1 here.";
  return `Column ${step.button}: row ${names[step.pivot]} is the pivot. ${added}`;
}

/** @param {Elimination} work @param {string[]} names */
function conclusion({ steps, solution, contradiction }, names) {
  const free = steps.filter(({ pivot }) => pivot === null).length;
  const counts = `Rank ${steps.length - free}, nullity ${free}.`;
  if (!solution)
    return `Row ${names[contradiction ?? 0]} says 0 = 1, so the board is impossible. ${counts}`;
  const without = free ? `Leave out the ${plural(free, "free press", "free presses")}. ` : "";
  const presses = solution.join(" ") || "none";
  return `${without}Each row that ends in 1 now calls for the press at the head of its pivot's column: ${presses}. ${counts}`;
}
