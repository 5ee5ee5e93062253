/** @import { Lab } from "../lab.js" */
import { enable, onActions, show } from "../../dom.js";
import { plural } from "../../model/words.js";
import { setOf, sum } from "../lab.js";

export { default as markup } from "./every-cell.html";

/** @param {Lab} lab */
export function run(lab) {
  /** @type {string[]} */
  let guess = [];
  let revealed = false;
  /** @type {string[] | undefined} */
  let changed;
  const board = lab.board((name) => draw(sum(guess, [name]), false));

  /** @param {string[]} next @param {boolean} reveal */
  function draw(next, reveal) {
    [guess, revealed] = [next, reveal];
    board.update({
      puzzle: lab.after(revealed ? lab.cells : []),
      outline: setOf(guess),
      outlined: "predicted to change",
    });
    enable(lab.root, { reveal: !revealed });
    lab.write({
      status: revealed && changed ? result(changed, guess, lab.cells.length) : prediction(guess),
    });
  }

  onActions(lab.root, { reveal: () => draw(guess, true), clear: () => draw([], false) });
  show(lab.root, { other: !lab.plain || Math.min(lab.shape.rows, lab.shape.columns) < 2 });
  draw([], false);
  lab.study({ lights: ["changed_lights", lab.solved, lab.cells] }, ({ lights }) => {
    changed = lights;
    draw(guess, revealed);
  });
}

/** @param {string[]} guess */
const prediction = (guess) =>
  guess.length
    ? `You predict that ${plural(guess.length, "cell")} will change.`
    : "Tap a cell to outline it.";

/** @param {string[]} changed @param {string[]} guess @param {number} cells */
function result(changed, guess, cells) {
  const right = cells - sum(changed, guess).length;
  return `${plural(changed.length, "cell")} changed. You were right about ${right} of ${cells}.`;
}
