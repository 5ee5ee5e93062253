// A small, inert picture of a board, for buttons and lists.
/** @import { Puzzle } from "#types" */
import { knownEffects } from "../engine/effects.js";
import { lightsOf, press, shapeOf } from "../model/puzzle.js";

const SVG = "http://www.w3.org/2000/svg";
const SQUARE = "m2.5 2.5h5v5h-5z";
const RING = "m2.7 5a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0";
const OUTLINES = { dark: SQUARE, lit: SQUARE, "dark ring": RING, "lit ring": RING };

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
  for (const [style, outline] of Object.entries(OUTLINES)) {
    const drawn = (/** @type {string} */ name) =>
      values.has(name) &&
      Boolean(values.get(name)) === style.startsWith("lit") &&
      (outline === SQUARE || ringed.has(name));
    const steps = names.map((name, i) =>
      drawn(name) ? `M${(i % columns) * 10} ${Math.floor(i / columns) * 10}${outline}` : "",
    );
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", steps.join(""));
    path.setAttribute("class", style);
  }
  return svg;
}
