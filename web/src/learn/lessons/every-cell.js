/** @import { Lab } from "../lab.js" */
import { enable, onActions, show } from "../../dom.js";
import { plural } from "../../model/words.js";
import { setOf, sum } from "../lab.js";

export { default as markup } from "./every-cell.html";

/** @param {Lab} lab */
export function run(lab) {
  /** @type {string[]} */
  let guess = [];
  const board = lab.board((name) => draw(sum(guess, [name]), false));

  /** @param {string[]} next @param {boolean} revealed */
  function draw(next, revealed) {
    guess = next;
    board.update({
      puzzle: lab.after(revealed ? lab.cells : []),
      outline: setOf(guess),
      outlined: "predicted to change",
    });
    enable(lab.root, { reveal: !revealed });
    lab.write({
      status: guess.length
        ? `You predict that ${plural(guess.length, "cell")} will change.`
        : "Tap a cell to outline it.",
    });
    lab.study({ changed: ["changed_lights", lab.solved, lab.cells] }, ({ changed }) => {
      const right = lab.cells.length - sum(changed, guess).length;
      if (revealed)
        lab.write({
          status: `${plural(changed.length, "cell")} changed. You were right about ${right} of ${lab.cells.length}.`,
        });
    });
  }

  onActions(lab.root, { reveal: () => draw(guess, true), clear: () => draw([], false) });
  show(lab.root, { other: !lab.plain || Math.min(lab.shape.rows, lab.shape.columns) < 2 });
  draw([], false);
}
