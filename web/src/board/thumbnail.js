// A small, inert picture of a board, for buttons and lists.
/** @import { Position } from "#model" */
import { tag } from "../model/content.js";
import { spotsOf, times } from "../model/panels.js";
import { lightsOf } from "../model/position.js";
import { SLIDER } from "../model/shapes.js";
import { pathOf } from "./cells.js";

/** The side of a cell, in the units of the outlines below. */
const CELL = 10;
const SQUARE = "m2.5 2.5h5v5h-5z";
// Two corners are cut, as on the board.
const PURPLE = "m5 2.5h2.5v2.5l-2.5 2.5h-2.5v-2.5z";
const FACES = {
  square: SQUARE,
  hex: "m5 1.8l2.8 1.6v3.2l-2.8 1.6l-2.8-1.6v-3.2z",
  "hex-turned": "m1.8 5l1.6-2.8h3.2l1.6 2.8l-1.6 2.8h-3.2z",
  node: "m2 5a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
};
const RING = "m2.7 5a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0";

/** @param {Position} position @param {string[]} [rings] */
export function thumbnail(position, rings = []) {
  const { layout, states } = position;
  const [lights, ringed] = [lightsOf(position), new Set(rings)];
  /** One path for each style keeps a large board to a few nodes. @type {Record<string, string>[]} */
  const [faces, marks] = [{}, {}];
  const { plan, panel } = layout;
  for (const { name, x, y, light, size = 1 } of spotsOf(panel)) {
    if (light === undefined) continue;
    const [value, corner] = [lights[light], `M${x * CELL} ${y * CELL}`];
    if (panel.form === "ring") {
      const radius = (size * CELL) / 2 - 3;
      const middle = `${corner}m${radius + 3} ${radius + 3}`;
      extend(faces, "band", `${middle}m-${radius} 0a${radius} ${radius} 0 1 1 0 .1`);
      extend(marks, "lit bead", `${middle}m${towards(value / states - 0.25, radius)}h0`);
      continue;
    }
    if (panel.form === "slider") {
      extend(faces, "band", `${corner}m0 5h${SLIDER * CELL}`);
      extend(marks, "lit bead", `${corner}m${((value + 0.5) * SLIDER * CELL) / states} 5h0`);
      continue;
    }
    const face = value ? `lit${value < states - 1 ? ` state-${value}` : ""}` : "dark";
    if (layout.purple[name]) extend(faces, `${face} purple`, corner + PURPLE);
    else extend(faces, face, corner + FACES[panel.form]);
    if (ringed.has(name)) extend(marks, `${face} ring`, corner + RING);
    else if (plan.look === "arrow") extend(marks, `${face} ring`, arrow(corner, value / states));
    else if (states > 2 && value) extend(marks, "pips", pips(corner, value));
  }
  const wires = pathOf(
    (panel.form === "node" && panel.lines?.map((ends) => ends.map((at) => at * CELL))) || [],
  );
  const paths = Object.entries({ ...(wires && { wires }), ...faces, ...marks }).map(([style, d]) =>
    tag("path", { class: style, d }),
  );
  const frame = { class: "thumbnail", viewBox: viewBox(layout.panel), "aria-hidden": "true" };
  return tag("svg", frame, paths);
}

/** @param {Record<string, string>} paths @param {string} style @param {string} steps */
function extend(paths, style, steps) {
  paths[style] = (paths[style] ?? "") + steps;
}

/** @param {number} turn clockwise from up @param {number} length */
const towards = (turn, length) =>
  [Math.sin, (/** @type {number} */ angle) => -Math.cos(angle)].map((part) =>
    (length * part(2 * Math.PI * turn)).toFixed(1),
  );

/** An arrow's head. @param {string} corner @param {number} turn */
const arrow = (corner, turn) =>
  [0.4, 0.5, 0.6]
    .map(
      (back) =>
        `${corner}m5 5m${towards(turn, 2.5)}l${towards(turn + back, back === 0.5 ? 5 : 2.8)}`,
    )
    .join("");

/** As on a die, so that states differ by more than colour. @param {string} corner @param {number} count */
function pips(corner, count) {
  const radius = count > 1 ? 1.3 + count / 6 : 0;
  return times(count, (i) => `${corner}m5 5m${towards(i / count + 3 / 8, radius)}h0`).join("");
}

/** A square, with the board in its middle. @param {{width: number, height: number}} panel */
function viewBox({ width, height }) {
  const side = Math.max(width, height) * CELL * 1.16;
  return [(width * CELL - side) / 2, (height * CELL - side) / 2, side, side].join(" ");
}
