/** @import { Count } from "#types" */
/** @import { Lab } from "../lab.js" */
import { onActions, show } from "../../dom.js";
import { blankGrid, cellName, filled, isSolved } from "../../model/puzzle.js";
import { list, number, plural, presses } from "../../model/words.js";
import { CLASSIC, figure, sameSet, setOf, sum } from "../lab.js";

export { default as markup } from "./quiet.html";

/** @typedef {{total: Count, listed: string[][]}} Patterns */

/** @param {Lab} lab */
export function run(lab) {
  const { rows, columns } = lab.shape;
  const dark = filled(lab.solved, 0);
  /** @type {string[]} */
  let pressed = [];
  /** @type {string[][]} */
  let patterns = [];
  const numberOf = (/** @type {string[]} */ set) =>
    patterns.findIndex((each) => sameSet(each, set)) + 1;
  const board = lab.board((name) => add([name]));

  /** @param {string[]} more */
  function add(more) {
    const added = [numberOf(pressed), numberOf(more)];
    pressed = sum(pressed, more);
    const puzzle = lab.after(pressed);
    const outcome = isSolved(puzzle)
      ? discovery(added, numberOf(pressed))
      : "Some lights have changed.";
    const figures = patterns.map((set, i) => figure(dark, set, `${i + 1}: ${presses(set.length)}`));
    board.update({ puzzle, dots: setOf(pressed) });
    lab.write({
      status: pressed.length ? `${presses(pressed.length)}. ${outcome}` : "No presses yet.",
    });
    lab.offer("patterns", figures, numberOf(pressed) - 1);
  }

  onActions(lab.root, {
    all: () => add(lab.cells),
    diagonals: () => add(diagonals(rows)),
    clear: () => add(pressed),
    patterns: (index) => add(patterns[Number(index)]),
  });
  show(lab.root, { square: rows === columns, recipe: lab.isPlainSquare(4, 5) });
  add([]);
  lab.study({ own: ["quiet_patterns", lab.solved] }, ({ own }) => {
    patterns = own.listed;
    lab.write({ total: introduction(own) });
    add([]);
  });
  fillFigures(lab);
}

/** Each cell of either diagonal, once. @param {number} side */
function diagonals(side) {
  const pairs = Array.from({ length: side }, (_, r) => [cellName(r, r), cellName(r, side - 1 - r)]);
  return [...new Set(pairs.flat())];
}

/**
 * Patterns are numbered from 1, and 0 is a set that is not listed.
 * @param {number[]} added @param {number} found
 */
function discovery([first, second], found) {
  const news =
    first && second && found
      ? `Pattern ${first} plus pattern ${second} is pattern ${found}.`
      : `A quiet pattern${found ? `: number ${found}` : ""}!`;
  return `No light has changed. ${news}`;
}

/** @param {Lab} lab */
function fillFigures(lab) {
  const lengths = (/** @type {Patterns} */ { listed }) => listed.map((set) => set.length);
  lab.study(
    { four: ["quiet_patterns", blankGrid(4, 4)], five: ["quiet_patterns", CLASSIC] },
    ({ four, five }) =>
      lab.write({
        four: `${four.total} cycles, of ${list([...new Set(lengths(four))], "disjunction")} presses`,
        five: `${five.total}, of ${list(lengths(five))} presses`,
      }),
  );
}

/** @param {Patterns} patterns */
function introduction({ total, listed }) {
  if (total === 0)
    return "This board has no quiet pattern, so the search is hopeless here. Try 4×4 or 5×5.";
  const count =
    total === listed.length
      ? plural(listed.length, "quiet pattern")
      : `${number(total)} quiet patterns, all sums of these ${listed.length}`;
  return `This board has ${count}. Tap one to press it${total === 1 ? "" : ", then another to add the two"}.`;
}
