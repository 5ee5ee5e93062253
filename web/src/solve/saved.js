// The board and tap mode, kept between visits and opened from links.
/** @import { Puzzle } from "#types" */
/** @import { Session } from "./session.js" */
/** @import { State } from "./state.js" */
import { attempt, checkPuzzle, unlessRefused } from "../model/check.js";
import { puzzleIn } from "../model/link.js";
import { samePuzzle } from "../model/puzzle.js";
import { setAddress } from "../shell/embed.js";
import { toast, warnOfLink } from "../shell/notices.js";
import { load, save } from "../shell/storage.js";
import { asked, EXAMPLE, fresh } from "./state.js";

/** @param {unknown} json */
const restore = (json) => unlessRefused(() => checkPuzzle(json));

export class Saved {
  /**
   * The visitor's own board, which a link replaced. It stays one undo away on the next visit.
   * @type {Puzzle | undefined}
   */
  #displaced;
  /** The last puzzle that needs no saving: the saved one, or a link's. */
  #settled;
  #hasOwn;
  #isLinked = false;
  /** @type {string[] | undefined} */
  #steps;

  constructor() {
    const record = load("solve");
    const [earlier, puzzle] = [restore(record.displaced), restore(record.puzzle)];
    const entries = (puzzle && earlier ? [earlier, puzzle] : [puzzle ?? EXAMPLE]).map(fresh);
    /** @type {State} */
    this.initial = {
      history: { entries, index: entries.length - 1 },
      mode: record.mode === "press" ? "press" : "set",
    };
    this.#settled = puzzle ?? EXAMPLE;
    this.#hasOwn = Boolean(puzzle);
    if (puzzle && Array.isArray(record.steps)) this.#steps = record.steps.map(String);
  }

  /** @param {Session} session */
  follow(session) {
    let { mode } = this.initial;
    /** @type {string[] | undefined} */
    let place;
    session.store.subscribe((state) => {
      const [puzzle, steps] = [asked(state), session.entry.answer && session.entry.steps];
      const edited = puzzle !== this.#settled && !samePuzzle(puzzle, this.#settled);
      if (edited || (steps !== place && !this.#isLinked)) {
        save("solve", { puzzle, mode: state.mode, steps, displaced: this.#displaced });
        [this.#isLinked, this.#hasOwn] = [false, true];
      } else if (state.mode !== mode) {
        save("solve", { ...load("solve"), mode: state.mode });
      }
      // The address no longer describes the board, and a reload must not bring the old one back.
      if (edited && /[#&](board|puzzle)=/.test(location.hash)) setAddress({ view: "solve" });
      [this.#settled, mode, place] = [puzzle, state.mode, steps];
    });
  }

  /**
   * A link's puzzle opens as a step that can be undone. With no link, an answer that was being
   * followed is taken up again: a phone may reload the page while its owner is in their game.
   * @param {Session} session @param {URLSearchParams} fields
   */
  open(session, fields) {
    const [puzzle, steps] = [attempt(() => puzzleIn(fields), warnOfLink), this.#steps];
    this.#steps = undefined;
    if (!puzzle || samePuzzle(puzzle, asked(session.store.value))) {
      if (steps) session.solve(steps);
      return;
    }
    if (this.#hasOwn && !this.#isLinked) {
      this.#displaced = asked(session.store.value);
      toast("Opened the linked puzzle. Undo brings back your own.");
    }
    session.closeEditor();
    [this.#isLinked, this.#settled] = [true, puzzle];
    session.replace(puzzle);
  }
}
