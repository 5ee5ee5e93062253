// How a light or a button is drawn and announced. Every mark has words as well as a look.
/** @import { Layout, Scene, Spot } from "#model" */
/** @import { Look } from "./cells.js" */
import { list, t } from "../messages/t.js";
import { signed } from "../model/edits.js";
import { targetOf } from "../model/layout.js";
import { lineLabel, pressLabel, ruleName, shown, sideOfKey } from "../model/words.js";

/** Past this many, a light's neighbors in a graph are counted and not named. */
const NAMED = 8;
const TAGGED = 3;

/** @param {Layout} layout @param {Scene} scene @param {Spot} spot @returns {Look} */
export function lookOf(layout, scene, { name, outline, line, joined, light = 0 }) {
  if (outline === "hole") {
    return { label: t("hole"), classes: "hole", text: "", badge: "", inert: !scene.shaping };
  }
  if (outline === "key" && layout.keys?.beside) return sliderKeyLook(layout, scene, name);
  if (outline === "key") {
    const label = line ? lineLabel(line) : t("button");
    const look = { label, classes: "key", text: line?.name ?? name, badge: "" };
    if (layout.unwired.includes(name)) add(look, "unwired", t("not entered yet"));
    return withPresses(look, layout, scene, name);
  }
  const plain =
    layout.panel.form === "slider"
      ? sliderLook(layout, scene, light)
      : lampLook(layout, scene, scene.lights[light]);
  const look = withNotes(plain, scene, name);
  if (layout.keys) return look;
  const rule = layout.purple[name];
  if (!layout.buttons.has(name)) add(look, "locked", t("cannot be pressed"));
  else if (rule) add(look, "purple", t("purple, {rule} rule", { rule: ruleName(rule) }));
  withPresses(look, layout, scene, name);
  // With no headings, a cell says its name when a sentence may mention it.
  const mentioned = /suspect|selected/.test(look.classes) || isListed(look, scene, name);
  look.named = !scene.bare && !layout.panel.headings && (Boolean(joined) || mentioned);
  if (joined) add(look, "", joinedWords(joined));
  return look;
}

/** Names on many cells that hold an arrow or a digit too would hide those, so only the next few have one. @param {Look} look @param {Scene} scene @param {string} name */
function isListed({ classes }, { marks = {} }, name) {
  if (!classes.includes("marked")) return false;
  const isCrowded = /arrow|counting/.test(classes);
  return !isCrowded || Object.keys(marks).slice(0, TAGGED).map(targetOf).includes(name);
}

/** @param {string[]} joined */
const joinedWords = (joined) =>
  joined.length && joined.length <= NAMED
    ? t("joined to {names}", { names: list(joined) })
    : t("joined to {count, plural, =0 {nothing} other {# lights}}", { count: joined.length });

/** What a press adds. @param {number} value @param {number} states */
export const amountText = (value, states) =>
  signed(value, states) < 0 ? `−${states - value}` : `+${value}`;

/** @param {Layout} layout @param {Scene} scene @param {number} light @returns {Look} */
function sliderLook(layout, { lights, goal = lights, selected }, light) {
  const [name, value] = [layout.lights[light], shown(layout, lights[light])];
  return {
    title: t("Plate {name}", { name }),
    label: t("pin at {value, number}", { value }),
    classes: `slider${lights[light] === goal[light] ? " seated" : ""}${selected === name ? " selected" : ""}`,
    text: String(value),
    badge: "",
    named: true,
    needle: { "--at": String(lights[light]), "--goal": String(goal[light]) },
  };
}

/** @param {Layout} layout @param {Scene} scene @param {string} press @returns {Look} */
function sliderKeyLook(layout, { marks = {}, barred }, press) {
  const [title, classes] = [pressLabel(layout, press), `key ${sideOfKey(layout, press)}`];
  const look = { title, label: t("button"), classes, text: "", badge: "", needle: {} };
  if (barred?.includes(press)) add(look, "barred", t("would jam"));
  return withPresses(look, layout, { marks: { [press]: marks[press] } }, press);
}

/** @param {Layout} layout @param {Scene} scene @param {number} value @returns {Look} */
function lampLook(layout, { states, amounts }, value) {
  const { look: style } = layout.plan;
  const lit = value ? "lit" : "";
  const hue = value && value < states - 1 ? `lit state-${value}` : lit;
  if (style === "rings" || (style === "arrow" && !amounts)) {
    const label = t(
      "{value, plural, =0 {points {style, select, rings {left} other {up}}} one {# step clockwise} other {# steps clockwise}}",
      { value, style },
    );
    const [classes, zero] = style === "rings" ? ["ring", -0.25] : [`${hue} arrow`, 0];
    return {
      label,
      classes,
      text: "",
      badge: "",
      needle: { "--turn": `${zero + value / states}turn` },
    };
  }
  const look = { classes: lit, text: "", badge: "" };
  if (amounts) {
    const label = value ? t("changed by {value, number}", { value }) : t("not changed");
    const text = value && states > 2 ? amountText(value, states) : "";
    return { ...look, classes: text ? `${lit} counting` : lit, label, text };
  }
  if (states === 2 && !style) return { ...look, label: value ? t("on") : t("off") };
  const number = shown(layout, value);
  const label = t("state {value, number}", { value: number });
  return { ...look, classes: `${hue} counting`, label, text: String(number) };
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

/** @param {Look} look @param {Layout} layout @param {Partial<Scene>} scene @param {string} name */
function withPresses(look, { plan: { way } }, { marks = {}, dots = {}, selected }, name) {
  const back = way === "-" ? way + name : "";
  const forced = way === "!" ? way + name : "";
  const badge = (/** @type {number} */ count) => (count > 1 ? `×${count}` : undefined);
  const [made, due] = [dots[name], marks[name]];
  if (made) {
    const words = made > 1 ? t("{made, plural, other {pressed # times}}", { made }) : t("pressed");
    add(look, "dotted", words, due ? undefined : badge(made));
  }
  if (dots[back]) {
    const words = t("{made, plural, one {pressed backwards} other {pressed backwards # times}}", {
      made: dots[back],
    });
    add(look, "dotted", words, `−${dots[back]}`);
  }
  if (dots[forced]) add(look, "dotted", t("forced"), `!${badge(dots[forced]) ?? ""}`);
  if (due) {
    const words = due > 1 ? t("{due, plural, other {press # times}}", { due }) : t("press");
    add(look, "marked", words, badge(due));
  }
  if (marks[back]) {
    const words = t("{due, plural, one {press backwards} other {press backwards # times}}", {
      due: marks[back],
    });
    add(look, "marked backward", words, `−${marks[back]}`);
  }
  if (marks[forced]) {
    const words = t("{due, plural, one {force} other {force # times}}", { due: marks[forced] });
    add(
      look,
      due ? "" : "marked forced",
      words,
      `${due ? `×${due} ` : ""}!${badge(marks[forced]) ?? ""}`,
    );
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
