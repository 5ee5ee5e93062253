/** @import { Count, GridPuzzle } from "#types" */
/** @import { Lab } from "../lab.js" */
import { element, part, show } from "../../dom.js";
import { fragmentOf, puzzleFields } from "../../model/link.js";
import { blankGrid } from "../../model/puzzle.js";
import { list, number, presses } from "../../model/words.js";
import { CLASSIC, setOf, sum } from "../lab.js";

export { default as markup } from "./hardest.html";

/** @typedef {{bound: number, by_presses?: Count[], hardest?: GridPuzzle}} Analysis */

/** @param {Lab} lab */
export function run(lab) {
  /** @type {string[]} */
  let pressed = [];
  const board = lab.board((name) => change(sum(pressed, [name])));

  /** @param {string[]} next */
  function change(next) {
    pressed = next;
    const puzzle = lab.after(pressed);
    board.update({ puzzle, dots: setOf(pressed) });
    lab.study({ answer: ["solve", puzzle] }, ({ answer }) => {
      const par = `${answer.status === "shortest" ? "" : "at most "}${answer.presses.length}`;
      lab.write({ status: `After ${presses(pressed.length)}, the par is ${par}.` });
    });
  }

  part(lab.root, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    const guess = part(lab.root, "guess", HTMLInputElement).value.trim();
    if (!/^\d*$/.test(guess))
      return lab.write({ verdict: "A guess is a whole number, such as 10." });
    lab.write({ verdict: "Counting…" });
    lab.study({ own: ["analyze", lab.solved] }, ({ own }) => reveal(lab, own, guess));
  });
  change([]);
  fillFigures(lab);
}

/** @param {Lab} lab @param {Analysis} analysis @param {string} guess */
function reveal(lab, { bound, by_presses: counts, hardest }, guess) {
  show(lab.root, { exact: counts });
  if (!counts || !hardest) {
    return lab.write({
      verdict: `An exact count is out of reach here. This is only a bound: no par is more than ${bound}.`,
    });
  }
  const judged = !guess
    ? ""
    : Number(guess) === bound
      ? "Exactly right. "
      : `Too ${Number(guess) > bound ? "high" : "low"}. `;
  lab.write({ verdict: `${judged}The highest par is ${bound}.` });
  part(lab.root, "play").setAttribute(
    "href",
    fragmentOf({ view: "play", ...puzzleFields(hardest) }),
  );
  const most = Math.max(...counts.map(Number));
  const rows = counts.map((count, par) => {
    const bar = element("span", { class: "bar" });
    bar.style.setProperty("--share", String(Number(count) / most));
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, String(par)),
      element("td", {}, bar, number(count)),
    );
  });
  lab.put("chart", rows);
}

/** @param {Lab} lab */
function fillFigures(lab) {
  const bounds = (/** @type {number[][]} */ pairs) =>
    list(pairs.map(([length, bound]) => `a cycle of ${length} limits par to ${bound}`));
  const small = blankGrid(4, 4);
  lab.study(
    {
      four: ["analyze", small],
      five: ["analyze", CLASSIC],
      fourBounds: ["cycle_bounds", small],
      fiveBounds: ["cycle_bounds", CLASSIC],
      ownBounds: ["cycle_bounds", lab.solved],
    },
    ({ four, five, fourBounds, fiveBounds, ownBounds }) => {
      const own = ownBounds.length
        ? `On your board, ${bounds(ownBounds.slice(-1))}.`
        : "Your board has no cycle, so its hardest board needs every cell.";
      lab.write({
        "four-bounds": bounds(fourBounds),
        "five-bounds": bounds(fiveBounds),
        "own-bounds": lab.isPlainSquare(4, 5) ? "" : own,
        "four-worst": four.bound,
        "five-worst": five.bound,
        "four-counts": list(four.by_presses),
        "five-seven": number(five.by_presses[7]),
        "five-hardest": number(five.by_presses.at(-1)),
      });
    },
  );
  lab.study({ large: ["analyze", blankGrid(17, 17)] }, ({ large }) =>
    lab.write({ seventeen: large.bound }),
  );
}
