import { element } from "../dom.js";
import { blankGrid } from "../model/puzzle.js";
import { RULE_NAMES } from "../model/words.js";
import { thumbnail } from "./thumbnail.js";

/** A radio button named "rule" for each rule, with a picture of one press. */
export const ruleChoices = () =>
  Object.entries(RULE_NAMES).map(([rule, name]) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "rule", value: rule }),
      element("span", {}, thumbnail(blankGrid(5, 5, { rule }), { presses: ["C3"] }), name),
    ),
  );
