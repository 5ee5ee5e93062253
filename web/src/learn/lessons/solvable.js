/** @import { Count, GridPuzzle } from "#types" */
/** @import { Lab } from "../lab.js" */
import { onActions, onChanges, part } from "../../dom.js";
import { withCellRule } from "../../model/edits.js";
import { list, number, plural } from "../../model/words.js";
import { CLASSIC, figure, flipped, sameSet, setOf } from "../lab.js";

export { default as markup } from "./solvable.html";

/**
 * @typedef {{lights: string[], differing: number}} Test
 * @typedef {{tests: Test[], singles: string[], cycles: {listed: string[][]},
 *   counts: {sets: Count, solvable: Count, ways: Count}}} Facts
 * @typedef {number | "singles" | undefined} Shown what is outlined: a test, or the single lights
 */

/** @param {Lab} lab */
export function run(lab) {
  const state = {
    puzzle: lab.solved,
    tool: "set",
    shown: /** @type {Shown} */ (undefined),
  };
  const purple = lab.solved.rule === "x" ? "plus" : "x";
  const board = lab.board((name) => {
    const { puzzle, tool } = state;
    if (tool === "set") change({ puzzle: flipped(puzzle, [name]) });
    else
      change({
        puzzle: withCellRule(puzzle, name, puzzle.wiring?.[name] ? undefined : purple),
        shown: undefined,
      });
  });

  /** @param {Partial<typeof state>} changes */
  function change(changes) {
    const { puzzle, shown } = Object.assign(state, changes);
    if (shown === undefined) board.update({ puzzle });
    part(lab.root, "singles").ariaPressed = String(shown === "singles");
    lab.study(
      {
        tests: ["parity_tests", puzzle],
        singles: ["single_lights", puzzle],
        cycles: ["quiet_patterns", puzzle],
        counts: ["press_sets", puzzle],
      },
      (facts) => {
        board.update({ puzzle, ...outlineOf(facts, shown) });
        report(lab, puzzle, facts, shown);
      },
    );
  }

  const toggle = (/** @type {Shown} */ shown) =>
    change({ shown: state.shown === shown ? undefined : shown });
  onChanges(lab.root, { tool: (tool) => change({ tool }) });
  onActions(lab.root, {
    singles: () => toggle("singles"),
    tests: (index) => toggle(Number(index)),
    clear: () => change({ puzzle: lab.solved, shown: undefined }),
  });
  change({ puzzle: flipped(lab.solved, ["A1"]) });
  lab.study({ classic: ["single_lights", CLASSIC] }, ({ classic }) =>
    lab.write({ classic: list(classic) }),
  );
}

/** @param {Facts} facts @param {Shown} shown */
const outlineOf = ({ tests, singles }, shown) =>
  shown === "singles"
    ? { outline: setOf(singles), outlined: "can be changed alone" }
    : { outline: setOf(tests[shown ?? -1]?.lights ?? []), outlined: "in the test" };

/** @param {Lab} lab @param {GridPuzzle} puzzle @param {Facts} facts @param {Shown} shown */
function report(lab, puzzle, { tests, singles, cycles, counts }, shown) {
  const ways = counts.ways === 1 ? "one way" : `${number(counts.ways)} ways`;
  const alone = `${plural(singles.length, "light")} can be changed alone, outlined.`;
  lab.write({
    status: shown === "singles" ? alone : verdict(tests),
    counts: `${number(counts.sets)} sets of presses solve ${number(counts.solvable)} boards, ${ways} each.`,
    "about-tests": about(puzzle, tests, cycles.listed),
  });
  const figures = tests.map(({ lights, differing }) =>
    figure(puzzle, lights, `${differing % 2 ? "✗" : "✓"} ${differing} wrong`),
  );
  lab.offer("tests", figures, typeof shown === "number" ? shown : -1);
}

/** @param {Test[]} tests */
function verdict(tests) {
  const failed = tests.filter(({ differing }) => differing % 2).length;
  if (failed) return `Impossible: it fails ${failed} of the ${plural(tests.length, "test")} below.`;
  return tests.length
    ? "Solvable: it passes every test below."
    : "Solvable, like every board here.";
}

/** @param {GridPuzzle} puzzle @param {Test[]} tests @param {string[][]} cycles */
function about(puzzle, tests, cycles) {
  const hasPurple = Object.keys(puzzle.wiring ?? {}).length > 0;
  if (tests.length === 0)
    return `${hasPurple ? "With these purple lights there is" : "This board has"} no cycle, and so no test to fail.`;
  const same = tests.every(({ lights }) => cycles.some((cycle) => sameSet(cycle, lights)));
  const purple = `With these purple lights, the tests are ${same ? "still" : "not"} the cycles`;
  return `${hasPurple ? purple : "Each test is a cycle"}. Count the wrong lights under the rings. Tap a test to outline it.`;
}
