import { element, fill, onActions } from "../dom.js";

/** A modal dialog that closes by its button, by Escape, or by a tap outside. @param {string} title @param {string} markup */
export function createDialog(title, markup) {
  const close = fill(
    element("button", {
      type: "button",
      class: "quiet icon",
      "data-action": "close",
      "aria-label": "Close",
    }),
    '<svg aria-hidden="true"><use href="#close"/></svg>',
  );
  const header = element("header", {}, element("h2", {}, title), close);
  const dialog = element("dialog", { "aria-label": title }, header, fill(element("div"), markup));
  onActions(dialog, { close: () => dialog.close() });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  return dialog;
}
