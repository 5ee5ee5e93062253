// Loading the paste draft. Python reads it, and the draft is never overwritten.
/** @import { Problem, Puzzle } from "#types" */
/** @import { Session } from "./session.js" */
import site from "build:site";
import { actionButton, onActions, part, write } from "../dom.js";
import { Channel } from "../engine/engine.js";
import { attempt, checkPuzzle } from "../model/check.js";
import { withPastedRows, withStates } from "../model/edits.js";
import { fieldsOf, puzzleIn } from "../model/link.js";
import { isGrid } from "../model/puzzle.js";
import { summary } from "../model/words.js";
import { toast } from "../shell/notices.js";

/** @typedef {{puzzle: Puzzle, whole: boolean, notes: string[]}} Reading */

const LINK = /^[^\s#]*(#(?:\w+=[^\s&]*&)*(?:board|puzzle)=\S+)$/;

export class Paste {
  #reader = new Channel();
  /** The puzzle that the message under the draft is about. @type {Puzzle | undefined} */
  #loaded;

  /** @param {HTMLElement} root @param {Session} session @param {() => void} showBoard */
  constructor(root, session, showBoard) {
    this.root = root;
    this.session = session;
    this.showBoard = showBoard;
    this.draft = part(root, "draft", HTMLTextAreaElement);
    this.draft.addEventListener("input", () => {
      this.#reader.cancel();
      this.#report("");
    });
    onActions(root, {
      load: () => this.#load(session.puzzle.states),
      "load-on": (on) => this.#load(session.puzzle.states, on),
      "load-states": (states) => this.#load(Number(states)),
    });
  }

  update() {
    if (this.#loaded && this.#loaded !== this.session.puzzle) this.#report("");
  }

  /** @param {number} states @param {string} [on] */
  #load(states, on) {
    const text = this.draft.value;
    if (text.length > site.limits.MAX_TEXT_BYTES)
      return this.#refuse("The text is over the limit of 1 MB.");
    const fragment = text.trim().match(LINK)?.[1];
    if (fragment) {
      const puzzle = attempt(() => puzzleIn(fieldsOf(fragment)), this.#refuse);
      return puzzle && this.#take({ puzzle, whole: true, notes: [] }, states);
    }
    this.#report("Reading…");
    this.#reader.send(
      { op: "read", text, states, on },
      {
        onResult: (reading) => this.#take(reading, states),
        onError: (problem) => this.#report(problem.message, problem),
      },
    );
  }

  /** @param {Reading} reading @param {number} states */
  #take({ puzzle: read, whole, notes }, states) {
    const { session } = this;
    const merged =
      whole || !isGrid(read)
        ? read
        : withPastedRows(withStates(session.puzzle, states), read.board);
    const puzzle = attempt(() => checkPuzzle(merged), this.#refuse);
    if (!puzzle) return;
    session.replace(puzzle);
    this.#report([`Loaded: ${summary(puzzle)}.`, ...notes].join(" "));
    this.#loaded = session.puzzle;
    if (notes.length) toast(notes.join(" "));
    this.showBoard();
  }

  #refuse = (/** @type {string} */ message) => this.#report(message, { message });

  /** @param {string} outcome @param {Problem} [problem] */
  #report(outcome, problem) {
    this.#loaded = undefined;
    write(this.root, { outcome });
    part(this.root, "outcome").className = problem ? "problem" : "note";
    part(this.root, "fixes").replaceChildren(...(problem ? fixes(problem) : []));
    this.draft.ariaInvalid = String(Boolean(problem));
  }
}

/** A button for each way to answer the reader's question. @param {Problem} problem */
function fixes({ symbols = [], needed }) {
  if (needed) return [actionButton("load-states", needed, `Use ${needed} states`)];
  const choices = symbols.map((symbol) => actionButton("load-on", symbol, `“${symbol}” is on`));
  if (symbols.length !== 1) return choices;
  // Naming any other symbol as on makes the only one off.
  return [...choices, actionButton("load-on", "on", `“${symbols[0]}” is off`)];
}
