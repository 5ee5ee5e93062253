// An answer in plain words.
/** @import { Answer, Diagnosis, Puzzle } from "#types" */
/** @import { Entry, State } from "./state.js" */
import { knownEffects } from "../engine/effects.js";
import { unwired } from "../model/edits.js";
import {
  goalLights,
  isSolved,
  lightsOf,
  litCount,
  netCounts,
  press,
  shapeOf,
  total,
} from "../model/puzzle.js";
import { duration, goalName, list, number, presses } from "../model/words.js";
import { remaining } from "./state.js";

const FEW = 16;

/** @param {Puzzle} puzzle @param {State["mode"]} mode */
export function guidance(puzzle, mode) {
  const tap =
    mode === "press"
      ? "A tap now presses as the game does. Choose Set lights to change one at a time."
      : puzzle.states > 2
        ? "Tap a light to move it to its next state."
        : "Tap or drag until the board looks like your game.";
  const wiring = unwired(puzzle).length
    ? "Set the lights that you see. Then tap a numbered button to enter what it does."
    : "";
  return wiring || tap;
}

/** @param {Answer} answer */
export function verdict(answer) {
  const blank = unwired(answer.puzzle);
  const waiting = `${blank.length > 1 ? "Buttons" : "Button"} ${blank.length > FEW ? `${blank.slice(0, FEW).join(", ")} and more` : list(blank)}`;
  if (answer.proof && blank.length) {
    const none = "buttons" in answer.puzzle && blank.length === answer.puzzle.buttons.length;
    const lead = none
      ? "Tap a numbered button to enter what it does."
      : `${waiting} still to enter. Those entered so far cannot reach the goal.`;
    return { headline: "More buttons needed", standing: "", lead };
  }
  if (answer.proof)
    return {
      headline: "Impossible",
      standing: "Proven",
      lead: `No presses take this board to ${goalName(answer.puzzle)}.`,
    };
  const headline = presses(answer.presses.length);
  if (answer.presses.length === 0)
    return {
      headline,
      standing: "",
      lead: `This board already meets the goal: ${goalName(answer.puzzle)}.`,
    };
  const lead = `Press these in your game. Any order works.${ending(answer)}`;
  if (answer.status === "unproven") return { headline, standing: "Not proven shortest", lead };
  if (!blank.length) return { headline, standing: "Shortest", lead };
  return {
    headline,
    standing: "Shortest so far",
    lead: `${lead} ${waiting}, not entered yet, may give a shorter way.`,
  };
}

/** With the goal "same", the value that the solver chose. @param {Answer} answer */
function ending({ puzzle, presses }) {
  const effects = puzzle.goal === "same" && knownEffects(puzzle);
  if (!effects) return "";
  const [value] = lightsOf(press(puzzle, effects, presses));
  return ` They all end ${puzzle.states > 2 ? `on ${value}` : value ? "on" : "off"}.`;
}

/** Why the answer can be trusted. @param {Answer} answer */
export function reason(answer) {
  if (answer.proof) return answer.puzzle.states === 2 ? parityProof(answer) : weightedProof(answer);
  const { method, lengths, within_reach } = answer;
  const solutions = number(answer.solutions);
  if (!method) {
    const outlook = within_reach
      ? "A longer search can settle it."
      : "A full search is out of reach.";
    return `These presses work, but there are ${solutions} solutions and a shorter one may exist. ${outlook}`;
  }
  if (answer.solutions === 1) return "It is the only solution.";
  if (method === "depth")
    return `Every smaller set of presses was ruled out, so none of the ${solutions} solutions is shorter.`;
  if (method === "parts")
    return `The presses fall into independent parts, and the best of each rules out every other of the ${solutions} solutions.`;
  const listed = lengths && lengths.length <= FEW ? ` They have ${list(lengths)} presses.` : "";
  return `Every solution was checked: ${solutions} of ${solutions}.${listed}`;
}

/** The proof's weighted sum on a board. @param {Answer} answer @param {number[]} lights */
const weigh = ({ puzzle, proof }, lights) =>
  shapeOf(puzzle).lights.reduce((sum, name, i) => sum + (proof?.[name] ?? 0) * lights[i], 0);

/** @param {Answer} answer */
function parityProof(answer) {
  const { puzzle } = answer;
  const count = Object.keys(answer.proof ?? {}).length;
  if (count === 1) return "No press changes the outlined light, and it differs from the goal.";
  const [lit, wanted] = [weigh(answer, lightsOf(puzzle)), weigh(answer, goalLights(puzzle))];
  const parity = lit % 2 ? "odd" : "even";
  const goal = puzzle.goal === "same" ? `0 or ${count}` : wanted;
  return `Every press flips an even number of the ${count} outlined lights. An ${parity} number of them (${lit}) are lit, so that number stays ${parity} whatever you press. The goal needs ${goal}.`;
}

/** @param {Answer} answer */
function weightedProof(answer) {
  const { puzzle, proof = {} } = answer;
  const { states } = puzzle;
  const [now, wanted] = [lightsOf(puzzle), goalLights(puzzle)].map(
    (lights) => weigh(answer, lights) % states,
  );
  const weights = Object.values(proof).some((weight) => weight > 1)
    ? ", each as many times as its tag says"
    : "";
  return `Add up the outlined lights${weights}, and divide by ${states}. No press changes the remainder. It is ${now} on this board, and the goal needs ${wanted}.`;
}

/** @param {Answer} answer */
export const share = ({ one_in }) =>
  one_in === 1 ? "every board" : `1 in ${number(one_in)} boards`;

/** @param {Diagnosis} diagnosis */
export function suspects({ lights }) {
  if (lights.length === 0)
    return "No single mistyped light explains it. Check the rule, the edges and the goal.";
  if (lights.length === 1)
    return `Check ${lights[0]}, marked “?”. Changing that one light makes the board solvable.`;
  const which =
    lights.length > FEW ? `the ${lights.length} lights marked “?”` : `${list(lights)}, marked “?”`;
  return `A mistyped light? Check ${which}. Changing any one of them makes the board solvable.`;
}

/** Where a replay stands. @param {Entry} entry */
export function position(entry) {
  const { puzzle, answer, steps } = entry;
  const lit = `${litCount(puzzle)} lit`;
  if (isSolved(puzzle)) return `Solved after ${presses(steps.length)} · ${lit}`;
  const left = remaining(entry);
  const planned = netCounts(answer?.presses ?? [], puzzle.states);
  const next = `next ${Object.keys(left)[0]}`;
  const wrong = Object.keys(left).filter((name) => left[name] > (planned[name] ?? 0));
  if (wrong.length)
    return `Press ${list(wrong)} again to take back a wrong press · ${total(left)} to go · ${lit}`;
  return `Step ${total(planned) - total(left)} of ${total(planned)} · ${lit} · ${next}`;
}

/** @param {NonNullable<State["search"]>} search @param {Answer} best */
export function outlook({ done = 0, secondsLeft }, best) {
  const time = secondsLeft === undefined ? "" : ` · about ${duration(secondsLeft)} left`;
  return `${Math.floor(done * 100)}% searched${time} · best so far ${presses(best.presses.length)}`;
}
