/** @import { Lab } from "../lab.js" */
import { element, enable, onActions, part } from "../../dom.js";
import { number, presses } from "../../model/words.js";
import { setOf, sum } from "../lab.js";

export { default as markup } from "./order.html";

const LONGEST = 500;

/** @param {Lab} lab */
export function run(lab) {
  /** @type {string[]} */
  let sequence = [];
  const field = part(lab.root, "sequence", HTMLInputElement);
  const board = lab.board((name) => change([...sequence, name]));

  /** @param {string[]} next */
  function change(next, lead = "", typed = false) {
    sequence = next;
    if (!typed) field.value = sequence.join(" ");
    const pair = firstPair(sequence);
    board.update({ puzzle: lab.after(sequence), dots: setOf(sum(sequence)) });
    lab.put(
      "presses",
      sequence.map((name, i) => element(pair.includes(i) ? "mark" : "span", {}, `${name} `)),
    );
    enable(lab.root, { shuffle: sequence.length > 1, cancel: pair.length, clear: sequence.length });
    lab.study({ set: ["reduce_presses", lab.solved, sequence] }, ({ set }) => {
      const reduced = pair.length
        ? `${presses(sequence.length)} do the same as ${set.length}: ${set.join(" ") || "none at all"}.`
        : `No pair is left: this is a set of ${presses(set.length)}.`;
      lab.write({ status: sequence.length ? lead + reduced : "No presses yet." });
    });
  }

  field.addEventListener("input", () => {
    const names = field.value.toUpperCase().match(/[A-Z]+\d*|[^\s,;]+/g) ?? [];
    const stray = names.find((name) => !lab.cells.includes(name));
    if (stray) lab.write({ status: `“${stray.slice(0, 12)}” is not a cell of this board.` });
    else if (names.length > LONGEST)
      lab.write({ status: `A sequence can have at most ${LONGEST} presses.` });
    else change(names, "", true);
  });
  onActions(lab.root, {
    shuffle: () => change(shuffled(sequence), "A new order, and the same board. "),
    cancel() {
      const pair = firstPair(sequence);
      const rest = sequence.filter((_, i) => !pair.includes(i));
      change(rest, "The board has not changed. ");
    },
    clear: () => change([]),
  });
  lab.write({ cells: lab.cells.length });
  lab.study({ sets: ["press_sets", lab.solved] }, ({ sets }) =>
    lab.write({ sets: number(sets.sets) }),
  );
  change([]);
}

/** The places of the first cell that is pressed again. @param {string[]} sequence */
function firstPair(sequence) {
  const second = sequence.findIndex((name, i) => sequence.indexOf(name) < i);
  return second < 0 ? [] : [sequence.indexOf(sequence[second]), second];
}

/** @param {string[]} names */
const shuffled = (names) =>
  names
    .map((name) => ({ name, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ name }) => name);
