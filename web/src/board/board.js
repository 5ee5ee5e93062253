// The one board that every view uses. It draws a scene and reports taps; the rules are its host's.
/** @import { Scene } from "./looks.js" */
import { fill, part, show } from "../dom.js";
import { knownEffects } from "../engine/effects.js";
import { isGrid, lightsOf, numberedShape, shapeOf } from "../model/puzzle.js";
import markup from "./board.html";
import { Cells } from "./cells.js";
import { buttonLook, lightLook } from "./looks.js";
import { trackPointer } from "./pointer.js";
import { Zoom } from "./zoom.js";

/** A tapped "cell" is both a light and a button. @typedef {"cell" | "light" | "button"} Kind */

/** Past this many cells there is no animation, and zoom is offered where they are small. */
const MANY_CELLS = 100;
const MOST_GLOWING = 600;

export class Board {
  /** @type {Scene | undefined} */
  #scene;
  #pointed = "";
  /** @type {Animation[]} */
  #celebration = [];
  /** @type {HTMLElement[]} */
  #previewed = [];
  #root;
  #lights;
  #buttons;
  #zoom;

  /**
   * @param {HTMLElement} host
   * @param {object} options
   * @param {string} options.label
   * @param {(name: string, kind: Kind) => void} options.onTap
   * @param {(name: string) => void} [options.onDrag]
   */
  constructor(host, { label, onTap, onDrag }) {
    this.#root = fill(host, markup);
    host.classList.add("board");
    const tapLight = (/** @type {string} */ name) => onTap(name, this.#onGrid ? "cell" : "light");
    const tapButton = (/** @type {string} */ name) => onTap(name, "button");
    this.#lights = new Cells(label, tapLight);
    this.#buttons = new Cells("Buttons", tapButton);
    part(host, "viewport").append(this.#lights.root);
    part(host, "keys").append(this.#buttons.root);
    this.#zoom = new Zoom(host);
    trackPointer(this.#lights.root, {
      onTap: tapLight,
      onPoint: (name) => this.#point(this.#onGrid ? name : ""),
      // On a zoomed board a finger pans.
      canDrag: ({ pointerType }) =>
        Boolean(this.#scene?.paints) && !(this.#zoom.active && pointerType === "touch"),
      onDrag,
    });
    trackPointer(this.#buttons.root, { onTap: tapButton, onPoint: (name) => this.#point(name) });
  }

  /** @param {Scene} scene */
  update(scene) {
    const { puzzle } = scene;
    const shape = scene.bare ? { ...shapeOf(puzzle), labelled: false } : shapeOf(puzzle);
    const [lights, before] = [lightsOf(puzzle), this.#lights.shape];
    const values = new Map(shape.lights.map((name, i) => [name, lights[i]]));
    if (puzzle !== this.#scene?.puzzle)
      for (const wave of this.#celebration.splice(0)) wave.cancel();
    this.#scene = scene;
    this.#lights.update(shape, (name) => lightLook(scene, name, values.get(name)));
    const keys = isGrid(puzzle) ? undefined : numberedShape(puzzle.buttons.length, 8);
    if (keys && !isGrid(puzzle)) {
      this.#buttons.update(keys, (name) =>
        buttonLook(scene, name, puzzle.buttons[Number(name) - 1].length > 0),
      );
    }
    show(this.#root, { separate: keys });
    const { style, classList } = this.#root;
    style.setProperty("--rows", String(shape.rows));
    style.setProperty("--columns", String(shape.columns));
    style.setProperty("--key-rows", String(keys?.rows ?? 0));
    classList.toggle("labelled", shape.labelled);
    classList.toggle(
      "large",
      shape.names.length > MANY_CELLS || Math.max(shape.rows, shape.columns) > 10,
    );
    classList.toggle("flat", shape.names.length > MOST_GLOWING);
    classList.toggle("glowing", shape.names.length <= MOST_GLOWING);
    classList.toggle("paints", Boolean(scene.paints));
    if (this.#zoom.active && (before?.rows !== shape.rows || before.columns !== shape.columns))
      this.#zoom.reset();
    this.#point(this.#pointed);
  }

  /** Pan a zoomed board to a cell. @param {string} name */
  reveal(name) {
    const node = this.#lights.nodes.get(name);
    if (node) this.#zoom.reveal(node);
  }

  focus() {
    (this.#onGrid ? this.#lights : this.#buttons).focus();
  }

  /** Let a press spread from its button to the lights it changes. @param {string} button */
  ripple(button) {
    for (const [node, away] of this.#outward(button, this.#reach(button))) {
      node.animate(
        { scale: [1, 0.82, 1.05, 1] },
        { duration: 320, delay: Math.min(3, away) * 70, easing: "ease-out" },
      );
    }
  }

  /** One wave of light across the board. @param {string} [button] where it starts */
  celebrate(button = "") {
    const flash = { offset: 0.35, backgroundColor: "#ffd97a", boxShadow: "0 0 1.5rem #ffa51f" };
    for (const [node, away] of this.#outward(button, [
      ...this.#root.querySelectorAll(".viewport .cell:not(.hole)"),
    ])) {
      const wave = node.animate([flash], {
        duration: 600,
        delay: 250 + away * 80,
        pseudoElement: "::before",
      });
      this.#celebration.push(wave);
    }
  }

  /**
   * Nodes with their distance from a button, in cells. None, where motion is unwanted or slow.
   * @param {string} button @param {Element[]} nodes @returns {[Element, number][]}
   */
  #outward(button, nodes) {
    if (this.#root.matches(".flat") || matchMedia("(prefers-reduced-motion: reduce)").matches)
      return [];
    const from = (this.#onGrid ? this.#lights : this.#buttons).nodes
      .get(button)
      ?.getBoundingClientRect();
    return nodes.map((node) => {
      const { x, y, width } = node.getBoundingClientRect();
      return [node, from && width ? Math.hypot(x - from.x, y - from.y) / width : 0];
    });
  }

  get #onGrid() {
    return Boolean(this.#scene && isGrid(this.#scene.puzzle));
  }

  /** The nodes of the lights that a button changes. @param {string} button */
  #reach(button) {
    const effect = button && this.#scene ? knownEffects(this.#scene.puzzle)?.[button] : undefined;
    return (effect ?? []).flatMap(
      (i) => this.#lights.nodes.get(this.#lights.shape?.lights[i] ?? "") ?? [],
    );
  }

  /** Preview what a button would change. @param {string} button */
  #point(button) {
    this.#pointed = button;
    for (const node of this.#previewed) node.removeAttribute("data-preview");
    this.#previewed = this.#scene?.amounts || this.#scene?.holes ? [] : this.#reach(button);
    for (const node of this.#previewed) node.setAttribute("data-preview", "");
  }
}
