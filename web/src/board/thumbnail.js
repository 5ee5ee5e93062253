// A small, inert picture of a board, for buttons and lists.
/** @import { Puzzle } from "#types" */
import { knownEffects } from "../engine/effects.js";
import { lightsOf, press, shapeOf } from "../model/puzzle.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {Puzzle} puzzle @param {string} [button] shown as just pressed */
export function thumbnail(puzzle, button) {
  const shown = button ? press(puzzle, knownEffects(puzzle) ?? {}, [button]) : puzzle;
  const { rows, columns, names, lights } = shapeOf(shown);
  const values = new Map(lightsOf(shown).map((value, i) => [lights[i], value]));
  const side = Math.max(rows, columns) * 10;
  const svg = document.createElementNS(SVG, "svg");
  const margin = side * 0.08;
  const corner = [columns, rows].map((count) => (count * 10 - side) / 2 - margin);
  svg.setAttribute("viewBox", `${corner.join(" ")} ${side + 2 * margin} ${side + 2 * margin}`);
  svg.setAttribute("class", "thumbnail");
  svg.setAttribute("aria-hidden", "true");
  for (const lit of [false, true]) {
    const squares = names.map((name, i) => {
      const drawn = values.has(name) && Boolean(values.get(name)) === lit;
      return drawn
        ? `M${(i % columns) * 10 + 2.5} ${Math.floor(i / columns) * 10 + 2.5}h5v5h-5z`
        : "";
    });
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", squares.join(""));
    path.setAttribute("class", lit ? "lit" : "dark");
  }
  return svg;
}
