import { element, fill, part } from "../dom.js";
import { blankGrid } from "../model/puzzle.js";
import { RULE_NAMES } from "../model/words.js";
import markup from "./rule-fields.html";
import { thumbnail } from "./thumbnail.js";

/**
 * Fill a form's "rule-fields" part with the radio buttons named "rule" and "wrap".
 * @param {ParentNode} form
 */
export function addRuleFields(form) {
  const rules = part(fill(part(form, "rule-fields"), markup), "rules");
  for (const [rule, name] of Object.entries(RULE_NAMES)) {
    const picture = thumbnail(blankGrid(5, 5, { rule }), { presses: ["C3"] });
    const input = element("input", { type: "radio", name: "rule", value: rule });
    rules.append(element("label", {}, input, element("span", {}, picture, name)));
  }
}
