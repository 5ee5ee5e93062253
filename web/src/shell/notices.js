// Messages that belong to no view: the runtime's state, warnings, and passing remarks.
/** @import { Problem } from "#wire" */
import { onActions, part, render } from "../dom.js";
import { restart, status } from "../engine/engine.js";
import { describe } from "../engine/faults.js";
import { describeWait } from "../engine/wait.js";
import { labels, phrase, sentences, t } from "../messages/t.js";

const TOAST_MS = 5000;
/** The download's share of the progress bar. The rest is Python starting. */
const DOWNLOAD_SHARE = 0.9;
const root = part(document, "banners");
const toastNode = part(root, "toast");

/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let captionTimer;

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
  status.subscribe((now, before) => {
    document.documentElement.dataset.engine = now.phase;
    render(root, { shown: { loading: now.phase === "loading", failed: now.phase === "failed" } });
    if (now.phase === "failed") {
      const failure = sentences(t("The solver is not running."), describe(now.fault));
      render(root, { parts: { failure } });
    }
    if (now === before || awaited(now) !== awaited(before)) captionEachSecond();
    if (now.phase !== "loading") return;
    const value = String((1 - now.left / now.total) * DOWNLOAD_SHARE);
    render(root, { attributes: { loaded: { value } } });
  });
}

/** @param {typeof status.state} state */
const awaited = (state) => state.phase === "loading" && state.what;

/**
 * The figures are in no live region and are not the bar's name, so a screen reader says them only
 * when asked.
 * @param {import("../engine/wait.js").Sample[]} earlier
 */
function captionEachSecond(earlier = []) {
  clearTimeout(captionTimer);
  const now = status.state;
  if (now.phase !== "loading") return;
  const samples = [...earlier, { time: performance.now(), left: now.left }];
  const wait = describeWait(samples, now.total);
  // A phone has room for one line, so beside the figures the name is brief.
  const [name, brief] =
    now.what === "numpy"
      ? [t("Loading the library for pictures and large searches"), t("Loading a library")]
      : [t("Loading the solver"), t("Loading the solver")];
  const loading = wait ? labels(brief, wait) : name;
  render(root, { parts: { loading }, attributes: { loaded: { "aria-label": name } } });
  captionTimer = setTimeout(captionEachSecond, 1000, samples);
}
