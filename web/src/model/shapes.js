// Panels that are not plain tables: hexagons, rings, sliders, graphs, and keys along a board's edges.
/** @import { Panel, Spot } from "#model" */
import {
  columnName,
  gridPanel,
  HOLE,
  numberedPanel,
  shared,
  spotsOf,
  tablePanel,
  times,
} from "./panels.js";

const ROW_PITCH = Math.sqrt(3) / 2;
/** A hexagon's points stand this far out of its cell. */
const POINT = 1 / Math.sqrt(3) - 0.5;

/** @param {number} side */
export const hexagon = (side) =>
  times(2 * side - 1, (row) =>
    times(2 * side - 1, (column) => (Math.abs(row - column) < side ? "0" : HOLE)).join(""),
  );

/** The side of the regular hexagon that an outline is, if it is one. @param {string[]} outline */
export function sideOf(outline) {
  const side = Math.ceil(outline.length / 2);
  return String(hexagon(side)) === String(outline) ? side : undefined;
}

/** Move a panel's spots so that it just holds some of them. @param {Panel} panel @param {Spot[]} held @returns {Panel} */
function cropped(panel, held, [across, down] = [0, 0]) {
  const [xs, ys] = [held.map(({ x }) => x), held.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - across, Math.min(...ys) - down];
  return {
    ...panel,
    width: Math.max(...xs) + 1 + across - left,
    height: Math.max(...ys) + 1 + down - top,
    rows: panel.rows.map((row) =>
      row.map((spot) => ({ ...spot, x: spot.x - left, y: spot.y - top })),
    ),
    lines: panel.lines?.map((ends) => ends.map((at, i) => at - (i % 2 ? top : left))),
  };
}

/**
 * Each row sits half a cell left of the one above. Turned, rows become columns.
 * @param {string[]} outline @param {boolean} turned @param {boolean} withHoles whether to leave them room
 */
export const hexPanel = (outline, turned, withHoles) =>
  shared(`hex ${outline} ${turned} ${withHoles}`, () => {
    const slanted = (/** @type {Spot} */ spot) => {
      const [x, y] = [spot.x - spot.y / 2, spot.y * ROW_PITCH];
      const { up, down, left, right } = spot.neighbors;
      const neighbors = { up: left, down: right, left: up, right: down };
      return turned ? { ...spot, x: y, y: x, neighbors } : { ...spot, x, y };
    };
    const rows = gridPanel(outline).rows.map((row) => row.map(slanted));
    const held = rows.flat().filter((spot) => withHoles || spot.outline !== "hole");
    return cropped(
      { form: turned ? "hex-turned" : "hex", width: 0, height: 0, rows },
      held,
      turned ? [POINT, 0] : [0, POINT],
    );
  });

/** In cells: the outer ring, the hub inside the last, and the margin that holds the mark at 0. */
const [DIAMETER, HUB, MARGIN] = [5, 1, 0.3];

/** @param {number} count */
export const ringsPanel = (count) =>
  shared(`rings ${count}`, () => {
    const side = DIAMETER + 2 * MARGIN;
    const rows = numberedPanel(count, 1, "lamp").rows.map(([spot], i) => {
      const size = DIAMETER - (i * (DIAMETER - HUB)) / count;
      return [{ ...spot, size, x: (side - size) / 2, y: (side - size) / 2 }];
    });
    const lines = [[0, side / 2, side / 2, side / 2]];
    return { form: "ring", width: side, height: side, rows, lines };
  });

/** In cells: a slider, and the room for its name at the far left. */
export const [SLIDER, NAME] = [7, 0.5];

/** @param {number} count @param {string[][]} names @param {Spot["outline"]} outline @param {number[]} columns @returns {Panel} */
function stackedPanel(count, names, outline, columns) {
  const rows = tablePanel(names, () => outline).rows.map((row) =>
    row.map((spot) => {
      const { up, down, ...sideways } = spot.neighbors;
      const place = { x: NAME + columns[spot.x], y: count - 1 - spot.y };
      return { ...spot, ...place, neighbors: { ...sideways, up: down, down: up } };
    }),
  );
  return { form: "slider", width: NAME + SLIDER + 2, height: count, rows };
}

/** A lock's plates, numbered from the bottom. @param {number} count */
export const slidersPanel = (count) =>
  shared(`sliders ${count}`, () =>
    stackedPanel(
      count,
      times(count, (i) => [`${i + 1}`]),
      "lamp",
      [1],
    ),
  );

/** Keys that move each plate left and right. @param {number} count @param {boolean} swapped */
export const sliderKeys = (count, swapped) =>
  shared(`slider keys ${count} ${swapped}`, () => {
    const signs = swapped ? ["", "-"] : ["-", ""];
    const names = times(count, (i) => signs.map((sign) => `${sign}${i + 1}`));
    return { ...stackedPanel(count, names, "key", [0, SLIDER + 1]), beside: true };
  });

/** Keys for each row, then for each column. @param {number} rows @param {number} columns */
export const linesPanel = (rows, columns) =>
  shared(`lines ${rows} ${columns}`, () => {
    const names = [times(rows, (i) => `${i + 1}`), times(columns, (i) => `${rows + i + 1}`)];
    const [left, top] = tablePanel(names, () => "key").rows;
    /** @type {Spot[][]} */
    const keys = [
      left.map((key, i) => {
        const neighbors = { up: names[0][i - 1], down: names[0][i + 1], right: names[1][0] };
        return { ...key, x: 0, y: i + 1, neighbors, line: { axis: "row", name: key.name } };
      }),
      top.map((key, i) => {
        const neighbors = { left: names[1][i - 1] ?? "1", right: names[1][i + 1] };
        return { ...key, x: i + 1, y: 0, neighbors, line: { axis: "column", name: columnName(i) } };
      }),
    ];
    return { form: "square", width: columns + 1, height: rows + 1, rows: keys, around: true };
  });

/** A sheet grows in large steps, so that it seldom changes under a finger. */
const SHEETS = [7, 10, 14, 20, 28, 40, 56, 80, 101];
/** Cells of a sheet for each light, which leaves room to add more. */
const ROOM = 3.5;

/** The side of the square on which a graph is edited. @param {number[][]} positions */
export function sheetSide(positions) {
  const needed = Math.max(Math.max(...positions.flat()) + 1, Math.sqrt(ROOM * positions.length));
  return SHEETS.find((side) => side >= needed) ?? needed;
}

/** The nearest spot above or below, where straying sideways counts double. @param {Spot[]} spots @param {Spot} from @param {number} sign */
function nearest(spots, from, sign) {
  const cost = (/** @type {Spot} */ { x, y }) => Math.abs(y - from.y) + 2 * Math.abs(x - from.x);
  return spots.filter(({ y }) => sign * (y - from.y) > 0).sort((a, b) => cost(a) - cost(b))[0]
    ?.name;
}

/** @param {number[][]} positions @param {number[][]} edges */
export const graphSheet = (positions, edges) =>
  shared(`sheet ${positions} ${edges}`, () => {
    const spots = spotsOf(numberedPanel(positions.length, positions.length, "lamp")).map(
      (spot, i) => {
        const [x, y] = positions[i];
        return { ...spot, x, y, joined: /** @type {string[]} */ ([]) };
      },
    );
    for (const [a, b] of edges) {
      spots[a - 1].joined.push(String(b));
      spots[b - 1].joined.push(String(a));
    }
    // Left and right pass through every light, so the keyboard can reach them all.
    const across = spots.toSorted((a, b) => a.x - b.x || a.y - b.y);
    for (const [i, spot] of across.entries()) {
      const [left, right] = [across[i - 1]?.name, across[i + 1]?.name];
      spot.neighbors = { left, right, up: nearest(spots, spot, -1), down: nearest(spots, spot, 1) };
    }
    const lines = edges.map((ends) =>
      ends.flatMap((end) => positions[end - 1].map((at) => at + 0.5)),
    );
    const side = sheetSide(positions);
    return { form: "node", width: side, height: side, rows: [spots], lines };
  });

/** @param {number[][]} positions @param {number[][]} edges */
export const graphPanel = (positions, edges) =>
  shared(`graph ${positions} ${edges}`, () => {
    const sheet = graphSheet(positions, edges);
    return cropped(sheet, spotsOf(sheet));
  });
