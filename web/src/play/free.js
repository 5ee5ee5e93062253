// Free play: a form that orders a board from Python.
/** @import { Session } from "./session.js" */
import site from "build:site";
import { addRuleFields } from "../board/rule-fields.js";
import { onActions, part, setFields, write } from "../dom.js";
import { blankGrid } from "../model/puzzle.js";
import { openDialog } from "../shell/dialog.js";
import { bringIntoView } from "../shell/embed.js";
import { addSteppers } from "../shell/stepper.js";
import markup from "./free.html";

const { MAX_DENSE_SIDE, MAX_STATES } = site.limits;

/** The last order, for the next time that the form opens. @type {Record<string, string>} */
let settings = {
  rows: "5",
  columns: "5",
  par: "8",
  states: "2",
  purple: "0",
  rule: "plus",
  wrap: "false",
  goal: "off",
};

/** @param {Session} session */
export function openFreePlay(session) {
  const dialog = openDialog("Free play", markup);
  const form = part(dialog, "form", HTMLFormElement);
  const cells = MAX_DENSE_SIDE ** 2;
  addRuleFields(form);
  addSteppers(form, {
    rows: MAX_DENSE_SIDE,
    columns: MAX_DENSE_SIDE,
    par: cells * MAX_STATES,
    states: MAX_STATES,
    purple: cells,
  });
  setFields(form, settings);
  form.addEventListener("change", () => {
    settings = Object.fromEntries(
      [...new FormData(form)].map(([name, value]) => [name, String(value)]),
    );
    setFields(form, settings);
  });

  const report = (/** @type {string} */ outcome, /** @type {string} */ style) => {
    write(form, { outcome });
    part(form, "outcome").className = style;
    bringIntoView(part(form, "outcome"));
  };
  const deal = (/** @type {number} */ par) => {
    const { rows, columns, states, rule, wrap, goal, symmetric, purple } = settings;
    const puzzle = blankGrid(Number(rows), Number(columns), {
      rule,
      states: Number(states),
      wrap: wrap === "true",
      goal: goal === "on" ? "on" : "off",
    });
    report("Dealing…", "note");
    session.deal(
      { puzzle, par, symmetric: Boolean(symmetric), purple: Number(purple) },
      { onDone: () => dialog.close(), onError: ({ message }) => report(message, "problem") },
    );
  };
  onActions(form, { deal: () => deal(Number(settings.par)), practice: () => deal(0) });
  dialog.addEventListener("close", () => session.stopDealing());
}
