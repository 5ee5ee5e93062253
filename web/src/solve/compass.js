// A compass is three rings, each with its own step, and three buttons that each turn some of them.
/** @import { NetworkPlan, Plan } from "#model" */

export const RINGS = [1, 2, 3];
export const STEPS = [-4, -3, -2, -1, 1, 2, 3, 4];
export const RING_SETS = [[1], [2], [3], [1, 2], [1, 3], [2, 3], [1, 2, 3]];

/** @typedef {{steps: number[], turns: number[][]}} Compass each ring's step, and each button's rings */

/** @param {NetworkPlan} plan @param {Compass} compass @returns {NetworkPlan} */
export const wiredAs = (plan, { steps, turns }) => ({
  ...plan,
  buttons: turns.map((rings) =>
    rings.flatMap((ring) =>
      Array(Math.abs(steps[ring - 1])).fill(ring * Math.sign(steps[ring - 1])),
    ),
  ),
});

/**
 * What a plan's wiring says in those terms, if it can be put in them.
 * @param {Plan} plan @param {number[]} [chosen] steps, for the rings that no button turns
 * @returns {Compass | undefined}
 */
export function compassOf(plan, chosen) {
  if (plan.kind !== "network" || plan.look !== "rings") return undefined;
  if (plan.lights !== RINGS.length || plan.buttons.length !== RINGS.length) return undefined;
  const stepIn = (/** @type {number[]} */ wires, /** @type {number} */ ring) =>
    wires.reduce((sum, wire) => sum + (Math.abs(wire) === ring ? Math.sign(wire) : 0), 0);
  const steps = RINGS.map(
    (ring) =>
      plan.buttons.map((wires) => stepIn(wires, ring)).find(Boolean) ?? chosen?.[ring - 1] ?? 1,
  );
  const turns = plan.buttons.map((wires) => RINGS.filter((ring) => stepIn(wires, ring)));
  const regular = turns.every((rings, i) =>
    rings.every((ring) => stepIn(plan.buttons[i], ring) === steps[ring - 1]),
  );
  return regular && steps.every((step) => STEPS.includes(step)) ? { steps, turns } : undefined;
}
