/** @import { Lab } from "../lab.js" */
import { onActions, onChanges, part, setFields, show } from "../../dom.js";
import { filled, isSolved } from "../../model/puzzle.js";
import { list, presses } from "../../model/words.js";
import { CLASSIC, figure, flipped, setOf, sum } from "../lab.js";

export { default as markup } from "./symmetry.html";

/** @type {Record<string, string>} */
const NAMES = {
  "left-right": "left-right mirror",
  "top-bottom": "top-bottom mirror",
  diagonal: "diagonal mirror from A1",
  antidiagonal: "other diagonal mirror",
  "half-turn": "half turn",
  "quarter-turn": "quarter turn",
};

const LOPSIDED = ["A4", "C4", "E4", "A5", "C5", "E5"];

/** @param {Lab} lab */
export function run(lab) {
  show(lab.root, { classic: lab.isPlainSquare(5) });
  lab.study({ available: ["symmetries", lab.solved] }, ({ available }) => {
    if (available.length === 0)
      return lab.write({ status: "A single cell has nothing to mirror. Choose a larger board." });
    part(lab.root, "symmetry").append(
      ...available.map((/** @type {string} */ name) => new Option(NAMES[name], name)),
    );
    const calls = available.map((/** @type {string} */ name) => [
      name,
      ["orbits", lab.solved, name],
    ]);
    lab.study(Object.fromEntries(calls), (orbits) => play(lab, orbits));
  });
  fillFigures(lab);
}

/**
 * @param {Lab} lab
 * @param {Record<string, string[][]>} orbits the cells and their images, for each symmetry
 */
function play(lab, orbits) {
  const state = {
    start: lab.solved,
    pressed: /** @type {string[]} */ ([]),
    symmetry: Object.keys(orbits)[0],
    together: true,
  };
  const board = lab.board((name) => {
    const images = orbits[state.symmetry].find((orbit) => orbit.includes(name)) ?? [];
    change({ pressed: sum(state.pressed, state.together ? images : [name]) });
  });

  /** @param {Partial<typeof state>} changes */
  function change(changes) {
    const { start, pressed, symmetry, together } = Object.assign(state, changes);
    const [puzzle, dark] = [lab.after(pressed, start), filled(start, 0)];
    board.update({ puzzle, dots: setOf(pressed) });
    setFields(lab.root, { symmetry, together });
    lab.study(
      {
        found: ["symmetries", puzzle],
        split: ["split_presses", puzzle, pressed, symmetry],
        solution: ["symmetric_solution", puzzle, symmetry],
      },
      ({ found, split, solution }) => {
        const has = found.length
          ? `Symmetries of these lights: ${list(found.map((/** @type {string} */ name) => NAMES[name]))}.`
          : "The lights have no symmetry.";
        const outlook = `${solution ? "There is a" : "There is no"} solution with the ${NAMES[symmetry]}.`;
        lab.write({ status: isSolved(puzzle) ? "The board is at its goal." : `${has} ${outlook}` });
        lab.put("split", [
          figure(dark, split.symmetric, `Symmetric part:\u00a0${split.symmetric.length}`),
          figure(dark, split.rest, `One-sided rest:\u00a0${split.rest.length}`),
          ...(solution?.length ? [figure(puzzle, solution, "A symmetric solution")] : []),
        ]);
      },
    );
  }

  onChanges(lab.root, {
    symmetry: (symmetry) => change({ symmetry }),
    together: (on) => change({ together: Boolean(on) }),
  });
  onActions(lab.root, {
    deal: () => change({ start: lab.after(lab.someOf(orbits[state.symmetry])), pressed: [] }),
    awkward: () => change({ start: lab.after(LOPSIDED), pressed: [], symmetry: "top-bottom" }),
    clear: () => change({ start: lab.solved, pressed: [] }),
  });
  change({});
}

/** @param {Lab} lab */
function fillFigures(lab) {
  const [two, four] = [
    ["A1", "E5"],
    ["A1", "E1", "A5", "E5"],
  ].map((lit) => flipped(CLASSIC, lit));
  const equation = (
    /** @type {typeof CLASSIC} */ board,
    /** @type {string[]} */ a,
    /** @type {string[]} */ b,
  ) => [
    figure(board, a, `A solution of ${a.length}`),
    figure(board, b, "Its mirror image"),
    figure(CLASSIC, sum(a, b), `Their sum: a cycle of ${sum(a, b).length}`),
  ];
  lab.study(
    {
      lit: ["changed_lights", CLASSIC, LOPSIDED],
      mirrored: ["image", CLASSIC, LOPSIDED, "top-bottom"],
      first: ["solve", two],
      second: ["solve", four],
    },
    ({ lit, mirrored, first, second }) => {
      lab.put("lopsided", equation(flipped(CLASSIC, lit), LOPSIDED, mirrored));
      lab.put(
        "endgames",
        [first, second].map((answer) =>
          figure(answer.puzzle, answer.presses, presses(answer.presses.length)),
        ),
      );
      lab.study({ other: ["image", CLASSIC, first.presses, "diagonal"] }, ({ other }) =>
        lab.put("halves", equation(two, first.presses, other)),
      );
    },
  );
}
