// Numbers and settings in words, the same in every view.
/** @import { Position } from "#model" */
/** @import { Count, Rule } from "#wire" */
import { i18n, labels, t } from "../messages/t.js";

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

/** As a name in a sentence. @param {Rule} rule */
export const ruleName = (rule) =>
  t(
    "{rule, select, plus {plus} neighbors {neighbors} x {x} square {square} other {row and column}}",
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

/** @param {Position} position */
export const goalLabel = ({ goal }) =>
  t("{goal, select, off {all off} on {all on} same {all the same} other {a pattern}}", {
    goal: String(goal),
  });

/** @param {Position} position */
export const sizeLabel = ({ layout: { keys, panel, lights } }) =>
  keys
    ? t("{count, plural, one {# light} other {# lights}}", { count: lights.length })
    : t("{rows, number}×{columns, number}", { rows: panel.height, columns: panel.width });

/** @param {Position} position */
export const summary = (position) => labels(sizeLabel(position), rulesLabel(position));

/** @param {Position} position */
export function rulesLabel(position) {
  const { layout, states } = position;
  const { plan, buttons } = layout;
  const wiring =
    plan.kind === "grid"
      ? labels(ruleName(plan.rule), plan.wrap && t("edges wrap"))
      : t("{count, plural, one {# button} other {# buttons}}", { count: buttons.size });
  const many = states > 2 && t("{states, plural, other {# states}}", { states });
  return labels(wiring, many);
}

/** @param {string} name */
export const cannotPress = (name) => t("{name} cannot be pressed.", { name });

export const pressAButton = () => t("Press one of the numbered buttons.");
