// The levels, numbered from 1 across all packs.
import data from "build:levels";
import { addBuiltIn } from "../engine/effects.js";
import { complete } from "../model/puzzle.js";

addBuiltIn(data.wired);

export const PACKS = data.packs;

export const LEVELS = PACKS.flatMap((pack) =>
  pack.levels.map(({ board, par }) => ({ pack, par, puzzle: complete({ ...pack.fields, board }) })),
);

/** @type {Record<number, {before: string, after?: string}>} */
export const TIPS = {
  1: {
    before: "Turn every light off. Tap the middle one.",
    after: "A tap flips a light and the ones beside it.",
  },
  2: { before: "At an edge, part of the plus falls off the board." },
  3: { before: "Two presses now. To take one back, tap it again." },
  4: {
    before: "Where two pluses overlap, a light flips twice.",
    after: "The order never matters, only which cells you press.",
  },
  6: { before: "You can press a dark cell too." },
  7: { before: "A right press can light more cells. Help notes show when you are closer." },
};
