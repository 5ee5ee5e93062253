// A press that cannot be made is refused with the reason, the same in every view.
/** @import { Layout, Position } from "#model" */
import { t } from "../messages/t.js";
import { need } from "./check.js";
import { effectOf, targetOf } from "./layout.js";
import { isOrdered, obstacle, wanted } from "./ordered.js";
import { lightsOf } from "./position.js";
import { pressLabel, shown } from "./words.js";

/** @param {Position} position @param {string} press */
export function checkPress(position, press) {
  const [{ layout }, name] = [position, targetOf(press)];
  need(layout.presses.has(press), () => t("{name} cannot be pressed.", { name }));
  if (!isOrdered(position)) return;
  need(effectOf(layout, press), () => stillWorking(name));
  const light = obstacle(position, press) ?? "";
  need(!light, () => whyNot(position, press, light));
}

/** @param {string} name */
export const stillWorking = (name) =>
  t("The solver is still working out what {name} changes.", { name });

/** @param {Position} position @param {string} press @param {string} name the light in its way */
function whyNot(position, press, name) {
  const { layout } = position;
  if (layout.plan.only) {
    return wanted(position) === "lit"
      ? t("That cell is not lit, and this press must be on a lit one.")
      : t("That cell is lit, and this press must be on an unlit one.");
  }
  const value = shown(layout, lightsOf(position)[layout.lights.indexOf(name)]);
  return t(
    "{press} would jam: {look, select, pins {pin} other {light}} {name} is at {value, number}, and cannot go that far.",
    { press: pressLabel(layout, press), look: layout.plan.look, name, value },
  );
}

/** For a tap on a light that is no button. @param {Layout} layout */
export function pressAButton({ keys }) {
  if (keys?.beside) return t("Move a plate with the arrows beside it.");
  return keys?.around
    ? t("Press the button of a row or a column.")
    : t("Press one of the numbered buttons.");
}
