// What a lesson works with: its part of the page, the reader's board, and Python.
/** @import { Counts, Effects, GridPuzzle } from "#types" */
import { Board } from "../board/board.js";
import { thumbnail } from "../board/thumbnail.js";
import { actionButton, element, part, write } from "../dom.js";
import { Channel } from "../engine/engine.js";
import { blankGrid, lightsOf, netCounts, press, shapeOf, withLights } from "../model/puzzle.js";

export const CLASSIC = blankGrid(5, 5);

/** Each name once. @param {string[]} names @returns {Counts} */
export const setOf = (names) => Object.fromEntries(names.map((name) => [name, 1]));

/** The names that occur an odd number of times in all the lists. @param {string[][]} lists */
export const sum = (...lists) => Object.keys(netCounts(lists.flat(), 2));

/** @param {string[]} a @param {string[]} b */
export const sameSet = (a, b) => sum(a, b).length === 0;

/** @param {GridPuzzle} puzzle @param {string[]} names the lights to flip */
export function flipped(puzzle, names) {
  const { lights } = shapeOf(puzzle);
  return withLights(
    puzzle,
    lightsOf(puzzle).map((light, i) => light ^ Number(names.includes(lights[i]))),
  );
}

/**
 * A small board with rings, and words under it.
 * @param {GridPuzzle} puzzle @param {string[]} rings @param {string} caption
 */
export function figure(puzzle, rings, caption) {
  const lights = lightsOf(puzzle);
  const lit = shapeOf(puzzle).lights.filter((_, i) => lights[i]);
  const words = element(
    "span",
    { class: "unseen" },
    ` Lit: ${lit.join(" ") || "none"}. Ringed: ${rings.join(" ") || "none"}.`,
  );
  return element(
    "span",
    { class: "figure" },
    thumbnail(puzzle, { rings }),
    element("span", {}, caption),
    words,
  );
}

export class Lab {
  /** @type {Map<string, Channel>} */
  #channels = new Map();

  /**
   * @param {HTMLElement} root
   * @param {GridPuzzle} solved the reader's size, rule and edges, with its lights at the goal
   * @param {Effects} effects
   * @param {(fields: Record<string, string>) => void} go opens another lesson or size
   */
  constructor(root, solved, effects, go) {
    this.root = root;
    this.solved = solved;
    this.effects = effects;
    this.go = go;
    this.shape = shapeOf(solved);
    this.cells = this.shape.lights;
    /** Whether this is the game that most of the lemmas are about. */
    this.plain = solved.rule === "plus" && !solved.wrap;
  }

  /** Whether this is that game on a square with one of these sides. @param {number[]} sides */
  isPlainSquare(...sides) {
    const { rows, columns } = this.shape;
    return this.plain && rows === columns && sides.includes(rows);
  }

  /** @param {(name: string) => void} onTap */
  board(onTap) {
    return new Board(part(this.root, "board"), { label: "Board", onTap });
  }

  /** @param {string[]} presses @param {GridPuzzle} [start] */
  after(presses, start = this.solved) {
    return press(start, this.effects, presses);
  }

  /** A random half of some groups of cells, and never none. @param {string[][]} [groups] */
  someOf(groups = this.cells.map((name) => [name])) {
    const chosen = groups.filter(() => Math.random() < 0.5);
    return (chosen.length ? chosen : groups.slice(0, 1)).flat();
  }

  /**
   * Call functions of `lightsout.theory`. A newer request with the same keys replaces an older.
   * @param {Record<string, [string, GridPuzzle, ...unknown[]]>} calls
   * @param {(results: any) => void} onResult
   */
  study(calls, onResult) {
    const key = Object.keys(calls).join();
    const channel = this.#channels.get(key) ?? new Channel();
    this.#channels.set(key, channel);
    channel.send(
      { op: "study", calls },
      { onResult, onError: ({ message }) => this.write({ status: message }) },
    );
  }

  /** @param {Record<string, string | number>} texts */
  write(texts) {
    write(this.root, texts);
  }

  /**
   * Replace a part's children, keeping the keyboard's place among them.
   * @param {string} name @param {HTMLElement[]} children
   */
  put(name, children) {
    const host = part(this.root, name);
    const focused = [...host.children].findIndex((child) => child.matches(":focus"));
    host.replaceChildren(...children);
    children[focused]?.focus({ preventScroll: true });
  }

  /**
   * Fill a part with figures that act as buttons. Each one's value is its place.
   * @param {string} name the part, and the action
   * @param {HTMLElement[]} figures
   * @param {number} chosen
   */
  offer(name, figures, chosen) {
    const buttons = figures.map((picture, index) => actionButton(name, index, picture));
    for (const [index, button] of buttons.entries()) button.ariaPressed = String(index === chosen);
    this.put(name, buttons);
  }

  close() {
    for (const channel of this.#channels.values()) channel.cancel();
  }
}
