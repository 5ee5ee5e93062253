// Zoom for boards whose cells are too small to tap. Panning is the viewport's own scrolling.
import { enable, onActions, part, show } from "../dom.js";

const SMALLEST_COMFORTABLE = 24;
const LARGEST = 44;
const FACTOR = 1.7;

export class Zoom {
  #level = 1;
  #root;
  #viewport;

  /** @param {HTMLElement} root the board */
  constructor(root) {
    this.#root = root;
    this.#viewport = part(root, "viewport");
    onActions(root, {
      "zoom-in": () =>
        this.#set(Math.max(this.#level * FACTOR, this.#levelFor(SMALLEST_COMFORTABLE))),
      "zoom-out": () => this.#set(this.#level / FACTOR),
      "zoom-fit": () => this.reset(),
    });
    this.#viewport.addEventListener(
      "wheel",
      (event) => {
        if (!event.ctrlKey || this.#levelFor(SMALLEST_COMFORTABLE) <= 1) return;
        event.preventDefault();
        this.#set(this.#level * Math.exp(-event.deltaY / 200));
      },
      { passive: false },
    );
    new ResizeObserver(() => requestAnimationFrame(() => this.#refresh())).observe(this.#viewport);
  }

  get active() {
    return this.#level > 1;
  }

  reset() {
    this.#set(1);
  }

  /** Pan to a cell, without scrolling the page. @param {HTMLElement} cell */
  reveal(cell) {
    if (!this.active) return;
    const [box, view] = [cell.getBoundingClientRect(), this.#viewport.getBoundingClientRect()];
    const inside =
      box.left > view.left + box.width &&
      box.right < view.right &&
      box.top > view.top + box.height &&
      box.bottom < view.bottom;
    if (!inside)
      this.#viewport.scrollBy(
        box.left - view.left - view.width / 2,
        box.top - view.top - view.height / 2,
      );
  }

  /** The level at which a cell has this many pixels. @param {number} pixels */
  #levelFor(pixels) {
    const width = this.#root.querySelector(".cell")?.getBoundingClientRect().width;
    return width ? (pixels / width) * this.#level : 1;
  }

  /** Keeps the middle of the viewport where it is. @param {number} wanted */
  #set(wanted) {
    const view = this.#viewport;
    const x = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const y = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    this.#level = Math.max(1, Math.min(wanted, this.#levelFor(LARGEST)));
    this.#root.style.setProperty("--zoom", String(this.#level));
    this.#root.classList.toggle("zoomed", this.active);
    view.scrollTo(
      x * view.scrollWidth - view.clientWidth / 2,
      y * view.scrollHeight - view.clientHeight / 2,
    );
    this.#refresh();
  }

  #refresh() {
    const cramped = this.#levelFor(SMALLEST_COMFORTABLE) > 1;
    show(this.#root, { zoomable: this.active || (cramped && this.#root.matches(".large")) });
    this.#root.classList.toggle("tiny", this.#levelFor(17) > this.#level);
    enable(this.#root, {
      "zoom-in": this.#levelFor(LARGEST) > this.#level + 0.05,
      "zoom-out": this.active,
      "zoom-fit": this.active,
    });
  }
}
