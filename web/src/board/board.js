// The one board that every view uses. It draws a layout and a scene, and reports taps. The rules
// are its host's, and it never asks what kind of puzzle it shows.
/** @import { Camera, Layout, Scene } from "#model" */
import { fill, part, render } from "../dom.js";
import { t } from "../messages/t.js";
import markup from "./board.html";
import { Cells } from "./cells.js";
import { lookOf } from "./looks.js";
import { trackPointer } from "./pointer.js";
import { Zoom } from "./zoom.js";

/** A tapped "cell" is both a light and a button. @typedef {"cell" | "light" | "button"} Target */

/** Past this many in a row there is no animation, and zoom is offered where cells are small. */
const LONG_ROW = 10;
const MOST_GLOWING = 600;

export class Board {
  /** @type {Layout | undefined} */
  #layout;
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
   * @param {object} handlers
   * @param {(name: string, target: Target) => void} handlers.onTap
   * @param {(name: string) => void} [handlers.onDrag]
   * @param {(camera: Camera) => void} [handlers.onLook] after a zoom or a pan
   */
  constructor(host, { onTap, onDrag, onLook }) {
    this.#root = fill(host, markup);
    host.classList.add("board");
    const tapLight = (/** @type {string} */ name) =>
      onTap(name, this.#layout?.keys ? "light" : "cell");
    const tapButton = (/** @type {string} */ name) => onTap(name, "button");
    this.#lights = new Cells(t("Board"), tapLight);
    this.#buttons = new Cells(t("Buttons"), tapButton);
    part(host, "viewport").append(this.#lights.root);
    part(host, "keys").append(this.#buttons.root);
    this.#zoom = new Zoom(host, onLook);
    trackPointer(this.#lights.root, {
      onTap: tapLight,
      onPoint: (name) => this.#point(this.#layout?.keys ? "" : name),
      // On a zoomed board a finger pans, which the browser does by itself.
      paints: ({ pointerType }) =>
        Boolean(this.#scene?.paints) && !(this.#zoom.active && pointerType === "touch"),
      onDrag,
      onPan: (across, down) => this.#zoom.pan(across, down),
    });
    trackPointer(this.#buttons.root, { onTap: tapButton, onPoint: (name) => this.#point(name) });
  }

  /** @param {Layout} layout @param {Scene} scene */
  draw(layout, scene) {
    const [{ panel, keys }, before] = [layout, this.#layout?.panel];
    if (scene.lights !== this.#scene?.lights) {
      for (const wave of this.#celebration.splice(0)) wave.cancel();
    }
    [this.#layout, this.#scene] = [layout, scene];
    this.#lights.draw(panel, (spot) => lookOf(layout, scene, spot));
    if (keys) this.#buttons.draw(keys, (spot) => lookOf(layout, scene, spot));
    render(this.#root, { shown: { separate: Boolean(keys) } });
    const { style, classList } = this.#root;
    style.setProperty("--rows", String(panel.height));
    style.setProperty("--columns", String(panel.width));
    style.setProperty("--key-rows", String(keys?.height ?? 0));
    classList.toggle("labelled", Boolean(panel.headings) && !scene.bare);
    classList.toggle("large", Math.max(panel.width, panel.height) > LONG_ROW);
    classList.toggle("flat", panel.width * panel.height > MOST_GLOWING);
    classList.toggle("glowing", panel.width * panel.height <= MOST_GLOWING);
    classList.toggle("paints", Boolean(scene.paints));
    const resized = before?.width !== panel.width || before.height !== panel.height;
    if (this.#zoom.active && resized) this.#zoom.look();
    this.#point(this.#pointed);
  }

  /** Zoom and pan as on an earlier visit, or fit the board. @param {Camera} [camera] */
  look(camera) {
    this.#zoom.look(camera);
  }

  /** Pan a zoomed board to a cell. @param {string} name */
  reveal(name) {
    const node = this.#lights.nodes.get(name);
    if (node) this.#zoom.reveal(node);
  }

  focus() {
    this.#pressable.focus();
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
    const from = this.#pressable.nodes.get(button)?.getBoundingClientRect();
    return nodes.map((node) => {
      const { x, y, width } = node.getBoundingClientRect();
      return [node, from && width ? Math.hypot(x - from.x, y - from.y) / width : 0];
    });
  }

  get #pressable() {
    return this.#layout?.keys ? this.#buttons : this.#lights;
  }

  /** The nodes of the lights that a button changes. @param {string} button */
  #reach(button) {
    const { effects, lights = [] } = this.#layout ?? {};
    return (effects?.[button] ?? []).flatMap((i) => this.#lights.nodes.get(lights[i]) ?? []);
  }

  /** Preview what a button would change. @param {string} button */
  #point(button) {
    this.#pointed = button;
    for (const node of this.#previewed) node.removeAttribute("data-preview");
    this.#previewed = this.#scene?.amounts || this.#scene?.holes ? [] : this.#reach(button);
    for (const node of this.#previewed) node.setAttribute("data-preview", "");
  }
}
