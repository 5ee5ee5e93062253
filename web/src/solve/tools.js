// What a tap or a drag on the board does, which depends on the tap mode and the open editor.
/** @import { Effects } from "#types" */
/** @import { Kind } from "../board/board.js" */
/** @import { Session } from "./session.js" */
/** @import { Editor } from "./state.js" */
import { unwired, withGoalPattern, withHole, withWiring } from "../model/edits.js";
import { goalLights, isGrid, lightsOf, shapeOf, withLights } from "../model/puzzle.js";
import { amountsOf, buttonNames, hasUnsavedCopy, ownEffect, remaining, tapMode } from "./state.js";

export class Tools {
  /** What the first cell of a drag became. */
  #brush = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {string} name @param {Kind} kind */
  tap(name, kind) {
    const { editor } = this.#session.store.value;
    if (!editor && tapMode(this.#session.store.value) === "press") {
      if (kind === "light") this.#session.listener.say("Press one of the numbered buttons.");
      else this.#session.press(name);
    } else if (kind === "button") this.choose(name);
    else if (editor?.tool !== "wiring" || editor.button) this.#paint(name, false);
    else if (kind === "cell") this.choose(name);
  }

  /** @param {string} name */
  drag(name) {
    this.#paint(name, true);
  }

  /**
   * Begin wiring a button. It is copied from the game if the last one was, or if it is blank.
   * @param {string} button @param {boolean} [fromGame]
   */
  choose(button, fromGame) {
    this.#keepCopy();
    const { puzzle, store } = this.#session;
    const { editor } = store.value;
    const copies =
      fromGame ?? (Boolean(editor?.seen) || (!editor?.button && unwired(puzzle).includes(button)));
    store.patch({
      editor: { tool: "wiring", button, seen: copies ? lightsOf(puzzle) : undefined },
    });
  }

  /**
   * Open another tool, or none. What was copied from the game is kept.
   * @param {Editor | undefined} editor
   */
  open(editor) {
    this.#keepCopy();
    this.#session.store.patch({ editor });
  }

  takeDifference() {
    if (this.#keepCopy()) this.next();
    else
      this.#session.listener.say(
        "Nothing has changed yet. Tap the lights that changed in your game.",
      );
  }

  /** The wiring is the lights' difference. The game has moved on, so the board does too. */
  #keepCopy() {
    const { puzzle, store } = this.#session;
    const { button, seen } = store.value.editor ?? {};
    if (!button || !seen || !hasUnsavedCopy(store.value)) return false;
    const amounts = lightsOf(puzzle).map(
      (light, i) => (seen[i] - light + puzzle.states) % puzzle.states,
    );
    return this.#session.edit(withLights(withWiring(puzzle, button, amounts), seen));
  }

  /** Go on to the next button, and see whether the separate buttons entered so far are enough. */
  next() {
    const { puzzle, store } = this.#session;
    const names = buttonNames(puzzle);
    const at = names.indexOf(store.value.editor?.button ?? "");
    const blank = unwired(puzzle);
    const following =
      [...names.slice(at + 1), ...names.slice(0, at)].find((name) => blank.includes(name)) ??
      names[at + 1];
    if (following) this.choose(following);
    else store.patch({ editor: undefined });
    if (!isGrid(puzzle)) this.#session.solve();
  }

  /** @param {string} name @param {boolean} dragging */
  #paint(name, dragging) {
    const session = this.#session;
    const { editor } = session.store.value;
    const { puzzle } = session;
    const stroke = (/** @type {number[]} */ values) => {
      const at = shapeOf(session.puzzle).lights.indexOf(name);
      if (!dragging) this.#brush = (values[at] + 1) % puzzle.states;
      return values.with(at, this.#brush);
    };
    const button = editor?.button;
    if (editor?.tool === "shape" && isGrid(puzzle)) {
      if (!dragging) this.#brush = Number(shapeOf(puzzle).lights.includes(name));
      session.edit(withHole(puzzle, name, this.#brush === 1), dragging);
    } else if (editor?.tool === "goal") {
      session.edit(withGoalPattern(puzzle, stroke(goalLights(puzzle))), dragging);
    } else if (editor?.seen) {
      session.store.patch({ editor: { ...editor, seen: stroke(editor.seen) } });
    } else if (button) {
      const rewire = (/** @type {Effects} */ effects) => {
        const amounts = stroke(amountsOf(session.puzzle, effects, button));
        session.edit(withWiring(session.puzzle, button, amounts), dragging);
      };
      const listed = session.queue.isEmpty && ownEffect(puzzle, button);
      if (listed) rewire(listed);
      else session.queue.run(rewire);
    } else {
      const wasMarked = remaining(session.entry)[name] && isGrid(puzzle);
      session.edit(withLights(puzzle, stroke(lightsOf(puzzle))), dragging);
      if (wasMarked)
        session.listener.say(
          "That changed the light. To tick off presses, choose Undo and then Press.",
        );
    }
  }
}
