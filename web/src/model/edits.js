// Changes to a puzzle's shape, states and wiring. Each takes a puzzle and returns a new one.
/** @import { GridPlan, Layout, NetworkPlan, Plan, Position } from "#model" */
/** @import { Rule } from "#wire" */

import { allowsOnly, allowsPins, allowsRings } from "./codec.js";
import { dice } from "./dice.js";
import { started } from "./graphs.js";
import { NEIGHBOR_RULES } from "./grid-json.js";
import { changeOf, layoutOf, linesPlan, rewired } from "./layout.js";
import { isOrdered, litFirst, playedBack } from "./ordered.js";
import { cellName, countsOf, gridPanel, HOLE, spotsOf, times } from "./panels.js";
import { blankGrid, goalLights, isSolved, pressed, settled, withLights } from "./position.js";
import { hexagon, sideOf } from "./shapes.js";

/** A light that the new plan still names keeps its state and its goal. */
export function withPlan(/** @type {Position} */ puzzle, /** @type {Plan} */ plan) {
  const layout = layoutOf(plan);
  const places = new Map(puzzle.layout.lights.map((name, index) => [name, index]));
  return carriedTo(
    puzzle,
    layout,
    layout.lights.map((name) => places.get(name)),
  );
}

/** @param {Position} puzzle @param {Layout} layout @param {(number | undefined)[]} sources each light's place before @returns {Position} */
export function carriedTo(puzzle, layout, sources) {
  const carried = (/** @type {number[]} */ values) =>
    sources.map((place) => values[place ?? -1] ?? 0);
  const { goal, start } = puzzle;
  return {
    ...puzzle,
    layout,
    start: carried(start),
    goal: Array.isArray(goal) ? carried(goal) : goal,
  };
}

/** The wiring keeps the cells that are still there. @param {GridPlan} plan @param {string[]} outline */
export function withOutline(plan, outline) {
  const cells = new Set(
    outline.flatMap((row, y) => [...row].map((cell, x) => (cell === HOLE ? "" : cellName(y, x)))),
  );
  const kept = Object.entries(plan.wiring)
    .filter(([name]) => cells.has(name))
    .map(([name, wired]) => [
      name,
      Array.isArray(wired) ? wired.filter((n) => cells.has(n)) : wired,
    ]);
  return /** @type {GridPlan} */ ({ ...plan, outline, wiring: Object.fromEntries(kept) });
}

/** A grid, or lights with a button for each row and column. @param {Position} puzzle @param {number} rows @param {number} columns */
export function resized(puzzle, rows, columns) {
  const { plan, panel, keys } = puzzle.layout;
  if (plan.kind === "grid") {
    const outline = times(rows, (y) =>
      (plan.outline[y] ?? "").padEnd(columns, "0").slice(0, columns),
    );
    return withPlan(puzzle, withOutline(plan, outline));
  }
  if (!keys?.around) return puzzle;
  const layout = layoutOf(inStyleOf(linesPlan(rows, columns), plan, puzzle.states));
  return carriedTo(
    puzzle,
    layout,
    spotsOf(layout.panel).map(({ x, y }) => panel.rows[y]?.[x]?.light),
  );
}

/** @param {NetworkPlan} plan @param {number} lights @param {number} buttons @returns {NetworkPlan} */
export const recounted = (plan, lights, buttons) => ({
  ...plan,
  lights,
  buttons: times(buttons, (i) =>
    (plan.buttons[i] ?? []).filter((light) => Math.abs(light) <= lights),
  ),
});

/** @param {Position} puzzle @param {string} name @param {boolean} hole */
export function withHole(puzzle, name, hole) {
  const { plan } = puzzle.layout;
  if (plan.kind !== "grid") return puzzle;
  const spot = spotsOf(gridPanel(plan.outline)).find((each) => each.name === name);
  if (!spot) return puzzle;
  const row = [...plan.outline[spot.y]].with(spot.x, hole ? HOLE : "0").join("");
  return withPlan(puzzle, withOutline(plan, plan.outline.with(spot.y, row)));
}

/** @param {Position} puzzle @param {number} states @returns {Position} */
export function withStates(puzzle, states) {
  const clamp = (/** @type {number[]} */ lights) => lights.map((n) => Math.min(n, states - 1));
  const { goal, start, layout } = puzzle;
  return {
    ...puzzle,
    layout: { ...layout, plan: inStyleOf(layout.plan, layout.plan, states) },
    states,
    start: clamp(start),
    goal: Array.isArray(goal) ? clamp(goal) : goal,
  };
}

/** @param {Position} puzzle @param {string} button @param {string[] | Rule} [wired] */
export const withWiring = (puzzle, button, wired) => ({
  ...puzzle,
  layout: rewired(puzzle.layout, button, wired),
});

/** With many states, an amount past half way is taken as steps back. @param {number} amount @param {number} states */
export const signed = (amount, states) =>
  states > 3 && amount > states / 2 ? amount - states : amount;

/**
 * A button advances each light by an amount. A step back is a whole turn less one, except with stops.
 * @param {Position} puzzle @param {string} button @param {number[]} amounts
 */
export function withAmounts(puzzle, button, amounts) {
  const [{ plan, lights }, { states }] = [puzzle.layout, puzzle];
  const wires = lights.flatMap((light, i) => {
    const steps =
      plan.stops && plan.kind === "network" ? amounts[i] : (amounts[i] + states) % states;
    return Array(Math.abs(steps)).fill(steps < 0 ? `-${light}` : light);
  });
  return withWiring(puzzle, button, wires);
}

/** How much a button adds to each light. @param {Position} puzzle @param {string} button */
export function amountsOf({ layout, states }, button) {
  const amounts = layout.lights.map(() => 0);
  for (const [light, step] of (layout.effects[button] ?? []).map(changeOf)) {
    amounts[light] = (amounts[light] + step + states) % states;
  }
  return amounts;
}

const [FIRST_BUTTONS, FIRST_GRAPH, FIRST_SIDE] = [5, 6, 3];

/** @typedef {"grid" | "hex" | "graph" | "lines" | "network" | "lock"} Kind */

/** @param {Position} puzzle @returns {Kind} */
export function kindOf({ layout: { plan, keys } }) {
  if (plan.kind === "grid" && plan.hex) return "hex";
  if (plan.look === "pins") return "lock";
  return keys?.around ? "lines" : plan.kind;
}

/** @param {Position} puzzle @param {Kind} kind @returns {Plan} */
function firstPlan({ layout: { panel, lights } }, kind) {
  const [rows, columns] = panel.form === "square" ? countsOf(panel) : [FIRST_SIDE, FIRST_SIDE];
  const grid = /** @type {GridPlan} */ (blankGrid(rows, columns).layout.plan);
  if (kind === "hex") return { ...grid, outline: hexagon(FIRST_SIDE), hex: true };
  if (kind === "graph")
    return started({ kind, lights: FIRST_GRAPH, edges: [], rule: "plus" }, "ring");
  if (kind === "lines") return linesPlan(rows, columns);
  const buttons = times(Math.min(lights.length, FIRST_BUTTONS), () => []);
  if (kind === "grid") return grid;
  return {
    kind: "network",
    lights: lights.length,
    buttons,
    columns: panel.form === "square" ? columns : undefined,
  };
}

/**
 * A plan with another's look and rules of pressing, where they apply.
 * @param {Plan} plan @param {import("./codec.js").Style} style @param {number} states @returns {Plan}
 */
export function inStyleOf(plan, { look, way, only, stops }, states) {
  const ruled = {
    ...plan,
    way: only || (way === "!" && (stops || plan.kind !== "grid")) ? undefined : way,
    only: allowsOnly(plan, states) ? only : undefined,
    stops,
  };
  if (look === "pins" && !allowsPins(ruled)) return { ...ruled, look: "number" };
  return { ...ruled, look: look === "rings" && !allowsRings(plan) ? "arrow" : look };
}

/**
 * Another kind of puzzle, with the same lights if both are tables. The wiring starts afresh.
 * @param {Position} puzzle @param {Kind} kind @returns {Position}
 */
export function withKind(puzzle, kind) {
  const layout = layoutOf(inStyleOf(firstPlan(puzzle, kind), puzzle.layout.plan, puzzle.states));
  const kept = layout.panel.form === "square" ? puzzle.start : [];
  const goal = Array.isArray(puzzle.goal) ? "off" : puzzle.goal;
  return { ...puzzle, layout, goal, start: layout.lights.map((_, i) => kept[i] ?? 0) };
}

/**
 * A pasted board sets the size and the lights. Wiring belongs to a shape, so it stays only with that.
 * @param {Position} puzzle @param {Position} pasted a plain grid @returns {Position}
 */
export function withPastedBoard(puzzle, pasted) {
  const theirs = /** @type {GridPlan} */ (pasted.layout.plan);
  // A goal or a look that was chosen for many states says nothing of a board with two.
  const fewer = pasted.states === 2 && puzzle.states > 2;
  const own = withStates({ ...puzzle, goal: fewer ? "off" : puzzle.goal }, pasted.states);
  const { plan } = litFirst(own).layout;
  const plain = { ...pasted, goal: Array.isArray(own.goal) ? "off" : own.goal };
  if (plan.kind !== "grid") {
    const same = !theirs.hex && pasted.start.length === own.start.length;
    return same ? withLights(own, pasted.start) : plain;
  }
  const sameOutline = String(plan.outline) === String(theirs.outline);
  const sameTiling =
    Boolean(plan.hex) === Boolean(theirs.hex) || (plan.hex && sameOutline && sideOf(plan.outline));
  const look = fewer ? undefined : plan.look;
  if (
    sameTiling &&
    String(countsOf(puzzle.layout.panel)) === String(countsOf(pasted.layout.panel))
  ) {
    return withLights(withPlan(own, withOutline({ ...plan, look }, theirs.outline)), pasted.start);
  }
  const keepsRule = sameTiling || NEIGHBOR_RULES.some((rule) => rule === plan.rule);
  const { rule, wrap, way, only, stops } = plan;
  return withPlan(plain, { ...theirs, look, way, only, stops, ...(keepsRule && { rule, wrap }) });
}

/**
 * Random presses from the goal, so it can be solved. Undefined when no press can leave the goal.
 * @param {Position} puzzle a wired one @param {number} seed
 */
export function scrambled(puzzle, seed) {
  if (isOrdered(puzzle)) return playedBack(puzzle, seed);
  const [buttons, roll] = [[...puzzle.layout.buttons], dice(seed)];
  const moves = buttons.flatMap((name) => Array(Math.floor(roll() * puzzle.states)).fill(name));
  const mixed = settled(pressed(withLights(puzzle, goalLights(puzzle)), moves));
  if (!isSolved(mixed)) return mixed;
  const mover = buttons.find((name) => !isSolved(pressed(mixed, [name])));
  return mover === undefined ? undefined : settled(pressed(mixed, [mover]));
}
