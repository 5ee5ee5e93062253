// A plan compiles to a layout. What a named rule reaches is for Python to say: its effects come
// from the build, or from the worker through `layoutOf(plan, effects)`.
/** @import { GridPlan, Layout, NetworkPlan, Panel, Plan } from "#model" */
/** @import { Effects, Rule } from "#wire" */
import { gridPanel, numberedPanel, spotsOf } from "./panels.js";

const KEYS_IN_A_ROW = 8;

/** The effects that came with the site, by layout key. @type {Map<string, Effects>} */
export const builtIn = new Map();

/** @param {Plan} plan @param {Effects} [known] @returns {Layout} */
export function layoutOf(plan, known) {
  const { listed, ...parts } = plan.kind === "grid" ? compileGrid(plan) : compileNetwork(plan);
  const effects = { ...(builtIn.get(parts.key) ?? known), ...listed };
  return { plan, ...parts, effects, wired: [...parts.buttons].every((name) => name in effects) };
}

/** @param {Panel} panel */
const lampNames = (panel) =>
  spotsOf(panel).flatMap(({ name, outline }) => (outline === "lamp" ? name : []));

/** @param {GridPlan} plan */
function compileGrid({ outline, rule, wrap, wiring }) {
  const panel = gridPanel(outline);
  const lights = lampNames(panel);
  const places = new Map(lights.map((name, index) => [name, index]));
  const [listed, purple] = /** @type {[Effects, Record<string, Rule>]} */ ([{}, {}]);
  for (const [name, wired] of Object.entries(wiring)) {
    if (typeof wired === "string") {
      if (wired !== rule) purple[name] = wired;
    } else if (wired.length) listed[name] = wired.map((light) => places.get(light) ?? 0);
  }
  const wires = Object.entries(wiring).map(String).sort();
  const key = `${outline} ${rule} ${wrap} ${wires.join(";")}`;
  const buttons = new Set(lights.filter((name) => wiring[name]?.length !== 0));
  return { key, lights, buttons, panel, unwired: [], purple, listed };
}

/** @param {NetworkPlan} plan */
function compileNetwork({ lights: count, buttons, columns }) {
  const perRow = columns ?? (count <= KEYS_IN_A_ROW ? count : Math.ceil(Math.sqrt(count)));
  const panel = numberedPanel(count, perRow, "lamp");
  /** @type {Effects} */
  const listed = Object.fromEntries(buttons.map((wired, i) => [i + 1, wired.map((n) => n - 1)]));
  const names = Object.keys(listed);
  return {
    key: JSON.stringify([count, buttons]),
    lights: lampNames(panel),
    buttons: new Set(names),
    panel,
    keys: numberedPanel(buttons.length, KEYS_IN_A_ROW, "key"),
    unwired: names.filter((name) => listed[name].length === 0),
    purple: {},
    listed,
  };
}

/** Everything that can be given wiring, in order. @param {Layout} layout */
export const wirable = (layout) => (layout.keys ? [...layout.buttons] : layout.lights);

/**
 * One button changes a list of lights, follows a named rule, or follows its board's rule again.
 * @param {Layout} layout @param {string} button @param {string[] | Rule} [wired]
 */
export function rewired({ plan, effects }, button, wired) {
  if (plan.kind === "network") {
    const lights = Array.isArray(wired) ? wired.map(Number) : [];
    return layoutOf({ ...plan, buttons: plan.buttons.with(Number(button) - 1, lights) });
  }
  const { [button]: _wired, ...others } = plan.wiring;
  const { [button]: _effect, ...known } = effects;
  const wiring = wired ? { ...others, [button]: wired } : others;
  // A list needs no rule, so no wait for Python.
  return layoutOf({ ...plan, wiring }, Array.isArray(wired) ? known : undefined);
}

/**
 * The effects that came from the worker. They are saved with a board, so that it can be drawn and
 * its answer replayed before Python has loaded.
 * @param {Layout} layout
 */
export const effectsToSave = ({ wired, keys, key, effects }) =>
  wired && !keys && !builtIn.has(key) ? effects : undefined;
