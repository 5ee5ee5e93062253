// The visitor's picture, what was read in it, and the ways to correct that.
/** @import { Overlay, Position, Screen } from "#model" */
/** @import { Phase } from "../../engine/engine.js" */
/** @import { Sight, State } from "../state.js" */
import site from "build:site";
import { digits, labels, phrase, sentences, t } from "../../messages/t.js";
import { option, tag } from "../../model/content.js";
import { times } from "../../model/panels.js";
import { goalLabel, rulesLabel, sizeLabel } from "../../model/words.js";
import { doubtfulCells, entryOf } from "../state.js";

/** @param {State} state @returns {Overlay | undefined} */
export function overlayOf(state) {
  const [{ scan }, { sight, position }] = [state, entryOf(state)];
  if (scan?.kind === "finding") return { picture: scan.picture, adjusting: false, read: false };
  if (scan)
    return {
      picture: scan.picture,
      frame: scan.frame,
      adjusting: true,
      read: sight?.frame === scan.frame,
    };
  const followed = position.moves.length > 0;
  return (
    sight && { picture: sight.picture, frame: sight.frame, adjusting: false, read: true, followed }
  );
}

/** @param {State} state @param {Phase["phase"]} engine @returns {Screen} */
export function pictureScreen(state, engine) {
  const [{ scan, editor, side }, { sight, answer }] = [state, entryOf(state)];
  const reviewing = Boolean(sight) && !scan && (!answer || Boolean(editor));
  const frame = scan?.kind === "adjusting" ? scan.frame : undefined;
  const [rows, columns] = frame?.size ?? [];
  const looks = sight && reviewing && isMany(state, sight) ? sight.meaning : [];
  return {
    shown: {
      pictured: Boolean(scan || sight),
      sighted: Boolean(sight) && !scan,
      scanning: scan?.kind === "finding",
      adjusting: Boolean(frame),
      reviewing,
      reviewed: !reviewing,
    },
    parts: {
      assumed: sight && answer ? assumption(entryOf(state).position) : "",
      "reading-note": note(state, engine),
      looks: looks.map((_, look) => lookField(state, look, looks.length)),
      "picture-looks": times(site.limits.MAX_STATES, (i) =>
        option(String(i && i + 1), i ? digits(i + 1) : t("Any")),
      ),
    },
    fields: {
      side,
      ...(frame && {
        "picture-rows": rows,
        "picture-columns": columns,
        "picture-looks": frame.looks ?? 0,
      }),
      ...Object.fromEntries(looks.map((value, look) => [`look-${look}`, value ?? ""])),
    },
    attributes: { workspace: { "data-side": scan ? "scan" : sight && side } },
  };
}

/** @param {State} state @param {Sight} sight */
const isMany = (state, { meaning }) => meaning.length > 2 || entryOf(state).position.states > 2;

/** A piece of the picture, and what it stands for. @param {State} state @param {number} look @param {number} looks */
function lookField(state, look, looks) {
  const { sight, position } = entryOf(state);
  const name = (/** @type {number} */ value) =>
    position.states === 2 && value < 2 ? [t("off"), t("on")][value] : digits(value);
  const values = times(Math.max(looks, position.states), (value) =>
    option(String(value), name(value)),
  );
  const sure =
    sight?.cells.findIndex((each, cell) => each === look && !sight.unsure.includes(cell)) ?? -1;
  return tag(
    "span",
    { class: "row" },
    tag("canvas", {
      width: "72",
      height: "72",
      "data-cell": String(sure < 0 ? sight?.cells.indexOf(look) : sure),
    }),
    tag(
      "select",
      { name: `look-${look}`, "aria-label": t("Look {number, number}", { number: look + 1 }) },
      values,
      option("", t("hole")),
    ),
  );
}

/** @param {State} state @param {Phase["phase"]} engine */
function note(state, engine) {
  const [{ scan, editor }, { sight, position, answer }] = [state, entryOf(state)];
  if (scan?.kind === "finding") {
    return engine === "ready"
      ? t("Looking for the board…")
      : t("The picture will be read as soon as the reader has loaded.");
  }
  if (scan) {
    return sentences(
      scan.problem && phrase(scan.problem),
      t("Drag each circle to a corner of the board, and set its size."),
    );
  }
  if (!sight) return "";
  if (answer && !editor) return "";
  const count = doubtfulCells(state).length;
  const size = sizeLabel(position);
  const doubt = count
    ? t("Read as {size}. Check the {count, plural, one {cell} other {# cells}} marked “?”.", {
        size,
        count,
      })
    : sight.sure
      ? t("Read as {size}.", { size })
      : t("Read as {size}, but not surely. If the grid is wrong, choose Adjust.", { size });
  return sentences(doubt, t("Tap a cell to correct it."), !editor && assumption(position));
}

/** A picture says nothing of the rule or the goal. @param {Position} position */
const assumption = (position) =>
  t("Assumed: {settings}.", {
    settings: labels(rulesLabel(position), t("goal: {goal}", { goal: goalLabel(position) })),
  });
