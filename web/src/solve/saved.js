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
  /** The visitor's own board, which a link replaced. It stays one undo away on the next visit. @type {Puzzle | undefined} */
  #displaced;
  /** The last puzzle that needs no saving: the saved one, or a link's. */
  #settled;
  #isOwn;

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
    this.#isOwn = Boolean(puzzle);
  }

  /** @param {Session} session */
  follow(session) {
    let { mode } = this.initial;
    session.store.subscribe((state) => {
      const puzzle = asked(state);
      if (puzzle !== this.#settled && !samePuzzle(puzzle, this.#settled)) {
        save("solve", { puzzle, mode: state.mode, displaced: this.#displaced });
        this.#isOwn = true;
        // The address no longer describes the board, and a reload must not bring the old one back.
        if (/[#&](board|puzzle)=/.test(location.hash)) setAddress({ view: "solve" });
      } else if (state.mode !== mode) {
        save("solve", { ...load("solve"), mode: state.mode });
      }
      this.#settled = puzzle;
      mode = state.mode;
    });
  }

  /** Open a link's puzzle as a step that can be undone. @param {Session} session @param {URLSearchParams} fields */
  openLink(session, fields) {
    const puzzle = attempt(() => puzzleIn(fields), warnOfLink);
    if (!puzzle || samePuzzle(puzzle, session.puzzle)) return;
    if (this.#isOwn) {
      this.#displaced = asked(session.store.value);
      toast("Opened the linked puzzle. Undo brings back your own.");
    }
    session.closeEditor();
    this.#isOwn = false;
    this.#settled = puzzle;
    session.replace(puzzle);
  }
}
