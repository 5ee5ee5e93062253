// What each button does. Python works it out; the page only remembers and applies it.
/** @import { Effects, Problem, Puzzle } from "#types" */
import site from "build:site";
import { complete, geometryKey, isGrid } from "../model/puzzle.js";
import { Channel } from "./engine.js";

const KEPT = 24;

/** @type {Map<string, Effects>} */
const builtIn = new Map();
/** @type {Map<string, Effects>} */
const recent = new Map();

/** @param {typeof site.wired} wired */
export function addBuiltIn(wired) {
  for (const { puzzle, effects } of wired) builtIn.set(geometryKey(complete(puzzle)), effects);
}

addBuiltIn(site.wired);

/** @param {Puzzle} puzzle @returns {Effects | undefined} */
export function knownEffects(puzzle) {
  if (isGrid(puzzle)) {
    const key = geometryKey(puzzle);
    return builtIn.get(key) ?? recent.get(key);
  }
  return Object.fromEntries(puzzle.buttons.map((lights, i) => [i + 1, lights.map((n) => n - 1)]));
}

/** Holds back actions that need effects until Python has sent them, and keeps their order. */
export class EffectQueue {
  #channel = new Channel();
  #asked = "";
  /** @type {{action: (effects: Effects) => void, button?: string}[]} */
  #waiting = [];
  #puzzle;
  #listener;

  /**
   * @param {() => Puzzle} puzzle the current puzzle
   * @param {{onChange: () => void, onError: (problem: Problem) => void}} listener
   */
  constructor(puzzle, listener) {
    this.#puzzle = puzzle;
    this.#listener = listener;
  }

  /** The buttons whose presses are waiting. */
  get buttons() {
    return this.#waiting.flatMap(({ button }) => button ?? []);
  }

  get isEmpty() {
    return this.#waiting.length === 0;
  }

  /** @param {(effects: Effects) => void} action @param {string} [button] */
  run(action, button) {
    this.#waiting.push({ action, button });
    this.#drain();
    if (!this.isEmpty) this.#listener.onChange();
  }

  /**
   * For an action that needs no effects, but must not overtake those that wait.
   * @param {() => void} action
   */
  inTurn(action) {
    if (this.isEmpty) action();
    else this.run(action);
  }

  clear() {
    this.#waiting = [];
  }

  /** Ask for the current puzzle's effects, unless they are known or on their way. */
  prepare() {
    const puzzle = this.#puzzle();
    if (knownEffects(puzzle) || geometryKey(puzzle) === this.#asked) return;
    const key = geometryKey(puzzle);
    this.#asked = key;
    this.#channel.send(
      { op: "effects", puzzle },
      {
        onResult: (effects) => {
          this.#asked = "";
          recent.set(key, effects);
          for (const oldest of [...recent.keys()].slice(0, -KEPT)) recent.delete(oldest);
          this.#drain();
          this.#listener.onChange();
        },
        onError: (problem) => {
          this.clear();
          this.#listener.onError(problem);
        },
      },
    );
  }

  #drain() {
    while (!this.isEmpty) {
      const effects = knownEffects(this.#puzzle());
      if (!effects) return this.prepare();
      this.#waiting.shift()?.action(effects);
    }
  }
}
