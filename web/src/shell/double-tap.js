// The first tap of a double tap often changes the screen. The second was not meant for whatever
// is under the finger by then, so it is dropped.

const SOON_MS = 400;
const NEAR_PIXELS = 10;
const CONTROL = "label, a, button, summary, .cell, dialog";

/** @typedef {{control: Element | null, x: number, y: number, time: number, scrolled: number}} Tap */

/** @param {Tap} first @param {Tap} second */
const isStray = (first, second) =>
  second.time - first.time < SOON_MS &&
  Math.hypot(second.x - first.x, second.y - first.y) < NEAR_PIXELS &&
  second.scrolled === first.scrolled &&
  (document.elementFromPoint(first.x, first.y)?.closest(CONTROL) ?? null) !== first.control;

export function guardAgainstDoubleTaps() {
  /** @type {Tap | undefined} */
  let last;
  const guard = (/** @type {MouseEvent} */ event) => {
    // A click with no count comes from the keyboard or from assistive technology.
    if (!event.detail || !(event.target instanceof Element)) return;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const tap = { control: event.target.closest(CONTROL), x, y, time, scrolled: scrollY };
    if (last && isStray(last, tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  };
  addEventListener("click", guard, { capture: true });
}
