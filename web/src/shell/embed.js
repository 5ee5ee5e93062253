// What an embedded page tells its parent: its height, and that a puzzle was solved. Never a board.

const root = document.documentElement;

export const embedded = root.classList.contains("embedded");

let reported = 0;
let downloads = 0;

/** @param {Record<string, unknown>} message */
function tell(message) {
  if (embedded && parent !== window) parent.postMessage({ source: "lightsout", ...message }, "*");
}

export const reportSolved = () => tell({ type: "solved" });

/**
 * The board shrinks to fit a short frame, so the height to ask for is measured without that.
 * A parent that follows the messages then settles at once.
 */
function reportHeight() {
  if (!embedded || downloads > 0) return;
  root.classList.add("measuring");
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  root.classList.remove("measuring");
  if (height !== reported) tell({ type: "height", height });
  reported = height;
}

/**
 * Wait for a view or a lesson. A height told meanwhile would collapse the frame around nothing.
 * @template T @param {Promise<T>} download @returns {Promise<T | undefined>} nothing, if it failed
 */
export async function awaitContent(download) {
  downloads++;
  const content = await download.catch(() => undefined);
  downloads--;
  setTimeout(reportHeight);
  return content;
}

/**
 * Scroll something into sight, unless that would move the embedding page.
 * @param {Element} node @param {ScrollLogicalPosition} [block]
 */
export function bringIntoView(node, block = "nearest") {
  if (!embedded) node.scrollIntoView({ block });
}

/**
 * Go to a link. A frame stays embedded, and adds nothing to its parent's history.
 * @param {string} fragment
 */
export function follow(fragment) {
  if (!embedded) return location.assign(fragment);
  history.replaceState(null, "", `${fragment}&embed=1`);
  dispatchEvent(new PopStateEvent("popstate"));
}

if (embedded) {
  new ResizeObserver(() => requestAnimationFrame(reportHeight)).observe(document.body);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest('a[href^="#"]');
    if (!link) return;
    event.preventDefault();
    follow(link.getAttribute("href") ?? "");
  });
}
