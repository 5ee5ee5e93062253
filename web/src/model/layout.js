// A plan compiles to a layout. What a named rule reaches is for Python to say: its effects come
// from the build, or from the worker through `layoutOf(plan, effects)`.
/** @import { GraphPlan, GridPlan, Layout, NetworkPlan, Panel, Plan } from "#model" */
/** @import { Effects, Rule } from "#wire" */
import { positionsOf } from "./drawing.js";
import { gridPanel, numberedPanel, spotsOf, times } from "./panels.js";
import {
  graphPanel,
  graphSheet,
  hexPanel,
  linesPanel,
  ringsPanel,
  sliderKeys,
  slidersPanel,
} from "./shapes.js";

const KEYS_IN_A_ROW = 8;

/** The effects that came with the site, by layout key. @type {Map<string, Effects>} */
export const builtIn = new Map();

/** @param {Plan} plan @param {Effects} [known] @returns {Layout} */
export function layoutOf(plan, known) {
  const { listed, ...parts } = compile(plan);
  const effects = { ...(builtIn.get(parts.key) ?? known), ...listed };
  const buttons = [...parts.buttons];
  const others = plan.way ? (plan.way === "!" ? parts.lights : buttons) : [];
  const presses = new Set([...buttons, ...others.map((name) => plan.way + name)]);
  const wired = buttons.every((name) => name in effects);
  return { plan, unwired: [], purple: {}, ...parts, presses, effects, wired };
}

/** @param {Plan} plan */
function compile(plan) {
  if (plan.kind === "grid") return compileGrid(plan);
  return plan.kind === "graph" ? compileGraph(plan) : compileNetwork(plan);
}

/** The button or light that a press is made on. @param {string} press */
export const targetOf = (press) => press.replace(/^[-!]/, "");

/** Undefined until Python has sent it. @param {Layout} layout @param {string} press @returns {number[] | undefined} */
export function effectOf({ effects, lights }, press) {
  if (press[0] === "!") return [lights.indexOf(targetOf(press))];
  return press[0] === "-" ? effects[targetOf(press)]?.map((light) => ~light) : effects[press];
}

/** The light that one entry of an effect changes, and by how much. @param {number} wire */
export const changeOf = (wire) => (wire < 0 ? [~wire, -1] : [wire, 1]);

/** @param {Panel} panel */
const lampNames = (panel) =>
  spotsOf(panel).flatMap(({ name, outline }) => (outline === "lamp" ? name : []));

/** @param {GridPlan} plan */
function compileGrid({ outline, hex, turned = false, rule, wrap, wiring }) {
  const panel = hex ? hexPanel(outline, turned, false) : gridPanel(outline);
  const sheet = hex ? hexPanel(outline, turned, true) : undefined;
  const lights = lampNames(panel);
  const places = new Map(lights.map((name, index) => [name, index]));
  const [listed, purple] = /** @type {[Effects, Record<string, Rule>]} */ ([{}, {}]);
  for (const [name, wired] of Object.entries(wiring)) {
    if (typeof wired === "string") {
      if (wired !== rule) purple[name] = wired;
    } else if (wired.length) listed[name] = wired.map((light) => places.get(light) ?? 0);
  }
  const wires = Object.entries(wiring).map(String).sort();
  const key = `${outline}${hex ? " hex" : ""} ${rule} ${wrap} ${wires.join(";")}`;
  const buttons = new Set(lights.filter((name) => wiring[name]?.length !== 0));
  return { key, lights, buttons, panel, sheet, purple, listed };
}

/** @param {GraphPlan} plan */
function compileGraph(plan) {
  const [{ edges, rule }, positions] = [plan, positionsOf(plan)];
  const [panel, sheet] = [graphPanel(positions, edges), graphSheet(positions, edges)];
  const lights = lampNames(panel);
  const key = `${lights.length} ${edges} ${rule}`;
  return { key, lights, buttons: new Set(lights), panel, sheet, listed: {} };
}

/** A button for each row of lights, then one for each column. @param {number} rows @param {number} columns @returns {NetworkPlan} */
export function linesPlan(rows, columns) {
  const number = (/** @type {number} */ y, /** @type {number} */ x) => y * columns + x + 1;
  const buttons = [
    ...times(rows, (y) => times(columns, (x) => number(y, x))),
    ...times(columns, (x) => times(rows, (y) => number(y, x))),
  ];
  return { kind: "network", lights: rows * columns, buttons, columns };
}

/** @param {NetworkPlan} plan */
function networkPanels({ lights: count, buttons, columns, look, swapped }) {
  if (look === "pins") return [slidersPanel(count), sliderKeys(count, Boolean(swapped))];
  const tray = numberedPanel(buttons.length, KEYS_IN_A_ROW, "key");
  if (look === "rings") return [ringsPanel(count), tray];
  const perRow = columns ?? (count <= KEYS_IN_A_ROW ? count : Math.ceil(Math.sqrt(count)));
  const rows = Math.ceil(count / perRow);
  const inLines =
    rows * perRow === count &&
    JSON.stringify(buttons) === JSON.stringify(linesPlan(rows, perRow).buttons);
  return [numberedPanel(count, perRow, "lamp"), inLines ? linesPanel(rows, perRow) : tray];
}

/** @param {NetworkPlan} plan */
function compileNetwork(plan) {
  const [{ lights: count, buttons }, [panel, keys]] = [plan, networkPanels(plan)];
  /** Light -3 is place 2 turned back, and ~2 is -3. @type {Effects} */
  const listed = Object.fromEntries(
    buttons.map((wired, i) => [i + 1, wired.map((n) => (n < 0 ? n : n - 1))]),
  );
  const names = Object.keys(listed);
  return {
    key: JSON.stringify([count, buttons]),
    lights: lampNames(panel),
    buttons: new Set(names),
    panel,
    keys,
    unwired: names.filter((name) => listed[name].length === 0),
    listed,
  };
}

/** Everything that can be given wiring, in order. @param {Layout} layout @returns {string[]} */
export const wirable = ({ plan, buttons, lights }) =>
  ({ grid: lights, network: [...buttons], graph: [] })[plan.kind];

/**
 * One button changes a list of lights, follows a named rule, or follows its board's rule again.
 * @param {Layout} layout @param {string} button @param {string[] | Rule} [wired]
 */
export function rewired({ plan, effects }, button, wired) {
  if (plan.kind === "graph") return layoutOf(plan, effects);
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
