// Which preset a puzzle is, if any.
/** @import { Position } from "#model" */
/** @import { Preset } from "#wire" */
import site from "build:site";
import { translated } from "../messages/t.js";
import { decode } from "../model/codec.js";

/** Separate buttons are the visitor's to wire, so only their number counts. @param {Position} puzzle */
function kindKey({ states, goal, layout: { key, keys, lights, panel, buttons, plan } }) {
  if (plan.look === "pins") return plan.look;
  const order = plan.only?.replace("-unlit", "") ?? plan.stops;
  const wiring = keys && !keys.around ? [lights.length, panel.width, buttons.size] : key;
  return [states, goal, plan.look, plan.way, order, wiring].join(" ");
}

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

/** Without case, accents or marks, so that "honkai star" and "5x5" find theirs. @param {string} text */
const folded = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replaceAll("×", "x")
    .replace(/[^\p{L}\p{N}\s]/gu, "");

/** Those that have every word in their name, description or games. @param {string} query */
export function presetsFor(query) {
  const words = folded(query).split(/\s+/);
  return site.presets.filter(({ name, about, games = "" }) => {
    const known = folded([name, translated(name), translated(about), games].join(" "));
    return words.every((word) => known.includes(word));
  });
}
