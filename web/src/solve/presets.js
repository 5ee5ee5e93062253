// Which preset a puzzle is, if any.
/** @import { Position } from "#model" */
/** @import { Preset } from "#wire" */
import site from "build:site";
import { decode } from "../model/codec.js";

/** Separate buttons are the visitor's to wire, so only their number counts. @param {Position} puzzle */
const kindKey = ({ states, goal, layout: { key, keys, lights, panel, buttons } }) =>
  `${states} ${goal} ${keys ? [lights.length, panel.width, buttons.size] : key}`;

const KINDS = new Map(
  site.wired.flatMap(({ puzzle, preset }) => (preset ? [[kindKey(decode(puzzle)), preset]] : [])),
);

/** @param {string | undefined} id */
export const presetNamed = (id) => site.presets.find((preset) => preset.id === id);

/** @param {Position} puzzle */
export const presetOf = (puzzle) => presetNamed(KINDS.get(kindKey(puzzle)));

/** @param {Preset} preset @param {number[]} chosen an option's place, for each of its choices */
export function variant({ puzzle, choices = [] }, chosen) {
  const fields = choices.map((options, group) => Object.values(options)[chosen[group]]);
  return decode(Object.assign({}, puzzle, ...fields));
}

/** The options that make a preset this puzzle. @param {Preset} preset @param {Position} puzzle */
export function chosenIn(preset, puzzle) {
  const every = (preset.choices ?? []).reduce(
    (starts, options) =>
      starts.flatMap((start) => Object.keys(options).map((_, i) => [...start, i])),
    /** @type {number[][]} */ ([[]]),
  );
  return every.find((chosen) => kindKey(variant(preset, chosen)) === kindKey(puzzle)) ?? every[0];
}
