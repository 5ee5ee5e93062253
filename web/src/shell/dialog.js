import { element, fill, onActions } from "../dom.js";

/**
 * Show a modal dialog. Its button, Escape or a tap outside closes it, and then it is gone.
 * @param {string} title @param {string} markup @param {"wide" | ""} [width]
 */
export function openDialog(title, markup, width = "") {
  const close = fill(
    element("button", {
      type: "button",
      class: "quiet icon",
      "data-action": "close",
      "aria-label": "Close",
    }),
    '<svg aria-hidden="true"><use href="#close"/></svg>',
  );
  const header = element("div", { class: "heading" }, element("h2", {}, title), close);
  const dialog = element(
    "dialog",
    { "aria-label": title, class: width },
    header,
    fill(element("div", { class: "content" }), markup),
  );
  onActions(dialog, { close: () => dialog.close() });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
