// What the Play view says.
/** @import { Game } from "./game.js" */
/** @import { State } from "./session.js" */
import { isGrid, netCounts } from "../model/puzzle.js";
import { presses, summary } from "../model/words.js";
import { dateName, position, score } from "./game.js";
import { LEVELS, PACKS, TIPS } from "./levels.js";

const KIND_NAMES = { daily: "Daily", free: "Free play", shared: "Shared", practice: "Practice" };

/** @param {Game} game */
export function title({ kind, number, start }) {
  if (kind === "level") return { title: `Level ${number}`, subtitle: LEVELS[number - 1].pack.name };
  return {
    title: KIND_NAMES[kind],
    subtitle: kind === "daily" ? dateName(number) : summary(start),
  };
}

/** @param {Game} game */
export function parName({ kind, par, unproven, impossible }) {
  if (kind === "practice" || impossible) return "no par";
  return par === undefined ? "par …" : `par ${unproven ? "≤ " : ""}${par}`;
}

/** The line under the board. @param {State} state */
export function note({ game, notes, showing, advice, trend }) {
  if (game.impossible) return "No presses can solve this board. Open it in Solve to see why.";
  if (!(notes || showing)) return tip(game);
  if (!advice)
    return score(game) === 0 && game.par && !showing
      ? distance(game.par, !game.unproven)
      : "Counting…";
  if (advice.proof) return "No presses can solve this board.";
  if (advice.presses.length === 0) return "The board is at its goal.";
  const far = distance(advice.presses.length, advice.status === "shortest");
  if (showing === "hint")
    return `Press the ringed ${isGrid(game.start) ? "cell" : "button"} (${hint(advice.presses, game)}). ${notes ? far : ""}`;
  if (showing === "solution") return `Press every ring, in any order. ${far}`;
  if (trend === undefined) return far;
  return `${trend < 0 ? "↓ Closer" : trend > 0 ? "↑ Further" : "No closer"}. ${far}`;
}

/** @param {number} count @param {boolean} proven */
const distance = (count, proven) => `You can win in ${proven ? "" : "at most "}${presses(count)}.`;

/**
 * One press of a shortest solution: a wrong press to take back, if it holds one.
 * @param {string[]} solution @param {Game} game
 */
export const hint = (solution, game) =>
  solution.find((name) => position(game).net[name]) ?? solution[0];

/** @param {Game} game */
function tip({ kind, number, start }) {
  if (kind === "level") return TIPS[number]?.before ?? LEVELS[number - 1].pack.about;
  const rules = isGrid(start) ? Object.values(start.wiring ?? {}) : [];
  const other = rules.find((rule) => typeof rule === "string");
  const purple = other ? ` Purple lights follow the ${other} rule.` : "";
  if (kind === "practice") return `Try any press and see what it does.${purple}`;
  return `${task(start)}${purple}`;
}

/** @param {Game["start"]} puzzle */
function task({ goal, states }) {
  if (Array.isArray(goal)) return "Match the small picture.";
  if (goal === "same") return "Make all the lights the same.";
  return states > 2
    ? `Make every light ${goal === "on" ? states - 1 : 0}.`
    : `Turn every light ${goal}.`;
}

/** @param {State} state */
export function result({ game, shortcut }) {
  const { kind, number, par, helped, unproven, start } = game;
  const over = par === undefined ? undefined : score(game) - par;
  const perfect = over === 0 && !unproven;
  const against =
    over === undefined
      ? ""
      : over > 0
        ? `, ${over} over par`
        : perfect
          ? ", right on par"
          : ", the best known";
  const last = kind === "level" && LEVELS[number]?.pack !== LEVELS[number - 1].pack;
  const ending =
    number === LEVELS.length
      ? "That was the last level."
      : `That ends ${last && LEVELS[number - 1].pack === PACKS[0] ? "the campaign" : "this pack"}.`;
  const cells = shortcut && Object.keys(netCounts(shortcut, start.states)).length;
  return {
    cheer: perfect && !helped ? "Perfect!" : "Solved!",
    outcome: `${presses(score(game))}${against}, ${helped ? "with" : "without"} help.`,
    remark: cells
      ? `A shortcut: pressing the ${cells} rings changes no light, and leaves fewer dots.`
      : last
        ? ending
        : (kind === "level" && TIPS[number]?.after) || "",
  };
}
