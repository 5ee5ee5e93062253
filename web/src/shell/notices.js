// Messages that belong to no view: the runtime's state, warnings, and passing remarks.
/** @import { Problem } from "#wire" */
import { onActions, part, render } from "../dom.js";
import { restart, status } from "../engine/engine.js";
import { describe } from "../engine/faults.js";
import { describeWait } from "../engine/wait.js";
import { phrase, sentences, t } from "../messages/t.js";

const TOAST_MS = 5000;
/** The download's share of the progress bar. The rest is Python starting. */
const DOWNLOAD_SHARE = 0.9;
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
  toastTimer = setTimeout(clearToast, TOAST_MS);
}

export function clearToast() {
  toastNode.textContent = "";
  if (toastNode.parentNode !== root) root.append(toastNode);
}

/** A subscriber that toasts each new notice of a view. @type {(state: {notice?: Problem}, before: {notice?: Problem}) => void} */
export function toastNotice({ notice }, before) {
  if (notice && notice !== before.notice) toast(phrase(notice.message));
}

/** Stays until it is dismissed. @param {string} warning */
export const warn = (warning) => render(root, { shown: { warned: true }, parts: { warning } });

export const clearWarning = () => render(root, { shown: { warned: false } });

/** @param {Problem | string} reason */
export function warnOfLink(reason) {
  const cause = typeof reason === "string" ? reason : phrase(reason.message);
  warn(sentences(t("This link could not be opened."), cause));
}

export function showEngineStatus() {
  onActions(document.body, { retry: restart, dismiss: clearWarning });
  status.subscribe(showWait());
  status.subscribe((now) => {
    document.documentElement.dataset.engine = now.phase;
    render(root, { shown: { loading: now.phase === "loading", failed: now.phase === "failed" } });
    if (now.phase === "failed") {
      const failure = sentences(t("The solver is not running."), describe(now.fault));
      render(root, { parts: { failure } });
    }
    if (now.phase !== "loading") return;
    const loading =
      now.what === "numpy"
        ? t("Loading the library for pictures and large searches")
        : t("Loading the solver");
    const value = String((1 - now.left / now.total) * DOWNLOAD_SHARE);
    render(root, { parts: { loading }, attributes: { loaded: { value } } });
  });
}

/**
 * The figures change once a second. They are in no live region and are not the bar's name, so a
 * screen reader says them only when asked.
 */
function showWait() {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  /** @param {typeof status.state} now */
  const subject = (now) => now.phase === "loading" && now.what;
  return (/** @type {typeof status.state} */ now, /** @type {typeof status.state} */ before) => {
    if (now !== before && subject(now) === subject(before)) return;
    clearInterval(timer);
    render(root, { shown: { waited: false } });
    if (now.phase !== "loading") return;
    const samples = [{ time: performance.now(), left: now.left }];
    timer = setInterval(() => {
      if (status.state.phase !== "loading") return;
      samples.push({ time: performance.now(), left: status.state.left });
      const wait = describeWait(samples, now.total);
      render(root, { parts: { wait }, shown: { waited: wait !== "" } });
    }, 1000);
  };
}
