// A game in hand, as plain values. Nothing here touches the page.
/** @import { Counts, Effects, Puzzle } from "#types" */
/** @import { History } from "../model/history.js" */
import { begin, present, push } from "../model/history.js";
import { expand, isSolved, netCounts, press, total } from "../model/puzzle.js";
import { LEVELS } from "./levels.js";

/**
 * A solution is a set, so a position keeps the net presses and not their order.
 * @typedef {{puzzle: Puzzle, net: Counts}} Position
 *
 * @typedef {object} Game
 * @property {"level" | "daily" | "free" | "shared" | "practice"} kind
 * @property {number} number the level, or the day since 1970
 * @property {Puzzle} start
 * @property {number} [par] unknown until Python has solved a shared puzzle
 * @property {boolean} [unproven] whether `par` is only the best that was found
 * @property {boolean} [impossible]
 * @property {boolean} helped
 * @property {History<Position>} history
 */

/**
 * A board that starts at its goal is for practice.
 * @param {Game["kind"]} kind @param {Puzzle} start @param {number} [par] @returns {Game}
 */
export const newGame = (kind, start, par, number = 0) => ({
  kind: isSolved(start) ? "practice" : kind,
  number,
  start,
  par,
  helped: false,
  history: begin({ puzzle: start, net: {} }),
});

/** @param {number} number */
export const levelGame = (number) =>
  newGame("level", LEVELS[number - 1].puzzle, LEVELS[number - 1].par, number);

/** @param {Game} game */
export const position = (game) => present(game.history);

/** @param {Game} game */
export const score = (game) => total(position(game).net);

/** @param {Game} game */
export const isWon = (game) => game.kind !== "practice" && isSolved(position(game).puzzle);

/** @param {Game} game @param {Effects} effects @param {string} button @returns {Game} */
export function pressed(game, effects, button) {
  const { puzzle, net } = position(game);
  const next = {
    puzzle: press(puzzle, effects, [button]),
    net: netCounts([...expand(net), button], puzzle.states),
  };
  return { ...game, history: push(game.history, next) };
}

/** A step like any other, so it can be undone. @param {Game} game @returns {Game} */
export const restarted = (game) => ({
  ...game,
  history: push(game.history, { puzzle: game.start, net: {} }),
});

const DAY_MS = 86_400_000;

/** The visitor's own date, as days since 1970. */
export function today(now = new Date()) {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** @param {number} day */
export const dateName = (day) =>
  new Date(day * DAY_MS).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
