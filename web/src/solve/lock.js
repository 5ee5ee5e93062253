// A lock is plates that each move their own pin, and each linked pin the same or the opposite way.
/** @import { Position } from "#model" */
import { withAmounts } from "../model/edits.js";
import { layoutOf } from "../model/layout.js";
import { times } from "../model/panels.js";

/** @param {Position} puzzle */
export const isLock = ({ layout }) => layout.plan.look === "pins";

/** How far each pin goes when a plate's own goes up one. @param {Position} puzzle @param {string} plate */
export const linksOf = ({ layout: { effects, lights } }, plate) =>
  lights.map((_, pin) =>
    effects[plate].reduce((sum, wire) => sum + Number(wire === pin) - Number(wire === ~pin), 0),
  );

/** From no link to the same way, to the opposite way, to none. @param {Position} puzzle @param {string} plate @param {number} pin from 0 */
export function withNextLink(puzzle, plate, pin) {
  const links = linksOf(puzzle, plate);
  return withAmounts(puzzle, plate, links.with(pin, links[pin] > 0 ? -1 : links[pin] ? 0 : 1));
}

/** A new plate has no links, and starts in the middle, where it must end. @param {Position} puzzle @param {number} count @returns {Position} */
export function withPlates(puzzle, count) {
  const { layout, start, goal, states } = puzzle;
  const { plan } = layout;
  if (plan.kind !== "network") return puzzle;
  const buttons = times(
    count,
    (i) => plan.buttons[i]?.filter((pin) => Math.abs(pin) <= count) ?? [i + 1],
  );
  const fitted = (/** @type {number[]} */ pins) => times(count, (i) => pins[i] ?? states >> 1);
  return {
    ...puzzle,
    layout: layoutOf({ ...plan, lights: count, buttons }),
    start: fitted(start),
    goal: Array.isArray(goal) ? fitted(goal) : goal,
  };
}
