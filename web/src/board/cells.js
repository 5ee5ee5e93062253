// A grid of cells on screen. It knows no rule: its host says how each cell looks.
/** @import { Shape } from "../model/puzzle.js" */
import { element } from "../dom.js";
import { columnName } from "../model/puzzle.js";

/**
 * @typedef {object} Look
 * @property {string} label what a screen reader says after the name
 * @property {string} classes
 * @property {string} text
 * @property {string} badge
 * @property {boolean} [inert] drawn as a gap, and skipped by the keyboard
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Cells {
  /** @type {Map<string, HTMLElement>} */
  nodes = new Map();
  /** @type {Shape | undefined} */
  shape;
  /** @type {Map<string, string>} */
  #drawn = new Map();
  /** The one cell that Tab stops at. */
  #cursor = "";

  #heading;

  /**
   * @param {string} label @param {(name: string) => void} onAct Space or Enter on a cell
   * @param {(column: number) => string} [heading]
   */
  constructor(label, onAct, heading = columnName) {
    this.#heading = heading;
    this.root = element("div", { class: "cells", role: "grid", "aria-label": label });
    this.root.addEventListener("focusin", ({ target }) => this.#setCursor(nameOf(target)));
    this.root.addEventListener("keydown", (event) => {
      if (event.altKey || event.metaKey) return;
      if (event.key === " " || event.key === "Enter") {
        if (!event.repeat && this.#isLive(this.#cursor)) onAct(this.#cursor);
      } else if (!this.#moveCursor(event)) return;
      event.preventDefault();
    });
  }

  /**
   * Touches only the nodes that change.
   * @param {Shape} shape @param {(name: string) => Look} lookOf
   */
  update(shape, lookOf) {
    const hadFocus = this.root.contains(document.activeElement);
    const old = this.shape;
    this.shape = shape;
    const same = old?.columns === shape.columns && old.names.length === shape.names.length;
    if (!same || old.labelled !== shape.labelled) this.#build(shape);
    for (const [name, node] of this.nodes) {
      const { label, classes, text, badge, inert } = lookOf(name);
      const signature = `${label}|${classes}|${text}|${badge}|${inert}`;
      if (this.#drawn.get(name) === signature) continue;
      this.#drawn.set(name, signature);
      node.className = `cell ${classes}`;
      node.ariaLabel = `${name}, ${label}`;
      node.ariaDisabled = inert ? "true" : null;
      node.textContent = text;
      if (badge) node.append(element("span", { class: "badge", "data-text": badge }));
    }
    this.#setCursor(this.#isLive(this.#cursor) ? this.#cursor : shape.lights[0]);
    if (hadFocus) this.focus();
  }

  focus() {
    this.nodes.get(this.#cursor)?.focus({ preventScroll: true });
  }

  /** @param {Shape} shape */
  #build({ rows, columns, names, labelled }) {
    this.#drawn.clear();
    const cell = (/** @type {string} */ name) =>
      element("div", { role: "gridcell", tabindex: "-1", "data-name": name });
    const tag = (/** @type {string} */ text) =>
      element("span", { class: "tag", "aria-hidden": "true" }, text);
    this.nodes = new Map(names.map((name) => [name, cell(name)]));
    const nodes = [...this.nodes.values()];
    const lines = Array.from({ length: rows }, (_, row) => {
      const cells = nodes.slice(row * columns, (row + 1) * columns);
      return element("div", { role: "row" }, ...(labelled ? [tag(String(row + 1))] : []), ...cells);
    });
    const letters = Array.from({ length: columns }, (_, column) => tag(this.#heading(column)));
    const top = element("div", { class: "letters", "aria-hidden": "true" }, ...letters);
    this.root.replaceChildren(...(labelled ? [top] : []), ...lines);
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

  /** Arrows step over holes; Home and End go to the row's ends. @param {KeyboardEvent} event */
  #moveCursor({ key }) {
    const toEnd = key === "Home" || key === "End";
    const step = toEnd ? [0, key === "End" ? 1 : -1] : ARROWS[key];
    if (!step || !this.shape) return false;
    const { names, rows, columns } = this.shape;
    const at = names.indexOf(this.#cursor);
    const ahead = [];
    let [row, column] = [Math.floor(at / columns) + step[0], (at % columns) + step[1]];
    for (
      ;
      row >= 0 && row < rows && column >= 0 && column < columns;
      row += step[0], column += step[1]
    ) {
      ahead.push(names[row * columns + column]);
    }
    const live = ahead.filter((name) => this.#isLive(name));
    this.nodes.get(live.at(toEnd ? -1 : 0) ?? "")?.focus();
    return true;
  }
}

/** The name of the live cell that holds a node, or "". @param {EventTarget | null} target */
export function nameOf(target) {
  const cell = target instanceof Element ? target.closest(".cell:not([aria-disabled])") : null;
  return cell?.getAttribute("data-name") ?? "";
}
