/** @import { Lab } from "../lab.js" */
import { enable, onActions } from "../../dom.js";
import { plural, presses } from "../../model/words.js";
import { figure, sameSet, setOf, sum } from "../lab.js";

export { default as markup } from "./shortening.html";

/** @typedef {{cycle: string[], shared: number, presses: string[]}} Shortcut */

/** @param {Lab} lab */
export function run(lab) {
  /** @type {string[]} */
  let held = [];
  /** @type {string[][]} */
  let listed = [];
  /** @type {Shortcut | undefined} */
  let step;
  const board = lab.board((name) => change(sum(held, [name])));

  /** @param {string[]} next */
  function change(next) {
    [held, step] = [next, undefined];
    const puzzle = lab.after(held);
    board.update({ puzzle, dots: setOf(held) });
    lab.study(
      { steps: ["shorten", puzzle, held], solutions: ["all_solutions", puzzle] },
      (/** @type {{steps: Shortcut[], solutions: string[][] | null}} */ { steps, solutions }) => {
        [step, listed] = [steps[0], solutions ?? []];
        board.update({ puzzle, dots: setOf(held), marks: setOf(step?.cycle ?? []) });
        enable(lab.root, { add: step });
        lab.write({
          status: `You have ${presses(held.length)}. ${advice(step, solutions)}`,
          total: census(solutions),
        });
        const figures = listed.map((set) => figure(puzzle, set, presses(set.length)));
        lab.offer(
          "solutions",
          figures,
          listed.findIndex((set) => sameSet(set, held)),
        );
      },
    );
  }

  onActions(lab.root, {
    add: () => step && change(step.presses),
    random: () => change(lab.someOf()),
    clear: () => change([]),
    solutions: (index) => change(listed[Number(index)]),
  });
  change(lab.cells.filter((_, i) => i % 7 !== 3));
}

/** @param {Shortcut | undefined} step @param {string[][] | null} solutions */
function advice(step, solutions) {
  if (step)
    return `They hold ${step.shared} of the ${step.cycle.length} cells of the ringed cycle, so adding it leaves ${step.presses.length}.`;
  if (!solutions)
    return "None of the basic cycles shortens them, though a sum of several still might.";
  return solutions.length > 1
    ? "They hold at most half of every cycle, so nothing is shorter."
    : "This board has no cycle, so there is nothing to shorten. Try 4×4 or 5×5.";
}

/** @param {string[][] | null} solutions */
const census = (solutions) =>
  solutions
    ? `These lights have ${plural(solutions.length, "solution")}${solutions.length > 1 ? ", shortest first" : ""}.`
    : "These lights have too many solutions to list.";
