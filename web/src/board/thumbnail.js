// A small, inert picture of a board, for buttons and lists.
/** @import { Position } from "#model" */
import { tag } from "../model/content.js";
import { spotsOf, times } from "../model/panels.js";
import { lightsOf } from "../model/position.js";

/** The side of a cell, in the units of the outlines below. */
const CELL = 10;
const SQUARE = "m2.5 2.5h5v5h-5z";
// Two corners are cut, as on the board.
const PURPLE = "m5 2.5h2.5v2.5l-2.5 2.5h-2.5v-2.5z";
const RING = "m2.7 5a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0";

/** @param {Position} position @param {string[]} [rings] */
export function thumbnail(position, rings = []) {
  const { layout, states } = position;
  const [lights, ringed] = [lightsOf(position), new Set(rings)];
  /** One path for each style keeps a large board to a few nodes. @type {Record<string, string>[]} */
  const [faces, marks] = [{}, {}];
  for (const { name, x, y, light } of spotsOf(layout.panel)) {
    if (light === undefined) continue;
    const [value, corner] = [lights[light], `M${x * CELL} ${y * CELL}`];
    const face = value ? `lit${value < states - 1 ? ` state-${value}` : ""}` : "dark";
    if (layout.purple[name]) extend(faces, `${face} purple`, corner + PURPLE);
    else extend(faces, face, corner + SQUARE);
    if (ringed.has(name)) extend(marks, `${face} ring`, corner + RING);
    else if (states > 2 && value) extend(marks, "pips", pips(corner, value));
  }
  const paths = Object.entries({ ...faces, ...marks }).map(([style, d]) =>
    tag("path", { class: style, d }),
  );
  const frame = { class: "thumbnail", viewBox: viewBox(layout.panel), "aria-hidden": "true" };
  return tag("svg", frame, paths);
}

/** @param {Record<string, string>} paths @param {string} style @param {string} steps */
function extend(paths, style, steps) {
  paths[style] = (paths[style] ?? "") + steps;
}

/** As on a die, so that states differ by more than colour. @param {string} corner @param {number} count */
function pips(corner, count) {
  const radius = count > 1 ? 1.3 + count / 6 : 0;
  const pip = (/** @type {number} */ i) => {
    const angle = (2 * Math.PI * i) / count + Math.PI / 4;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((c) =>
      (CELL / 2 + radius * c).toFixed(1),
    );
    return `${corner}m${x} ${y}h0`;
  };
  return times(count, pip).join("");
}

/** A square, with the board in its middle. @param {{width: number, height: number}} panel */
function viewBox({ width, height }) {
  const side = Math.max(width, height) * CELL * 1.16;
  return [(width * CELL - side) / 2, (height * CELL - side) / 2, side, side].join(" ");
}
