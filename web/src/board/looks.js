// How a light or a button is drawn and announced. Every mark has words as well as a look.
/** @import { Layout, Scene, Spot } from "#model" */
/** @import { Look } from "./cells.js" */
import { t } from "../messages/t.js";
import { ruleName } from "../model/words.js";

/** @param {Layout} layout @param {Scene} scene @param {Spot} spot @returns {Look} */
export function lookOf(layout, scene, { name, outline, light = 0 }) {
  if (outline === "hole") {
    return { label: t("hole"), classes: "hole", text: "", badge: "", inert: !scene.holes };
  }
  if (outline === "key") {
    const look = { label: t("button"), classes: "key", text: name, badge: "" };
    if (layout.unwired.includes(name)) add(look, "unwired", t("not entered yet"));
    return withPresses(look, scene, name);
  }
  const look = withNotes(lampLook(scene, scene.lights[light]), scene, name);
  if (layout.keys) return look;
  const rule = layout.purple[name];
  if (!layout.buttons.has(name)) add(look, "locked", t("cannot be pressed"));
  else if (rule) add(look, "purple", t("purple, {rule} rule", { rule: ruleName(rule) }));
  return withPresses(look, scene, name);
}

/** @param {Scene} scene @param {number} value @returns {Look} */
function lampLook({ states, amounts }, value) {
  const look = { classes: value ? "lit" : "", text: "", badge: "" };
  if (amounts) {
    const label = value ? t("changed by {value, number}", { value }) : t("not changed");
    return { ...look, label, text: value && states > 2 ? `+${value}` : "" };
  }
  if (states === 2) return { ...look, label: value ? t("on") : t("off") };
  const classes = value && value < states - 1 ? `lit state-${value}` : look.classes;
  return {
    ...look,
    classes: `${classes} counting`,
    label: t("state {value, number}", { value }),
    text: String(value),
  };
}

/** @param {Look} look @param {Scene} scene @param {string} name */
function withNotes(look, { outline, outlined = "", suspects, picked }, name) {
  const weight = outline?.[name] ?? 0;
  if (weight) add(look, "outlined", outlined);
  if (weight > 1) add(look, "", t("weight {weight, number}", { weight }), `×${weight}`);
  if (suspects?.includes(name)) add(look, "suspect", t("may be mistyped"), `${look.badge}?`);
  if (picked === name) look.classes += " selected";
  return look;
}

/** @param {Look} look @param {Scene} scene @param {string} name */
function withPresses(look, { marks, dots, selected }, name) {
  const [made, due] = [dots?.[name] ?? 0, marks?.[name] ?? 0];
  const badge = (/** @type {number} */ count) => (count > 1 ? `×${count}` : undefined);
  if (made) {
    const words = made > 1 ? t("{made, plural, other {pressed # times}}", { made }) : t("pressed");
    add(look, "dotted", words, due ? undefined : badge(made));
  }
  if (due) {
    const words = due > 1 ? t("{due, plural, other {press # times}}", { due }) : t("press");
    add(look, "marked", words, badge(due));
  }
  if (selected === name) add(look, "selected", t("selected"));
  return look;
}

/** @param {Look} look @param {string} style @param {string} words @param {string} [badge] */
function add(look, style, words, badge = look.badge) {
  Object.assign(look, {
    classes: `${look.classes} ${style}`,
    label: `${look.label}, ${words}`,
    badge,
  });
}
