// The Solve view's actions: each changes the state, and some ask Python.
/** @import { Answer, Progress, Puzzle } from "#types" */
/** @import { Entry, State } from "./state.js" */
import { EffectQueue } from "../engine/effects.js";
import { Channel } from "../engine/engine.js";
import { attempt, checkPuzzle } from "../model/check.js";
import { scrambled } from "../model/edits.js";
import { amend, move, present, push } from "../model/history.js";
import { isSolved, press, samePuzzle } from "../model/puzzle.js";
import { Store } from "../model/store.js";
import { fresh, hasUnsavedCopy, refit, remaining } from "./state.js";

const REPLAY_MS = 750;

export class Session {
  #solver = new Channel();
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #replay;

  /**
   * @param {State} state
   * @param {{say: (message: string) => void, onAnswer: (answer: Answer) => void,
   *   onPress: (button: string) => void, onCleared: () => void}} listener
   */
  constructor(state, listener) {
    this.store = new Store(state);
    this.listener = listener;
    this.queue = new EffectQueue(() => this.puzzle, {
      onChange: () => this.store.patch({}),
      onError: ({ message }) => listener.say(message),
    });
  }

  get entry() {
    return present(this.store.value.history);
  }

  get puzzle() {
    return this.entry.puzzle;
  }

  /**
   * Change the puzzle, unless that takes it past a limit.
   * @param {Puzzle} puzzle @param {boolean} [sameStep] as within one drag
   * @returns {boolean} whether it was allowed
   */
  edit(puzzle, sameStep = false) {
    if (!attempt(() => checkPuzzle(puzzle), this.listener.say)) {
      this.store.patch({});
      return false;
    }
    if (samePuzzle(puzzle, this.puzzle) && this.entry.steps.length === 0) return true;
    this.#go((sameStep ? amend : push)(this.store.value.history, fresh(puzzle)), {
      following: false,
    });
    return true;
  }

  /**
   * An edit after which waiting presses and an open editor make no sense.
   * @param {Puzzle} puzzle
   */
  replace(puzzle) {
    this.queue.clear();
    this.closeEditor();
    return this.edit(puzzle);
  }

  closeEditor() {
    if (this.store.value.editor) this.store.patch({ editor: undefined });
  }

  /** @param {number} steps negative to undo */
  move(steps) {
    const { history, editor } = this.store.value;
    if (!this.queue.isEmpty && steps < 0) {
      this.queue.clear();
      return this.stop();
    }
    if (editor && steps < 0 && hasUnsavedCopy(this.store.value)) {
      return this.store.patch({ editor: refit(editor, this.puzzle) });
    }
    const moved = move(history, steps);
    this.#go(moved, { editor: editor && refit(editor, present(moved).puzzle) });
  }

  /** @param {State["history"]} history @param {Partial<State>} [fields] */
  #go(history, fields) {
    this.#solver.cancel();
    clearInterval(this.#replay);
    this.store.patch({ history, search: undefined, problem: undefined, playing: false, ...fields });
  }

  scramble() {
    this.queue.run((effects) => {
      const puzzle = scrambled(this.puzzle, effects);
      this.closeEditor();
      if (puzzle) this.edit(puzzle);
      else this.listener.say("No press can change anything here, so there is nothing to scramble.");
    });
  }

  /**
   * Press as the game does. An answer on screen is being followed, and stays.
   * @param {string} button
   */
  press(button) {
    this.pause();
    this.queue.run((effects) => {
      if (!effects[button]) return this.listener.say(`${button} cannot be pressed.`);
      const { puzzle: before, answer, steps } = this.entry;
      const puzzle = press(before, effects, [button]);
      if (answer && !answer.proof) {
        const entry = { puzzle, answer, steps: [...steps, button] };
        this.store.patch({ history: push(this.store.value.history, entry) });
      } else {
        this.edit(puzzle);
        if (isSolved(puzzle) && !isSolved(before)) this.listener.onCleared();
      }
      this.listener.onPress(button);
    }, button);
  }

  /**
   * Solve the board as it is shown, after any presses that are waiting.
   * @param {string[]} [steps] how far the answer had been followed on the last visit
   */
  solve(steps = []) {
    this.store.patch({ search: { extended: false }, problem: undefined });
    const ask = () => {
      const { history } = this.store.value;
      const record = this.entry.steps.length ? push : amend;
      this.#go(record(history, fresh(this.puzzle)), { search: { extended: false } });
      this.#search(this.puzzle, false, steps);
    };
    this.queue.inTurn(ask);
  }

  keepSearching() {
    const { answer } = this.entry;
    if (!answer) return;
    this.store.patch({ search: { extended: true }, problem: undefined });
    this.#search(answer.puzzle, true);
  }

  stop() {
    this.#solver.cancel();
    this.store.patch({ search: undefined });
  }

  /** @param {Puzzle} puzzle @param {boolean} extended @param {string[]} [steps] */
  #search(puzzle, extended, steps = []) {
    this.#solver.send(
      { op: "solve", puzzle, keep_searching: extended },
      {
        onProgress: this.#progressTracker(),
        onError: ({ message }) => this.store.patch({ search: undefined, problem: message }),
        onResult: (/** @type {Answer} */ answer) => {
          this.#amend({ answer }, { search: undefined });
          if (steps.length) this.#seek(() => steps);
          this.listener.onAnswer(answer);
          if (answer.proof) this.#diagnose(puzzle);
        },
      },
    );
  }

  #progressTracker() {
    /** @type {{time: number, done: number} | undefined} */
    let first;
    let shown = 0;
    return (/** @type {Progress} */ { done, best }) => {
      if (done === undefined) return;
      const time = performance.now();
      first ??= { time, done };
      if (best && best.presses.length < (this.entry.answer?.presses.length ?? 0))
        this.#amend({ answer: best });
      if (time - shown < 250) return;
      shown = time;
      const rate = (done - first.done) / ((time - first.time) / 1000);
      this.store.patch({
        search: { extended: true, done, secondsLeft: rate ? (1 - done) / rate : undefined },
      });
    };
  }

  /** @param {Puzzle} puzzle */
  #diagnose(puzzle) {
    this.#solver.send(
      { op: "diagnose", puzzle },
      {
        onResult: (diagnosis) => this.#amend({ diagnosis }),
        onError: ({ message }) => this.listener.say(message),
      },
    );
  }

  /** @param {Partial<Entry>} changes @param {Partial<State>} [fields] */
  #amend(changes, fields) {
    this.store.patch({
      history: amend(this.store.value.history, { ...this.entry, ...changes }),
      ...fields,
    });
  }

  /** Show the answer's puzzle after some presses. @param {(steps: string[]) => string[]} choose */
  #seek(choose) {
    this.queue.run((effects) => {
      const { answer, steps: before } = this.entry;
      if (!answer) return;
      const steps = choose(before);
      this.#amend({ steps, puzzle: press(answer.puzzle, effects, steps) });
      if (steps.length === before.length + 1) this.listener.onPress(steps[before.length]);
    });
  }

  forward() {
    this.#seek((steps) => [...steps, ...Object.keys(remaining(this.entry)).slice(0, 1)]);
  }

  back() {
    this.#seek((steps) => steps.slice(0, -1));
  }

  restart() {
    this.#seek(() => []);
  }

  play() {
    const tick = () => {
      this.forward();
      if (isSolved(this.puzzle)) this.pause();
    };
    if (isSolved(this.puzzle)) this.restart();
    const presses = this.entry.answer?.presses.length ?? 0;
    clearInterval(this.#replay);
    this.#replay = setInterval(tick, presses > 60 ? REPLAY_MS / 5 : REPLAY_MS);
    this.store.patch({ playing: true });
  }

  pause() {
    clearInterval(this.#replay);
    if (this.store.value.playing) this.store.patch({ playing: false });
  }
}
