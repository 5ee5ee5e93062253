// Messages that belong to no view: the runtime's state, warnings, and passing remarks.
import { onActions, part, show, write } from "../dom.js";
import { restart, status } from "../engine/engine.js";

const TOAST_MS = 5000;
const root = part(document, "banners");
const toastNode = part(root, "toast");

/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;

/** @param {string} message */
export function toast(message) {
  // Outside an open dialog it would be dimmed, and silent to a screen reader.
  const place = document.querySelector("dialog[open]") ?? root;
  if (toastNode.parentNode !== place) place.append(toastNode);
  toastNode.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    toastNode.textContent = "";
    if (toastNode.parentNode !== root) root.append(toastNode);
  }, TOAST_MS);
}

/** Stays until it is dismissed. @param {string} warning */
export function warn(warning) {
  show(root, { warned: true });
  write(root, { warning });
}

export const clearWarning = () => show(root, { warned: false });

/** @param {string} reason */
export const warnOfLink = (reason) => warn(`This link could not be opened. ${reason}`);

export function showEngineStatus() {
  onActions(root, { retry: restart, dismiss: clearWarning });
  status.subscribe((now) => {
    document.documentElement.dataset.engine = now.phase;
    show(root, { loading: now.phase === "loading", failed: now.phase === "failed" });
    if (now.phase === "failed")
      write(root, { failure: `The solver is not running. ${now.reason}` });
    if (now.phase !== "loading") return;
    part(root, "loaded", HTMLProgressElement).value = now.share;
    write(root, {
      loading: `Loading the ${now.what === "numpy" ? "large-search library" : "solver"}`,
    });
  });
}
