// The board as text, which follows every change.
/** @import { Puzzle } from "#types" */
/** @import { Session } from "./session.js" */
import { fill, onActions, part, setFields, write } from "../dom.js";
import { puzzleFields } from "../model/link.js";
import { boardText, lightsOf, shapeOf } from "../model/puzzle.js";
import { copyField } from "../shell/clipboard.js";
import { toast } from "../shell/notices.js";
import { copyLink } from "../shell/share.js";
import { Paste } from "./paste.js";
import { asked } from "./state.js";
import markup from "./text.html";

const LISTED = 200;

/** @param {HTMLElement} root @param {Session} session @param {() => void} showBoard */
export function mountText(root, session, showBoard) {
  fill(root, markup);
  const paste = new Paste(root, session, showBoard);
  onActions(root, {
    copy: async () => toast(await copyField(part(root, "board-text", HTMLTextAreaElement))),
    "copy-link": () => copyLink(puzzleFields(asked(session.store.value))),
  });
  return () => {
    paste.update();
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
