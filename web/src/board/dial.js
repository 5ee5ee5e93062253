// Setting one of many states in one gesture: slide from a light towards the value.
/** @import { Slide } from "./pointer.js" */
import { element } from "../dom.js";

/** With fewer states, any is two taps away, and a drag paints. */
export const DIAL_STATES = 4;
/** Pixels from where the slide began, within which it has no direction yet. */
const DEAD_ZONE = 14;

/**
 * The value that a direction stands for, clockwise from the one for 0.
 * @param {number[]} direction across and down @param {number} states @param {number} zero in turns from up
 */
export const valueTowards = ([across, down], states, zero = 0) =>
  Math.round((Math.atan2(across, -down) / (2 * Math.PI) - zero + 2) * states) % states;

/**
 * Show each value's label around the pointer, for as long as the slide lasts.
 * @param {PointerEvent} start @param {string[]} labels @param {(value: number) => void} onValue
 * @param {boolean} arrows whether each label is turned to face outwards
 * @returns {Slide}
 */
export function openDial({ clientX: x, clientY: y }, labels, arrows, onValue) {
  const faces = labels.map((label, value) =>
    element("span", { "--turn": `${value / labels.length}turn` }, label),
  );
  const place = { "--x": `${x}px`, "--y": `${y}px`, "aria-hidden": "true" };
  const dial = element("div", { class: arrows ? "dial arrows" : "dial", ...place }, ...faces);
  document.body.append(dial);
  return {
    move({ clientX, clientY }) {
      if (Math.hypot(clientX - x, clientY - y) < DEAD_ZONE) return;
      const chosen = valueTowards([clientX - x, clientY - y], labels.length);
      for (const [value, face] of faces.entries())
        face.classList.toggle("chosen", value === chosen);
      onValue(chosen);
    },
    end: () => dial.remove(),
  };
}
