/** @import { Count } from "#types" */
/** @import { Lab } from "../lab.js" */
import { onActions, show } from "../../dom.js";
import { blankGrid, cellName, filled, isSolved } from "../../model/puzzle.js";
import { list, number, plural, presses } from "../../model/words.js";
import { CLASSIC, choice, figure, sameSet, setOf, sum } from "../lab.js";

export { default as markup } from "./quiet.html";

/** @typedef {{total: Count, listed: string[][]}} Patterns */

/** @param {Lab} lab */
export function run(lab) {
  const { rows, columns } = lab.shape;
  /** @type {string[]} */
  let pressed = [];
  /** @type {string[][]} */
  let patterns = [];
  const numberOf = (/** @type {string[]} */ set) =>
    patterns.findIndex((each) => sameSet(each, set)) + 1;
  const board = lab.board((name) => add([name]));

  /** @param {string[]} more */
  function add(more) {
    const [first, second] = [numberOf(pressed), numberOf(more)];
    pressed = sum(pressed, more);
    const [puzzle, found] = [lab.after(pressed), numberOf(pressed)];
    const quiet =
      first && second && found
        ? `Pattern ${first} plus pattern ${second} is pattern ${found}.`
        : `A quiet pattern${found ? `: number ${found}` : ""}!`;
    const outcome = isSolved(puzzle)
      ? `No light has changed. ${quiet}`
      : "Some lights have changed.";
    board.update({ puzzle, dots: setOf(pressed) });
    lab.write({
      status: pressed.length ? `${presses(pressed.length)}. ${outcome}` : "No presses yet.",
    });
    lab.put(
      "patterns",
      patterns.map((set, i) =>
        choice(
          figure(filled(lab.solved, 0), set, `${i + 1}: ${presses(set.length)}`),
          "add",
          i,
          found === i + 1,
        ),
      ),
    );
  }

  const diagonals = Array.from({ length: rows }, (_, r) => [
    cellName(r, r),
    cellName(r, columns - 1 - r),
  ]);
  onActions(lab.root, {
    all: () => add(lab.cells),
    diagonals: () => add([...new Set(diagonals.flat())]),
    clear: () => add(pressed),
    add: (index) => add(patterns[Number(index)]),
  });
  show(lab.root, {
    square: rows === columns,
    recipe: lab.plain && rows === columns && [4, 5].includes(rows),
  });
  add([]);
  lab.study(
    {
      own: ["quiet_patterns", lab.solved],
      four: ["quiet_patterns", blankGrid(4, 4)],
      five: ["quiet_patterns", CLASSIC],
    },
    (/** @type {Record<string, Patterns>} */ { own, four, five }) => {
      patterns = own.listed;
      lab.write({
        total: introduction(own),
        four: `${four.total} cycles, of ${list([...new Set(four.listed.map((set) => set.length))], "disjunction")} presses`,
        five: `${five.total}, of ${list(five.listed.map((set) => set.length))} presses`,
      });
      add([]);
    },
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
