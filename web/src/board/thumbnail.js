// A small, inert picture of a board, for buttons and lists.
/** @import { Puzzle } from "#types" */
import { knownEffects } from "../engine/effects.js";
import { isPurple, lightsOf, press, shapeOf } from "../model/puzzle.js";

const SVG = "http://www.w3.org/2000/svg";
const SQUARE = "m2.5 2.5h5v5h-5z";
// Two corners are cut, as on the board.
const PURPLE = "m5 2.5h2.5v2.5l-2.5 2.5h-2.5v-2.5z";
const RING = "m2.7 5a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0";

/** @param {Puzzle} puzzle @param {{presses?: string[], rings?: string[]}} [options] */
export function thumbnail(puzzle, { presses, rings = [] } = {}) {
  const shown = presses ? press(puzzle, knownEffects(puzzle) ?? {}, presses) : puzzle;
  const { rows, columns, names, lights } = shapeOf(shown);
  const values = new Map(lightsOf(shown).map((value, i) => [lights[i], value]));
  const side = Math.max(rows, columns) * 10;
  const svg = document.createElementNS(SVG, "svg");
  const margin = side * 0.08;
  const corner = [columns, rows].map((count) => (count * 10 - side) / 2 - margin);
  svg.setAttribute("viewBox", `${corner.join(" ")} ${side + 2 * margin} ${side + 2 * margin}`);
  svg.setAttribute("class", "thumbnail");
  svg.setAttribute("aria-hidden", "true");
  const ringed = new Set(rings);
  /** One path for each style keeps a large board to a few nodes. @type {Map<string, string>} */
  const paths = new Map();
  for (const [i, name] of names.entries()) {
    if (!values.has(name)) continue;
    const state = values.get(name) ? "lit" : "dark";
    const draw = (/** @type {string} */ style, /** @type {string} */ outline) => {
      const start = `M${(i % columns) * 10} ${Math.floor(i / columns) * 10}`;
      paths.set(style, (paths.get(style) ?? "") + start + outline);
    };
    if (isPurple(shown, name)) draw(`${state} purple`, PURPLE);
    else draw(state, SQUARE);
    if (ringed.has(name)) draw(`${state} ring`, RING);
  }
  // Sorted, each state's rings come after its cells, and so lie on top.
  for (const [style, steps] of [...paths].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", steps);
    path.setAttribute("class", style);
  }
  return svg;
}
