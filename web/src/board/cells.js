// A panel on screen. It knows no rule and no kind of puzzle: its host says how each spot looks.
/** @import { Direction, Panel, Spot } from "#model" */
import { element } from "../dom.js";
import { spotsOf } from "../model/panels.js";

/**
 * @typedef {object} Look
 * @property {string} label what a screen reader says after the name
 * @property {string} classes
 * @property {string} text
 * @property {string} badge
 * @property {boolean} [inert] drawn as a gap, and skipped by the keyboard
 */

/** @type {Record<string, Direction>} */
const KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "left",
  End: "right",
};

export class Cells {
  /** @type {Map<string, HTMLElement>} */
  nodes = new Map();
  /** @type {Panel | undefined} */
  #panel;
  /** @type {Map<string, Spot>} */
  #spots = new Map();
  /** @type {Map<string, string>} */
  #drawn = new Map();
  /** The one cell that Tab stops at. */
  #cursor = "";
  #grid;

  /** @param {string} label @param {(name: string) => void} onAct Space or Enter on a cell */
  constructor(label, onAct) {
    this.#grid = element("div", { class: "spots", role: "grid", "aria-label": label });
    this.root = element("div", { class: "cells", dir: "ltr" });
    this.root.addEventListener("focusin", ({ target }) => this.#setCursor(nameOf(target)));
    this.root.addEventListener("keydown", (event) => {
      if (event.altKey || event.metaKey) return;
      if (event.key === " " || event.key === "Enter") {
        if (!event.repeat && this.#isLive(this.#cursor)) onAct(this.#cursor);
      } else if (event.key in KEYS) this.#moveCursor(event.key);
      else return;
      event.preventDefault();
    });
  }

  /** Touches only the nodes that change. @param {Panel} panel @param {(spot: Spot) => Look} lookOf */
  draw(panel, lookOf) {
    const hadFocus = this.root.contains(document.activeElement);
    if (panel !== this.#panel) this.#arrange(panel);
    for (const [name, spot] of this.#spots) {
      const { label, classes, text, badge, inert } = lookOf(spot);
      const [node, signature] = [
        this.nodes.get(name),
        `${label}|${classes}|${text}|${badge}|${inert}`,
      ];
      if (!node || this.#drawn.get(name) === signature) continue;
      this.#drawn.set(name, signature);
      node.className = `cell ${classes}`;
      node.ariaLabel = `${name}, ${label}`;
      node.ariaDisabled = inert ? "true" : null;
      node.textContent = text;
      if (badge) node.append(element("span", { class: "badge", "data-text": badge }));
    }
    const live = (/** @type {string} */ name) => this.#isLive(name);
    this.#setCursor(live(this.#cursor) ? this.#cursor : ([...this.nodes.keys()].find(live) ?? ""));
    if (hadFocus) this.focus();
  }

  focus() {
    this.nodes.get(this.#cursor)?.focus({ preventScroll: true });
  }

  /** Nodes last while only outlines change, as a drag that makes holes needs. @param {Panel} panel */
  #arrange(panel) {
    const places = (/** @type {Iterable<Spot>} */ spots) =>
      Array.from(spots, ({ name, x, y }) => `${name} ${x} ${y}`).join();
    const spots = spotsOf(panel);
    if (places(spots) !== places(this.#spots.values())) this.#build(panel);
    [this.#panel, this.#spots] = [panel, new Map(spots.map((spot) => [spot.name, spot]))];
  }

  /** @param {Panel} panel */
  #build({ width, height, rows, headings }) {
    this.#drawn.clear();
    this.nodes.clear();
    const cell = (/** @type {Spot} */ { name, x, y }) => {
      const node = element("div", { role: "gridcell", tabindex: "-1", "data-name": name });
      node.style.inset = `${(100 * y) / height}% auto auto ${(100 * x) / width}%`;
      this.nodes.set(name, node);
      return node;
    };
    const strip = (/** @type {string} */ side, /** @type {string[]} */ texts = []) =>
      element(
        "div",
        { class: `headings ${side}`, "aria-hidden": "true" },
        ...texts.map((text) => element("span", {}, text)),
      );
    this.#grid.replaceChildren(
      ...rows.map((row) => element("div", { role: "row" }, ...row.map(cell))),
    );
    this.root.style.setProperty("--width", String(width));
    this.root.style.setProperty("--height", String(height));
    this.root.replaceChildren(
      strip("top", headings?.columns),
      strip("left", headings?.rows),
      this.#grid,
    );
  }

  /** @param {string} name */
  #isLive(name) {
    return this.nodes.get(name)?.ariaDisabled === null;
  }

  /** @param {string} name */
  #setCursor(name) {
    if (!this.#isLive(name)) return;
    this.nodes.get(this.#cursor)?.setAttribute("tabindex", "-1");
    this.nodes.get(name)?.setAttribute("tabindex", "0");
    this.#cursor = name;
  }

  /** Arrows step over holes; Home and End go as far as they can. @param {string} key */
  #moveCursor(key) {
    const next = (/** @type {string} */ name) => this.#spots.get(name)?.neighbors[KEYS[key]];
    const ahead = [];
    for (let name = next(this.#cursor); name; name = next(name)) ahead.push(name);
    const live = ahead.filter((name) => this.#isLive(name));
    this.nodes.get(live.at(key.startsWith("Arrow") ? 0 : -1) ?? "")?.focus();
  }
}

/** The name of the live cell that holds a node, or "". @param {EventTarget | null} target */
export function nameOf(target) {
  const cell = target instanceof Element ? target.closest(".cell:not([aria-disabled])") : null;
  return cell?.getAttribute("data-name") ?? "";
}
