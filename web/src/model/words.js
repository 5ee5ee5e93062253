// Numbers and settings in words, the same in every view.
/** @import { Layout, Position, Spot } from "#model" */
/** @import { Count, NamedGoal, Rule, Stamp } from "#wire" */
import { i18n, labels, list, t } from "../messages/t.js";
import { targetOf } from "./layout.js";
import { wanted } from "./ordered.js";
import { countsOf, spotsOf } from "./panels.js";
import { otherWayOf } from "./position.js";

/** Past this many digits a count is rounded. */
const EXACT_DIGITS = 13;

/** As a label by itself. @param {Rule} rule */
export const ruleLabel = (rule) =>
  t(
    "{rule, select, plus {Plus} neighbors {Neighbors} x {X} square {Square} other {Row and column}}",
    {
      rule,
    },
  );

/** As a name in a sentence. @param {Rule | Stamp} rule */
export const ruleName = (rule) =>
  t(
    "{rule, select, plus {plus} neighbors {neighbors} x {x} square {square} lines {row and column} other {stamp}}",
    {
      rule,
    },
  );

/** @param {number} count */
export const presses = (count) => t("{count, plural, one {# press} other {# presses}}", { count });

/** @param {Count} count */
export function number(count) {
  const written = String(count);
  if (written.length <= EXACT_DIGITS) return i18n.number(Number(count));
  const [lead, carry] = Number(`0.${written}`).toExponential(1).split("e");
  const power = String(written.length + Number(carry));
  return t("about {lead} × 10{power}", {
    lead: i18n.number(Number(lead), { minimumFractionDigits: 1 }),
    power: power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]),
  });
}

/** The number that a light shows for a value. @param {Layout} layout @param {number} value */
export const shown = ({ plan }, value) =>
  plan.look === "number" || plan.look === "pins" ? value + 1 : value;

/** @param {number} value */
const allAt = (value) => t("all {value, number}", { value });

/** A goal that is not a pattern. @param {Position} position @param {NamedGoal} goal */
export function goalName({ layout, states }, goal) {
  const { look } = layout.plan;
  if (!look || goal === "same")
    return t("{goal, select, off {all off} on {all on} other {all the same}}", { goal });
  if (shown(layout, 0)) return allAt(goal === "on" ? states : 1);
  if (goal === "on") return t("all a step short");
  return look === "rings" ? t("all left") : t("all up");
}

/** @param {Position} position */
export function goalLabel(position) {
  const { goal, layout } = position;
  if (!Array.isArray(goal)) return goalName(position, goal);
  return isPattern(position) ? t("a pattern") : allAt(shown(layout, goal[0]));
}

/** Whether the goal needs a picture. A lock's pins that all meet do not. @param {Position} position */
export const isPattern = ({ goal, layout }) =>
  Array.isArray(goal) && (layout.plan.look !== "pins" || new Set(goal).size > 1);

/** @param {Position} position */
export function sizeLabel({ layout: { panel, keys, lights } }) {
  const [[rows, columns], count] = [countsOf(panel), lights.length];
  if (panel.form === "square" && (!keys || keys.around))
    return t("{rows, number}×{columns, number}", { rows, columns });
  if (panel.form === "slider") return t("{count, plural, other {# plates}}", { count });
  if (panel.form.startsWith("hex"))
    return t("{count, plural, one {# hexagon} other {# hexagons}}", { count });
  return t("{count, plural, one {# light} other {# lights}}", { count });
}

/** @param {Position} position */
export const summary = (position) => labels(sizeLabel(position), rulesLabel(position));

/** @param {Position} position */
export function rulesLabel(position) {
  const { layout, states } = position;
  const [{ plan, buttons, keys }, way] = [layout, otherWayOf(position)];
  const count = buttons.size;
  if (plan.look === "pins") return t("lock");
  return labels(
    plan.kind !== "network" && ruleName(plan.rule),
    plan.kind === "grid" && plan.wrap && t("edges wrap"),
    keys &&
      (keys.around
        ? t("rows and columns")
        : t("{count, plural, one {# button} other {# buttons}}", { count })),
    states > 2 && t("{states, plural, other {# states}}", { states }),
    way && (way === "-" ? t("both ways") : t("or force")),
    plan.only && t("{only, select, lit {lit only} unlit {unlit only} other {taking turns}}", plan),
    plan.stops && t("with stops"),
  );
}

/** Of three. @param {number} ring from 1 */
export const ringName = (ring) => t("{ring, select, 1 {outer} 2 {middle} other {inner}}", { ring });

/** @param {NonNullable<Spot["line"]>} line */
export const lineLabel = (line) =>
  t("{axis, select, row {Row {name}} other {Column {name}}}", line);

/** @param {Layout} layout @param {string} name */
function buttonLabel({ keys, plan }, name) {
  if (!keys) return name;
  const line = spotsOf(keys).find((key) => key.name === name)?.line;
  if (line) return lineLabel(line);
  if (plan.kind !== "network" || plan.look !== "rings" || plan.lights !== 3)
    return t("Button {name}", { name });
  const rings = [...new Set(plan.buttons[Number(name) - 1].map(Math.abs))].sort().map(ringName);
  return t("Button {name} ({rings})", { name, rings: list(rings) });
}

/** @param {Layout} layout @param {string} press */
export const sideOfKey = ({ keys }, press) =>
  keys?.rows.some(([left]) => left.name === press) ? "left" : "right";

/** A press as its game would call it. @param {Layout} layout @param {string} press */
export function pressLabel(layout, press) {
  if (layout.keys?.beside) {
    const values = { name: targetOf(press), side: sideOfKey(layout, press) };
    return t("Plate {name} {side, select, left {left} other {right}}", values);
  }
  const name = buttonLabel(layout, targetOf(press));
  if (press[0] === "!") return t("Force {name}", { name });
  return press[0] === "-" ? t("{name} backwards", { name }) : name;
}

/** The same in a sentence, where a plain number says enough. @param {Layout} layout @param {string} press */
export const pressName = (layout, press) =>
  layout.keys?.around || layout.panel.form !== "square" || press !== targetOf(press)
    ? pressLabel(layout, press)
    : press;

/** Only where it changes from press to press. @param {Position} position */
export const turnLabel = (position) =>
  position.layout.plan.only?.startsWith("alternate")
    ? t("Press {cell, select, lit {a lit} other {an unlit}} cell next.", { cell: wanted(position) })
    : "";
