// Best scores and the game in hand, kept between visits.
/** @import { Counts } from "#types" */
/** @import { Game } from "./game.js" */
import { checkPuzzle, isObject, isWhole, need, unlessRefused } from "../model/check.js";
import { begin } from "../model/history.js";
import { geometryKey } from "../model/puzzle.js";
import { load, save } from "../shell/storage.js";
import { newGame, position, score } from "./game.js";
import { LEVELS } from "./levels.js";

/** @typedef {{presses: number, helped: boolean}} Best */

const KINDS = ["level", "daily", "free", "shared", "practice"];

/** This visit's scores, for when storage is denied. @type {Record<string, Best>} */
let known = {};

/** @param {Pick<Game, "kind" | "number">} game */
export const scoreKey = ({ kind, number }) => `${kind}-${number}`;

/** @param {Game} game */
export const isScored = ({ kind }) => kind === "level" || kind === "daily";

/** Fewer presses win, and then no help. @param {Best} a @param {Best | undefined} b */
const better = (a, b) =>
  b && (b.presses - a.presses || Number(b.helped) - Number(a.helped)) <= 0 ? b : a;

/** Read afresh every time, as another tab may have added to them. */
export function bestScores() {
  const { best } = load("progress");
  for (const [key, entry] of Object.entries(isObject(best) ? best : {})) {
    if (!isObject(entry) || !isWhole(entry.presses, 0, 1e6)) continue;
    known = {
      ...known,
      [key]: better({ presses: entry.presses, helped: Boolean(entry.helped) }, known[key]),
    };
  }
  return known;
}

/** @param {Game} game */
export function recordWin(game) {
  if (!isScored(game)) return;
  const [key, scores] = [scoreKey(game), bestScores()];
  known = { ...scores, [key]: better({ presses: score(game), helped: game.helped }, scores[key]) };
  save("progress", { best: known });
}

export function firstUnsolved() {
  const scores = bestScores();
  return LEVELS.findIndex((_, i) => !scores[scoreKey({ kind: "level", number: i + 1 })]) + 1 || 1;
}

/** @param {Game} game @param {boolean} notes */
export function saveGame(game, notes) {
  const { kind, number, start, par, unproven, helped } = game;
  save("game", { kind, number, start, par, unproven, helped, ...position(game), notes });
}

/** @returns {{game: Game | undefined, notes: boolean}} */
export function loadGame() {
  const record = load("game");
  return { game: unlessRefused(() => checkGame(record)), notes: record.notes === true };
}

/** @param {Record<string, any>} record @returns {Game} */
function checkGame(record) {
  const { kind, number, par } = record;
  const [start, puzzle] = [checkPuzzle(record.start), checkPuzzle(record.puzzle)];
  need(KINDS.includes(kind) && isWhole(number, 0, 1e6), "Unknown kind of game.");
  need(kind !== "level" || LEVELS[number - 1], "Unknown level.");
  need(geometryKey(start) === geometryKey(puzzle), "The position is of another puzzle.");
  need(isObject(record.net), "No presses.");
  /** @type {Counts} */
  const net = record.net;
  need(
    Object.values(net).every((count) => isWhole(count, 1, start.states - 1)),
    "Bad presses.",
  );
  return {
    ...newGame(kind, start, isWhole(par, 0, 1e6) ? par : undefined, number),
    unproven: record.unproven === true,
    helped: record.helped === true,
    history: begin({ puzzle, net }),
  };
}
