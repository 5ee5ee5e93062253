// A number field between a minus and a plus button, which are easier to hit than its own arrows.
import { element, fill, part } from "../dom.js";
import { toast } from "./notices.js";

/** @param {ParentNode} root @param {Record<string, number>} largest by the name of each field */
export function addSteppers(root, largest) {
  for (const [name, max] of Object.entries(largest)) {
    const field = part(root, name, HTMLInputElement);
    Object.assign(field, { max, required: true });
    field.before(button(field, -1));
    field.after(button(field, 1));
    field.addEventListener("change", (event) => {
      if (!field.validity.valid) {
        event.stopPropagation();
        toast(
          `${field.labels?.[0].textContent} must be a whole number from ${field.min} to ${field.max}.`,
        );
      }
      // `setFields` keeps the accepted value as the default, so a refused one does not linger.
      setTimeout(() => {
        if (field.defaultValue) field.value = field.defaultValue;
      });
    });
  }
}

/** @param {HTMLInputElement} field @param {number} step */
function button(field, step) {
  const label = `${step < 0 ? "Decrease" : "Increase"} ${field.labels?.[0].textContent?.toLowerCase()}`;
  const node = element("button", { type: "button", class: "icon", "aria-label": label });
  node.addEventListener("click", () => {
    field.stepUp(step);
    field.dispatchEvent(new Event("change", { bubbles: true }));
  });
  return fill(node, `<svg aria-hidden="true"><use href="#${step < 0 ? "minus" : "plus"}"/></svg>`);
}
