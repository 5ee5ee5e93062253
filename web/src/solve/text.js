// The board as text, and a separate draft to paste into. Python reads the draft.
/** @import { Problem, Puzzle } from "#types" */
/** @import { Session } from "./session.js" */
import site from "build:site";
import { element, fill, onActions, part, setFields, write } from "../dom.js";
import { Channel } from "../engine/engine.js";
import { attempt, checkPuzzle } from "../model/check.js";
import { withPastedRows, withStates } from "../model/edits.js";
import { fieldsOf, puzzleFields, puzzleIn } from "../model/link.js";
import { boardText, isGrid, lightsOf, shapeOf } from "../model/puzzle.js";
import { summary } from "../model/words.js";
import { copyField } from "../shell/clipboard.js";
import { toast } from "../shell/notices.js";
import { copyLink } from "../shell/share.js";
import { asked } from "./state.js";
import markup from "./text.html";

const LISTED = 200;

/** @param {HTMLElement} root @param {Session} session @param {() => void} showBoard */
export function mountText(root, session, showBoard) {
  fill(root, markup);
  const load = loader(root, session, showBoard);
  onActions(root, {
    load: () => load(),
    "load-on": (on) => load({ on }),
    "load-states": (states) => load({ states: Number(states) }),
    copy: async () => toast(await copyField(part(root, "board-text", HTMLTextAreaElement))),
    "copy-link": () => copyLink(puzzleFields(asked(session.store.value))),
  });
  return () => {
    setFields(root, { "board-text": boardText(session.puzzle) });
    write(root, { "lit-cells": litCells(session.puzzle) });
  };
}

/** @param {Puzzle} puzzle */
function litCells(puzzle) {
  const lights = lightsOf(puzzle);
  const lit = shapeOf(puzzle).lights.filter((_, i) => lights[i]);
  const more = lit.length > LISTED ? ` and ${lit.length - LISTED} more` : "";
  return lit.length
    ? `${lit.length} lit: ${lit.slice(0, LISTED).join(" ")}${more}`
    : "No light is lit.";
}

/** @param {HTMLElement} root @param {Session} session @param {() => void} showBoard */
function loader(root, session, showBoard) {
  const reader = new Channel();
  const draft = part(root, "draft", HTMLTextAreaElement);
  const report = (
    /** @type {string} */ outcome,
    /** @type {Problem | undefined} */ problem = undefined,
  ) => {
    write(root, { outcome });
    part(root, "outcome").className = problem ? "problem" : "note";
    part(root, "fixes").replaceChildren(...(problem ? fixes(problem) : []));
    draft.ariaInvalid = String(Boolean(problem));
  };
  const refuse = (/** @type {Problem} */ problem) => report(problem.message, problem);
  /** @type {Puzzle | undefined} */
  let loaded;
  session.store.subscribe(() => {
    if (!loaded || loaded === session.puzzle) return;
    loaded = undefined;
    report("");
  });
  draft.addEventListener("input", () => {
    reader.cancel();
    report("");
  });

  return (
    /** @type {{on?: string, states?: number}} */ { on, states = session.puzzle.states } = {},
  ) => {
    if (draft.value.length > site.limits.MAX_TEXT_BYTES)
      return refuse({ message: "The text is over the limit of 1 MB." });
    /** @param {{puzzle: Puzzle, whole: boolean, notes: string[]}} reading */
    const onResult = ({ puzzle: read, whole, notes }) => {
      const merged =
        whole || !isGrid(read)
          ? read
          : withPastedRows(withStates(session.puzzle, states), read.board);
      const puzzle = attempt(
        () => checkPuzzle(merged),
        (message) => refuse({ message }),
      );
      if (!puzzle) return;
      session.replace(puzzle);
      loaded = session.puzzle;
      report([`Loaded: ${summary(puzzle)}.`, ...notes].join(" "));
      if (notes.length) toast(notes.join(" "));
      showBoard();
    };
    if (/^\S*#\S*\b(board|puzzle)=\S+$/.test(draft.value.trim())) {
      const fields = fieldsOf(draft.value.trim().replace(/^[^#]*/, ""));
      const puzzle = attempt(
        () => puzzleIn(fields),
        (message) => refuse({ message }),
      );
      return puzzle && onResult({ puzzle, whole: true, notes: [] });
    }
    report("Reading…");
    reader.send({ op: "read", text: draft.value, states, on }, { onResult, onError: refuse });
  };
}

/** A button for each way to answer the reader's question. @param {Problem} problem */
function fixes({ symbols = [], needed }) {
  const fix = (
    /** @type {string} */ action,
    /** @type {string} */ value,
    /** @type {string} */ text,
  ) => element("button", { type: "button", class: "primary", "data-action": action, value }, text);
  if (needed) return [fix("load-states", String(needed), `Use ${needed} states`)];
  const choices = symbols.map((symbol) => fix("load-on", symbol, `“${symbol}” is on`));
  // Naming any other symbol as on makes the only one off.
  return symbols.length === 1
    ? [...choices, fix("load-on", "on", `“${symbols[0]}” is off`)]
    : choices;
}
