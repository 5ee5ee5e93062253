/** @import { Lab } from "../lab.js" */
import { element, enable, onActions, show } from "../../dom.js";
import { isSolved } from "../../model/puzzle.js";
import { list, presses } from "../../model/words.js";
import { CLASSIC, figure, flipped, sameSet, setOf, sum } from "../lab.js";

export { default as markup } from "./chasing.html";

/** @typedef {{rows: string[][], left: string[], top: string[] | null}} Chase */
/** @typedef {{lines: string[][][], complete: boolean}} Table */

/** @type {[string, string[]][]} */
const PAIRS = [
  ["Corner", ["A1", "B1"]],
  ["Edge", ["B1", "D1"]],
  ["Middle, side by side", ["B3", "C3"]],
  ["Middle, diagonal", ["B2", "C3"]],
];

/** @param {Lab} lab */
export function run(lab) {
  let puzzle = lab.solved;
  /**
   * The rings stay until they are all pressed, or the reader presses elsewhere.
   * @type {string[]}
   */
  let rings = [];
  const board = lab.board((name) => press([name]));

  /** @param {string[]} names */
  function press(names) {
    puzzle = lab.after(names, puzzle);
    rings = names.every((name) => rings.includes(name)) ? sum(rings, names) : [];
    draw();
    if (rings.length === 0)
      lab.study({ chase: ["chase", puzzle], table: ["chase_table", lab.solved] }, advise);
  }

  function draw() {
    board.update({ puzzle, marks: setOf(rings) });
    enable(lab.root, { step: rings.length });
  }

  /** @param {{chase: Chase, table: Table}} results */
  function advise({ chase: { rows, left, top }, table }) {
    const row = rows.findIndex((names) => names.length > 0);
    rings = rows[row] ?? top ?? [];
    draw();
    const lookUp = `Only the bottom row is wrong: ${list(left)}. The table says to press ${list(rings)}, then chase again.`;
    lab.write({
      status: isSolved(puzzle)
        ? "Solved!"
        : row < 0
          ? lookUp
          : `Press under each wrong light of row ${row + 1}.`,
      "about-table": aboutTable(table),
    });
    show(lab.root, { table: true, lines: table.lines.length });
    lab.put(
      "table",
      table.lines.map(([bottom, upper]) => {
        const cells = [bottom, upper].map((names) => element("td", {}, names.join(" ")));
        return element(
          "tr",
          { "aria-current": String(row < 0 && sameSet(bottom, left)) },
          ...cells,
        );
      }),
    );
  }

  function deal() {
    [puzzle, rings] = [lab.solved, []];
    press(lab.someOf());
  }

  onActions(lab.root, { step: () => press(rings), deal });
  deal();
  fillFigures(lab);
}

/** @param {Table} table */
function aboutTable({ lines, complete }) {
  if (lines.length === 0) return "One chase finishes every solvable board of this size.";
  if (complete) return "Any other bottom row means that the board is impossible.";
  return "Look only at the last cell on the left of each line. If it is wrong on your board, make that line's presses. Repeated presses cancel.";
}

/** @param {Lab} lab */
function fillFigures(lab) {
  const corners = flipped(CLASSIC, ["A1", "E5"]);
  const shapes = PAIRS.map(([name, pair]) => [name, ["changed_lights", CLASSIC, pair]]);
  lab.study(Object.fromEntries(shapes), (lit) =>
    lab.put(
      "shapes",
      PAIRS.map(([name, pair]) => figure(flipped(CLASSIC, lit[name]), pair, name)),
    ),
  );
  lab.study(
    { mirrored: ["symmetric_solution", corners, "diagonal"], best: ["solve", corners] },
    ({ mirrored, best }) =>
      lab.put("diagonal", [
        figure(corners, mirrored, `Mirrored: ${presses(mirrored.length)}`),
        figure(corners, best.presses, `Shortest: ${presses(best.presses.length)}`),
      ]),
  );
}
