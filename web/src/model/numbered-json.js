// The fields of puzzles whose lights are numbered: those with separate buttons, and graphs.
/** @import { GraphPlan, NetworkPlan, Position } from "#model" */
/** @import { PuzzleJson } from "#wire" */
import site from "build:site";
import { t } from "../messages/t.js";
import { listOf, need, optional, text, whole } from "./check.js";
import { tidy } from "./graphs.js";
import { checkRule, NEIGHBOR_RULES } from "./grid-json.js";

const { MAX_STATES, MAX_LIGHTS, MAX_BUTTONS, MAX_WIRES, MAX_POSITION } = site.limits;

/** @param {Record<string, any>} json @param {number} states */
export function decodeNumbered(json, states) {
  const { lights, goal } = json;
  need(Array.isArray(lights) && Array.isArray(json.edges ?? json.buttons), () =>
    t("A puzzle needs a board, or lights with buttons or edges."),
  );
  need(
    whole(1, MAX_LIGHTS)(lights.length) && whole(1, MAX_BUTTONS)(json.buttons?.length ?? 1),
    tooMany,
  );
  const pattern = Array.isArray(goal) ? goal : undefined;
  need((pattern ?? lights).length === lights.length, () =>
    t("The goal must have a value for each light."),
  );
  need([...lights, ...(pattern ?? [])].every(whole(0, states - 1)), () =>
    t("With {states, number} states, a light goes from 0 to {top, number}.", {
      states,
      top: states - 1,
    }),
  );
  const plan = ("edges" in json ? decodeGraph : decodeNetwork)(json, lights.length);
  return { plan, start: lights, pattern };
}

export const tooMany = () =>
  t("There can be 1 to {lights, number} lights, and 1 to {buttons, number} buttons.", {
    lights: MAX_LIGHTS,
    buttons: MAX_BUTTONS,
  });

/** @param {Record<string, any>} json @param {number} lights @returns {NetworkPlan} */
function decodeNetwork({ buttons, columns, swapped }, lights) {
  need(optional(whole(1, MAX_LIGHTS))(columns), () => t("The columns must be a count."));
  const wires = /** @type {unknown[]} */ (buttons).map((wired, i) =>
    decodeButton(wired, i + 1, lights),
  );
  return { kind: "network", lights, buttons: wires, columns, swapped: swapped || undefined };
}

/** @param {unknown} wired @param {number} button @param {number} lights @returns {number[]} */
function decodeButton(wired, button, lights) {
  const numbers =
    Array.isArray(wired) && wired.map((n) => (text(n) && /^-?\d{1,3}$/.test(n) ? +n : n));
  need(
    numbers &&
      numbers.length <= MAX_LIGHTS * MAX_STATES &&
      numbers.every((n) => n && whole(-lights, lights)(n)),
    () =>
      t("Button {button, number} must list lights from 1 to {lights, number}.", { button, lights }),
  );
  return numbers;
}

/** @param {Record<string, any>} json @param {number} lights @returns {GraphPlan} */
function decodeGraph({ edges, rule = "plus", positions }, lights) {
  checkRule(rule, NEIGHBOR_RULES);
  const edge = (/** @type {any} */ ends) =>
    listOf(whole(1, lights), 2)(ends) && ends[0] !== ends[1];
  need(edges.length <= MAX_WIRES && edges.every(edge), () =>
    t("Each edge must join two different lights, from 1 to {lights, number}.", { lights }),
  );
  const inSheet = (/** @type {any} */ at) => Number.isFinite(at) && at >= 0 && at <= MAX_POSITION;
  need(optional(listOf(listOf(inSheet, 2), lights))(positions), () =>
    t("Each light's position must be two numbers from 0 to {most, number}.", {
      most: MAX_POSITION,
    }),
  );
  return { kind: "graph", lights, edges: tidy(edges), rule, positions };
}

/** @param {NetworkPlan | GraphPlan} plan @param {Position} puzzle @returns {PuzzleJson} */
export function encodeNumbered(plan, { states, goal, start: lights }) {
  if (plan.kind === "graph") {
    const { edges, rule, positions } = plan;
    return { lights, edges, rule, states, goal, ...(positions && { positions }) };
  }
  const { buttons, columns, swapped } = plan;
  return {
    lights,
    buttons,
    states,
    goal,
    ...(columns && { columns }),
    ...(swapped && { swapped }),
  };
}
