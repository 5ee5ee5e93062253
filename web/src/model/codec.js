// Puzzle JSON in and out. A linked or saved puzzle is drawn before Python is there to read it, so
// the page checks it too. One list of cases holds the two readers together.
/** @import { Plan, Position } from "#model" */
/** @import { PuzzleJson, Wired } from "#wire" */
import site from "build:site";
import { t } from "../messages/t.js";
import { flag, isObject, need, oneOf, optional, QUOTED, whole } from "./check.js";
import { checkGridLimits, decodeGrid, encodeGrid } from "./grid-json.js";
import { builtIn, layoutOf } from "./layout.js";
import { decodeNumbered, encodeNumbered, tooMany } from "./numbered-json.js";

const { MAX_STATES, MAX_LIGHTS, MAX_RINGS, MAX_PLATES } = site.limits;
const COMMON_FIELDS = ["states", "goal", "two_way", "look", "only", "stops", "swapped"];
const FIELDS = {
  board: ["board", "tiling", "rule", "wrap", "wiring", "force", "turned"],
  edges: ["lights", "edges", "rule", "positions"],
  buttons: ["lights", "buttons", "columns"],
};

export const namedGoal = oneOf(["off", "on", "same"]);

/** Throws a Refusal. @param {unknown} json @returns {Position} */
export function decode(json) {
  need(isObject(json), () => t("A puzzle must be a JSON object."));
  const kind = "board" in json ? "board" : "edges" in json ? "edges" : "buttons";
  const stray = Object.keys(json).find((f) => ![...FIELDS[kind], ...COMMON_FIELDS].includes(f));
  need(stray === undefined, () =>
    t('This kind of puzzle has no field "{field}".', { field: stray?.slice(0, QUOTED) }),
  );
  const { states = 2, goal = "off" } = json;
  need(whole(2, MAX_STATES)(states), () =>
    t("The states must be from 2 to {most, number}.", { most: MAX_STATES }),
  );
  need(Array.isArray(goal) || namedGoal(goal), () =>
    t("The goal must be off, on, same or a pattern."),
  );
  const { plan, start, pattern } = (kind === "board" ? decodeGrid : decodeNumbered)(json, states);
  const layout = layoutOf({ ...plan, ...decodeCommon(json) });
  return withinLimits({ layout, states, goal: pattern ?? goal, start, moves: [] });
}

/** @param {Record<string, any>} json @returns {Style} */
function decodeCommon({
  two_way = false,
  force = false,
  look = "lamp",
  only,
  stops = false,
  swapped = false,
}) {
  need(flag(two_way) && flag(force) && !(two_way && force), () =>
    t("Each of two_way and force is true or false, and only one can be true."),
  );
  need(oneOf(["lamp", "arrow", "number", "rings", "pins"])(look), () =>
    t("The look must be lamp, arrow, number, rings or pins."),
  );
  need(optional(oneOf(["lit", "unlit", "alternate", "alternate-unlit"]))(only), () =>
    t('"only" must be lit, unlit, alternate or alternate-unlit.'),
  );
  need(flag(stops), () => t('"stops" must be true or false.'));
  need(swapped === false || (swapped === true && look === "pins"), () =>
    t("Only a lock can be swapped."),
  );
  const way = two_way ? "-" : force ? "!" : undefined;
  return { way, look: look === "lamp" ? undefined : look, only, stops: stops || undefined };
}

/** @typedef {Pick<Plan, "way" | "look" | "only" | "stops">} Style the fields that any plan has */

/** @param {Plan} plan @param {number} states */
export const allowsOnly = (plan, states) => plan.kind !== "network" && states === 2;

/** @param {Plan} plan */
export const allowsPins = (plan) =>
  plan.kind === "network" &&
  whole(2, MAX_PLATES)(plan.lights) &&
  plan.buttons.length === plan.lights &&
  plan.way === "-" &&
  Boolean(plan.stops);

/** @param {Plan} plan */
export const allowsRings = (plan) => plan.kind === "network" && plan.lights <= MAX_RINGS;

/** The limits that an edit can pass, as well as a link. @param {Position} position */
export function withinLimits(position) {
  const [{ plan, lights }, { states }] = [position.layout, position];
  need(lights.length, () => t("The board needs at least one light."));
  need(plan.look !== "rings" || allowsRings(plan), () =>
    t("Rings are for up to {most, number} lights with separate buttons.", { most: MAX_RINGS }),
  );
  need(plan.look !== "pins" || allowsPins(plan), () =>
    t("A lock has 2 to {most, number} plates, each with a two-way button and stops.", {
      most: MAX_PLATES,
    }),
  );
  need(!plan.only || (allowsOnly(plan, states) && !plan.way && !plan.stops), () =>
    t('"only" needs a grid or graph with two states, and no two_way, force or stops.'),
  );
  need(!plan.stops || plan.way !== "!", () => t("A puzzle cannot have both stops and force."));
  if (plan.kind === "grid") checkGridLimits(plan, states);
  else need(plan.lights <= MAX_LIGHTS, tooMany);
  return position;
}

/** @param {Plan} plan @param {Position} puzzle */
const encodeKind = (plan, puzzle) =>
  plan.kind === "grid" ? encodeGrid(plan, puzzle) : encodeNumbered(plan, puzzle);

/** The puzzle that a position starts from. @param {Position} position @returns {PuzzleJson} */
export function encode(position) {
  const { plan } = position.layout;
  return {
    ...encodeKind(plan, position),
    ...(plan.way && { [plan.way === "-" ? "two_way" : "force"]: true }),
    ...(plan.only && { only: plan.only }),
    ...(plan.stops && { stops: true }),
    ...(plan.look && { look: plan.look }),
  };
}

/** What to ask Python for a layout's effects, unless they are known. @param {Position} position */
export function unwiredPuzzle(position) {
  const { wired, plan, lights } = position.layout;
  if (wired) return undefined;
  const dark = {
    ...position,
    states: 2,
    goal: /** @type {const} */ ("off"),
    start: lights.map(() => 0),
  };
  const { positions: _, ...puzzle } = encodeKind(plan, dark);
  return puzzle;
}

/** Take effects that Python wrote into the site. @param {Wired[]} wired */
export function addBuiltIn(wired) {
  for (const { puzzle, reach } of wired) {
    const { key, buttons } = decode(puzzle).layout;
    const names = [...buttons];
    const effects = reach.map((lights, place) => [
      names[place],
      lights.map((away) => place + away),
    ]);
    builtIn.set(key, Object.fromEntries(effects));
  }
}

addBuiltIn(site.wired);
