// Taps, drags and hovering on a grid of cells.
import { nameOf } from "./cells.js";

/** Pixels between the points that are tried along a drag, so that a fast one skips no cell. */
const STRIDE = 4;

/**
 * @param {HTMLElement} root
 * @param {object} handlers
 * @param {(name: string) => void} handlers.onTap
 * @param {(name: string) => void} handlers.onPoint the cell under the mouse or focus, or ""
 * @param {(event: PointerEvent) => boolean} [handlers.canDrag]
 * @param {(name: string) => void} [handlers.onDrag] each further cell of a drag, after `onTap`
 */
export function trackPointer(root, { onTap, onPoint, canDrag, onDrag }) {
  /** @type {{id: number, first: string, seen: Set<string>, x: number, y: number} | undefined} */
  let stroke;
  let dragged = false;

  root.addEventListener("pointerdown", (event) => {
    const first = nameOf(event.target);
    const { pointerId: id, clientX: x, clientY: y } = event;
    const drags = first && event.isPrimary && event.button === 0 && canDrag?.(event);
    stroke = drags ? { id, first, seen: new Set([first]), x, y } : undefined;
    dragged = false;
  });

  root.addEventListener("pointermove", ({ pointerId, buttons, clientX, clientY }) => {
    if (!buttons) stroke = undefined;
    if (stroke?.id !== pointerId) return;
    const [across, down] = [clientX - stroke.x, clientY - stroke.y];
    const steps = Math.ceil(Math.hypot(across, down) / STRIDE);
    for (let i = 1; i <= steps; i++) {
      const under = document.elementFromPoint(
        stroke.x + (across * i) / steps,
        stroke.y + (down * i) / steps,
      );
      const name = root.contains(under) ? nameOf(under) : "";
      if (!name || stroke.seen.has(name)) continue;
      if (!dragged) onTap(stroke.first);
      dragged = true;
      stroke.seen.add(name);
      onDrag?.(name);
    }
    Object.assign(stroke, { x: clientX, y: clientY });
  });

  root.addEventListener("click", ({ target, detail }) => {
    // A click with no count comes from assistive technology, and ends no drag.
    if (nameOf(target) && !(dragged && detail)) onTap(nameOf(target));
  });

  root.addEventListener("pointerover", ({ pointerType, target }) => {
    if (pointerType !== "touch") onPoint(nameOf(target));
  });
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) onPoint(nameOf(target));
  });
  for (const type of ["pointerleave", "focusout"]) root.addEventListener(type, () => onPoint(""));
}
