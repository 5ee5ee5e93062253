// What a pointer or a key can do to a light besides tapping it: give it a value, or a place.
/** @import { Layout, Scene } from "#model" */
/** @import { Cells } from "./cells.js" */
/** @import { Slide } from "./pointer.js" */
import { digits } from "../messages/t.js";
import { times } from "../model/panels.js";
import { SLIDER } from "../model/shapes.js";
import { shown } from "../model/words.js";
import { nameOf } from "./cells.js";
import { DIAL_STATES, openDial, valueTowards } from "./dial.js";
import { amountText } from "./looks.js";

/** @type {Record<string, number[]>} */
const NUDGES = {
  ArrowLeft: [-0.5, 0],
  ArrowRight: [0.5, 0],
  ArrowUp: [0, -0.5],
  ArrowDown: [0, 0.5],
};
/** A ring's 0 is to the left. */
const RING_ZERO = -0.25;

/**
 * @param {Cells} cells
 * @param {() => {layout: Layout, scene: Scene}} drawn
 * @param {(name: string, value: number, again: boolean) => void} onValue
 * @param {(name: string, corner: number[], again: boolean) => void} [onPlace] with no name, a new light
 */
export function gesturesOn(cells, drawn, onValue, onPlace) {
  const form = () => drawn().layout.panel.form;
  const places = () => form() === "node" && drawn().scene.shaping;
  const cornerAt = (/** @type {MouseEvent} */ event) => cells.locate(event).map((at) => at - 0.5);

  /** On a ring or a slider, a tap says where its needle is. @param {MouseEvent} event */
  function valueAt(event) {
    const { layout, scene } = drawn();
    if (form() === "slider") {
      const along = (cells.locate(event)[0] - layout.panel.rows[0][0].x) / SLIDER;
      return Math.max(0, Math.min(Math.floor(along * scene.states), scene.states - 1));
    }
    if (form() !== "ring") return undefined;
    const direction = cells.locate(event).map((at) => at - layout.panel.width / 2);
    return valueTowards(direction, scene.states, RING_ZERO);
  }

  /** All the changes of one slide are one step to undo. @param {string} name */
  function setter(name) {
    let changed = false;
    return (/** @type {number | undefined} */ value) => {
      if (value === undefined || value === drawn().scene.lights[cells.spot(name)?.light ?? 0])
        return;
      onValue(name, value, changed);
      changed = true;
    };
  }

  /** @param {string} name @param {PointerEvent} start @returns {Slide | undefined} */
  function slides(name, start) {
    const [{ layout, scene }, set] = [drawn(), setter(name)];
    const { states, amounts, shaping } = scene;
    if (places()) {
      let moves = 0;
      return { move: (event) => onPlace?.(name, cornerAt(event), moves++ > 0) };
    }
    if (form() === "ring" || form() === "slider") return { move: (event) => set(valueAt(event)) };
    if (shaping || states < DIAL_STATES) return undefined;
    const arrows = layout.plan.look === "arrow" && !amounts;
    const label = (/** @type {number} */ value) =>
      amounts ? amountText(value, states) : arrows ? "↑" : digits(shown(layout, value));
    return openDial(start, times(states, label), arrows, set);
  }

  /** Shift and an arrow moves a light. A digit sets one. @param {KeyboardEvent} event */
  function onKey(event) {
    const [{ layout, scene }, spot] = [drawn(), cells.spot(nameOf(event.target))];
    if (!spot || !scene.paints || event.ctrlKey || event.metaKey || event.altKey) return;
    const nudge = places() && event.shiftKey && NUDGES[event.key];
    const typed = (/** @type {number} */ value) =>
      String((scene.amounts ? value : shown(layout, value)) % 10);
    const value = scene.shaping ? -1 : times(scene.states, typed).indexOf(event.key);
    if (nudge) onPlace?.(spot.name, [spot.x + nudge[0], spot.y + nudge[1]], false);
    else if (value >= 0) setter(spot.name)(value);
    else return;
    event.preventDefault();
  }

  cells.root.addEventListener("keydown", onKey, true);
  const onMiss = (/** @type {MouseEvent} */ click) =>
    places() && onPlace?.("", cornerAt(click), false);
  return { valueAt, slides, onMiss };
}
