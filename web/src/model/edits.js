// Changes to a puzzle's shape, states and wiring. Each takes a puzzle and returns a new one.
/** @import { GridPlan, NetworkPlan, Plan, Position } from "#model" */
/** @import { Rule } from "#wire" */
import { dice } from "./dice.js";
import { layoutOf, rewired } from "./layout.js";
import { cellName, HOLE, spotsOf, times } from "./panels.js";
import { blankGrid, goalLights, isSolved, pressed, settled, withLights } from "./position.js";

/** A light that the new plan still names keeps its state and its goal. */
export function withPlan(/** @type {Position} */ puzzle, /** @type {Plan} */ plan) {
  const layout = layoutOf(plan);
  const places = new Map(puzzle.layout.lights.map((name, index) => [name, index]));
  const carried = (/** @type {number[]} */ values) =>
    layout.lights.map((name) => values[places.get(name) ?? -1] ?? 0);
  const { goal, start } = puzzle;
  return {
    ...puzzle,
    layout,
    start: carried(start),
    goal: Array.isArray(goal) ? carried(goal) : goal,
  };
}

/** The wiring keeps the cells that are still there. @param {GridPlan} plan @param {string[]} outline */
function withOutline(plan, outline) {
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

/** @param {GridPlan} plan @param {number} rows @param {number} columns */
export const resized = (plan, rows, columns) =>
  withOutline(
    plan,
    times(rows, (y) => (plan.outline[y] ?? "").padEnd(columns, "0").slice(0, columns)),
  );

/** @param {NetworkPlan} plan @param {number} lights @param {number} buttons @returns {NetworkPlan} */
export const recounted = (plan, lights, buttons) => ({
  ...plan,
  lights,
  buttons: times(buttons, (i) => (plan.buttons[i] ?? []).filter((light) => light <= lights)),
});

/** @param {Position} puzzle @param {string} name @param {boolean} hole */
export function withHole(puzzle, name, hole) {
  const { plan, panel } = puzzle.layout;
  const spot = spotsOf(panel).find((each) => each.name === name);
  if (plan.kind !== "grid" || !spot) return puzzle;
  const row = [...plan.outline[spot.y]].with(spot.x, hole ? HOLE : "0").join("");
  return withPlan(puzzle, withOutline(plan, plan.outline.with(spot.y, row)));
}

/** @param {Position} puzzle @param {number} states @returns {Position} */
export function withStates(puzzle, states) {
  const clamp = (/** @type {number[]} */ lights) => lights.map((n) => Math.min(n, states - 1));
  const { goal, start } = puzzle;
  return { ...puzzle, states, start: clamp(start), goal: Array.isArray(goal) ? clamp(goal) : goal };
}

/** @param {Position} puzzle @param {string} button @param {string[] | Rule} [wired] */
export const withWiring = (puzzle, button, wired) => ({
  ...puzzle,
  layout: rewired(puzzle.layout, button, wired),
});

/** A button advances each light by an amount. */
export const withAmounts = (
  /** @type {Position} */ puzzle,
  /** @type {string} */ button,
  /** @type {number[]} */ amounts,
) =>
  withWiring(
    puzzle,
    button,
    puzzle.layout.lights.flatMap((light, i) => Array(amounts[i]).fill(light)),
  );

/** How much a button adds to each light. @param {Position} puzzle @param {string} button */
export function amountsOf({ layout, states }, button) {
  const amounts = layout.lights.map(() => 0);
  for (const light of layout.effects[button] ?? []) amounts[light] = (amounts[light] + 1) % states;
  return amounts;
}

const FIRST_BUTTONS = 5;

/**
 * The same lights, with separate buttons or on a grid. The wiring starts afresh.
 * @param {Position} puzzle @returns {Position}
 */
export function withOtherKind(puzzle) {
  const { start, layout: before } = puzzle;
  const { width, height } = before.panel;
  const buttons = times(Math.min(start.length, FIRST_BUTTONS), () => []);
  const layout = before.keys
    ? blankGrid(height, width).layout
    : layoutOf({ kind: "network", lights: start.length, buttons, columns: width });
  const goal = Array.isArray(puzzle.goal) ? "off" : puzzle.goal;
  return { ...puzzle, layout, goal, start: layout.lights.map((_, i) => start[i] ?? 0) };
}

/**
 * A pasted board sets the size and the lights. Wiring belongs to a shape, so it stays only with that.
 * @param {Position} puzzle @param {Position} pasted a plain grid @returns {Position}
 */
export function withPastedBoard(puzzle, pasted) {
  const [{ plan, panel }, theirs] = [puzzle.layout, pasted.layout];
  // A goal that was chosen for many states says nothing of a board with two.
  const goal = pasted.states === 2 && puzzle.states > 2 ? "off" : puzzle.goal;
  const own = withStates({ ...puzzle, goal }, pasted.states);
  const plain = { ...pasted, goal: Array.isArray(own.goal) ? "off" : own.goal };
  if (plan.kind !== "grid" || theirs.plan.kind !== "grid") {
    return pasted.start.length === own.start.length ? withLights(own, pasted.start) : plain;
  }
  if (panel.width !== theirs.panel.width || panel.height !== theirs.panel.height) {
    return withPlan(plain, { ...theirs.plan, rule: plan.rule, wrap: plan.wrap });
  }
  return withLights(withPlan(own, withOutline(plan, theirs.plan.outline)), pasted.start);
}

/**
 * Random presses from the goal, so it can be solved. Undefined when no press can leave the goal.
 * @param {Position} puzzle a wired one @param {number} seed
 */
export function scrambled(puzzle, seed) {
  const [buttons, roll] = [[...puzzle.layout.buttons], dice(seed)];
  const moves = buttons.flatMap((name) => Array(Math.floor(roll() * puzzle.states)).fill(name));
  const mixed = settled(pressed(withLights(puzzle, goalLights(puzzle)), moves));
  if (!isSolved(mixed)) return mixed;
  const mover = buttons.find((name) => !isSolved(pressed(mixed, [name])));
  return mover === undefined ? undefined : settled(pressed(mixed, [mover]));
}
