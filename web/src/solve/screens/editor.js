// The controls for editing shape, wiring and goal by tapping the board.
/** @import { Position, Screen } from "#model" */
/** @import { Editor, State } from "../state.js" */
import { list, sentences, t } from "../../messages/t.js";
import { button, option } from "../../model/content.js";
import { NEIGHBOR_RULES, RULES } from "../../model/grid-json.js";
import { ruleLabel, ruleName } from "../../model/words.js";
import { isLock } from "../lock.js";
import { assumedCells, chosenButton, entryOf, selectedLight } from "../state.js";

/** Past this many, the assumed cells are counted and not named. */
const NAMED = 12;

/** @param {State} state @returns {Screen} */
export function editorScreen(state) {
  const { editor } = state;
  if (!editor) return { shown: { editing: false } };
  const [{ position }, chosen] = [entryOf(state), chosenButton(state)];
  const { plan } = position.layout;
  const wired = plan.kind === "grid" && chosen ? plan.wiring[chosen] : undefined;
  const [copying, light] = [editor.kind === "observe", selectedLight(state)];
  const rules = plan.kind === "grid" && plan.hex ? NEIGHBOR_RULES : RULES;
  return {
    shown: {
      editing: true,
      tools: editor.kind !== "stamp" && !isLock(position),
      methods: !isLock(position),
      drawing: editor.kind === "shape" && plan.kind === "graph",
      picked: Boolean(light),
      chosen: Boolean(chosen),
      copying,
      tapping: !copying,
      ruled: plan.kind === "grid" && !copying,
    },
    parts: {
      editing:
        editor.kind === "stamp"
          ? t("Stamp")
          : isLock(position) && chosen
            ? t("Plate {name}", { name: chosen })
            : "",
      instruction: instruction(editor, position),
      save: isLock(position) ? t("Save this plate") : t("Save this button"),
      method: copying ? t("I know what it changes") : t("Find out from my game"),
      "remove-light": light ? t("Remove light {light}", { light }) : "",
      "cell-rules": rules.map((rule) => option(rule, t("{rule} rule", { rule: ruleLabel(rule) }))),
    },
    fields: {
      family: "",
      "graph-lights": position.layout.lights.length,
      tool: editor.kind === "shape" || editor.kind === "goal" ? editor.kind : "wiring",
      "cell-rule": Array.isArray(wired) ? (wired.length ? "own" : "locked") : (wired ?? ""),
    },
  };
}

/** @param {Editor} editor @param {Position} position */
function instruction(editor, { layout, states }) {
  const of = layout.keys ? "key" : "cell";
  switch (editor.kind) {
    case "shape":
      if (layout.plan.kind === "grid")
        return t("Tap a cell to remove it, or a gap to bring it back.");
      return editor.light
        ? t("Tap another light to join it to {light}, or to part the two.", editor)
        : t("Tap a space to add a light, and two lights to join them. Drag one to move it.");
    case "stamp":
      return t("The middle cell is the one pressed. Tap every cell that it changes.");
    case "goal":
      return t("The board shows the goal. Tap the lights to draw it.");
    case "choose":
      return editor.next === "observe"
        ? t(
            "Tap a light that you will then press in your game. If the board does not match your game yet, choose Done and set it first.",
          )
        : t(
            "Tap the {of, select, key {numbered button} other {cell}} whose wiring you want to change.",
            { of },
          );
    case "observe":
      if (layout.keys?.beside) {
        return t(
          "Move plate {button} one step in your game, either way. Then move the pins here until they match it. None goes more than one hole.",
          editor,
        );
      }
      return t(
        "Press {of, select, key {button {name}} other {{name}}} once in your game. Then tap the lights here until they match it.",
        { of, name: editor.button },
      );
    case "wire":
      return sentences(
        t(
          "The board shows what {of, select, key {button {name}} other {{name}}} changes. Tap lights to add or remove them.",
          { of, name: editor.button },
        ),
        states > 2 && t("Each tap adds a step, until it comes round to none."),
      );
  }
}

/** The rules that match what was recorded, once Python has said. @param {State} state */
function fitsOf(state) {
  const { key, plan } = entryOf(state).position.layout;
  const rules = state.fits?.key === key ? state.fits.rules : undefined;
  const own = plan.kind === "grid" ? plan : undefined;
  const holds =
    rules?.some(({ rule, wrap }) => String(rule) === String(own?.rule) && wrap === own?.wrap) ??
    false;
  return { rules, holds, rule: ruleName(own?.rule ?? "plus") };
}

/** Whether an answer rests on a rule that nothing recorded bears out. @param {State} state */
export const isDoubtful = (state) =>
  assumedCells(entryOf(state)).length > 0 && !fitsOf(state).holds;

/** What is assumed while the rule is being learnt. @param {State} state @returns {Screen} */
export function guessScreen(state) {
  const assumed = assumedCells(entryOf(state));
  if (assumed.length === 0 || chosenButton(state)) return { shown: { guessing: false } };
  const { rules, holds, rule } = fitsOf(state);
  const [count, cells] = [assumed.length, list(assumed)];
  const assumption =
    count > NAMED
      ? t("{count, plural, other {The other # cells are}} assumed to follow the {rule} rule.", {
          count,
          rule,
        })
      : t(
          "{count, plural, one {{cells} is} other {{cells} are}} assumed to follow the {rule} rule.",
          { count, cells, rule },
        );
  const offers = (holds ? [] : (rules ?? [])).map((fit, index) =>
    button(
      "adopt",
      index,
      Array.isArray(fit.rule)
        ? t("Use that pattern for every cell")
        : fit.wrap
          ? t("Use the {rule} rule, with edges that wrap", { rule: ruleName(fit.rule) })
          : t("Use the {rule} rule everywhere", { rule: ruleName(fit.rule) }),
    ),
  );
  const finding = holds
    ? t("That fits what you recorded.")
    : rules?.length
      ? t("What you recorded fits another rule.")
      : rules && t("No rule fits what you recorded, so record those too.");
  return {
    shown: { guessing: true },
    parts: { assumption: sentences(assumption, finding), fits: offers },
  };
}
