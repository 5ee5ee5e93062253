// The gallery of presets. Choosing one leaves only the lights to enter.
/** @import { Preset, Puzzle, PuzzleJson } from "#types" */
/** @import { Session } from "./session.js" */
import site from "build:site";
import { thumbnail } from "../board/thumbnail.js";
import { element, onActions, part, show } from "../dom.js";
import {
  complete,
  filled,
  geometryKey,
  isGrid,
  lightsOf,
  shapeOf,
  withLights,
} from "../model/puzzle.js";
import { sizeName } from "../model/words.js";
import { openDialog } from "../shell/dialog.js";
import markup from "./gallery.html";

/**
 * Separate buttons are the visitor's to wire, so only their number counts.
 * @param {Puzzle} puzzle
 */
const kindKey = (puzzle) =>
  `${puzzle.states} ${isGrid(puzzle) ? geometryKey(puzzle) : [shapeOf(puzzle).key, puzzle.buttons.length]}`;

const KINDS = new Map(
  site.wired.flatMap(({ puzzle, name }) => (name ? [[kindKey(complete(puzzle)), name]] : [])),
);

/** @param {Puzzle} puzzle */
export function kindName(puzzle) {
  const name = KINDS.get(kindKey(puzzle)) ?? "Custom";
  return ["Classic", "Custom"].includes(name) && isGrid(puzzle)
    ? `${name} ${sizeName(puzzle)}`
    : name;
}

/** @param {Session} session */
export function openGallery(session) {
  const dialog = openDialog("Which puzzle do you have?", markup, "wide");
  const choose = (/** @type {Preset} */ preset) => {
    session.replace(complete(preset.puzzle));
    session.store.patch({ mode: "set" });
    if (preset.choices) offerChoices(dialog, preset, session);
    else dialog.close();
  };
  onActions(dialog, {
    unknown() {
      session.store.patch({ editor: { tool: "wiring", seen: [] } });
      dialog.close();
    },
  });
  part(dialog, "presets").append(...site.presets.map((preset) => card(preset, choose)));
}

/** @param {Preset} preset @param {(preset: Preset) => void} choose */
function card(preset, choose) {
  const puzzle = complete(preset.puzzle);
  const chequered = withLights(
    puzzle,
    lightsOf(puzzle).map((_, i) => i % 2),
  );
  const picture = preset.sample
    ? thumbnail(filled(puzzle, 0), { presses: [preset.sample] })
    : thumbnail(chequered);
  const words = element(
    "span",
    {},
    element("b", {}, preset.name),
    " ",
    element("small", {}, preset.about),
  );
  const button = element("button", { type: "button" }, picture, words);
  button.addEventListener("click", () => choose(preset));
  return button;
}

/** @param {HTMLDialogElement} dialog @param {Preset} preset @param {Session} session */
function offerChoices(dialog, { name, puzzle, choices = [] }, session) {
  let json = puzzle;
  const option = (
    /** @type {number} */ group,
    /** @type {[string, PuzzleJson]} */ [label, fields],
  ) => {
    const input = element("input", { type: "radio", name: `choice-${group}` });
    input.checked = kindKey(complete({ ...puzzle, ...fields })) === kindKey(complete(puzzle));
    input.addEventListener("change", () => {
      json = { ...json, ...fields };
      session.edit(complete(json), true);
    });
    return element("label", {}, input, element("span", {}, label));
  };
  const groups = choices.map((choice, group) =>
    element(
      "fieldset",
      { class: "segments" },
      ...Object.entries(choice).map((entry) => option(group, entry)),
    ),
  );
  dialog.querySelector("h2")?.replaceChildren(name);
  dialog.classList.remove("wide");
  part(dialog, "groups").append(...groups);
  part(dialog, "choices").hidden = false;
  part(dialog, "presets").remove();
  show(dialog, { browsing: false });
  part(dialog, "groups").querySelector("input")?.focus();
}
