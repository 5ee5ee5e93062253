// The Play view's actions. A tap changes the board at once; Python is asked afterwards.
/** @import { Answer, Problem, Puzzle } from "#types" */
/** @import { Game } from "./game.js" */
import { EffectQueue } from "../engine/effects.js";
import { Channel } from "../engine/engine.js";
import { move } from "../model/history.js";
import { expand } from "../model/puzzle.js";
import { Store } from "../model/store.js";
import { isWon, newGame, position, pressed, restarted, score, today } from "./game.js";
import { isScored, recordWin, saveGame, scoreKey } from "./saved.js";

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {boolean} notes
 * @property {Answer} [advice] a shortest solution from the position on screen
 * @property {number} [trend] how the last move changed its length
 * @property {"hint" | "solution" | "shortcut"} [showing]
 * @property {string[]} [shortcut] a quiet pattern that would have shortened the win
 *
 * @typedef {{puzzle: Puzzle, par: number, symmetric: boolean, purple: number}} Order
 */

export class Session {
  #adviser = new Channel();
  #grader = new Channel();
  #dealer = new Channel();
  /** @type {Map<string, Game>} */
  #setAside = new Map();
  /** What the last deal asked for. @type {Order | undefined} */
  order;

  /**
   * @param {Game} game @param {boolean} notes
   * @param {{say: (message: string) => void, onPress: (button: string) => void,
   *   onWin: (button?: string) => void}} listener
   */
  constructor(game, notes, listener) {
    this.store = new Store(/** @type {State} */ ({ game, notes }));
    this.listener = listener;
    this.queue = new EffectQueue(() => this.game.start, {
      onChange: () => this.store.patch({}),
      onError: this.#complain,
    });
  }

  get game() {
    return this.store.value.game;
  }

  #complain = (/** @type {Problem} */ { message }) => this.listener.say(message);

  /** @param {Game} given */
  begin(given) {
    const game = this.#swap(given);
    for (const channel of [this.#grader, this.#dealer]) channel.cancel();
    this.queue.clear();
    this.#go(game, { advice: undefined, showing: undefined }, false);
    this.queue.prepare();
    if (game.par === undefined && game.kind !== "practice") this.#grade();
  }

  /** Set the game in hand aside, and take up an unfinished try at the next. @param {Game} next */
  #swap(next) {
    const { game } = this;
    if (isWon(game)) this.#setAside.delete(scoreKey(game));
    else if (isScored(game)) this.#setAside.set(scoreKey(game), game);
    return this.#setAside.get(scoreKey(next)) ?? next;
  }

  /** @param {string} button */
  press(button) {
    this.queue.run((effects) => {
      if (isWon(this.game)) return;
      if (!effects[button]) return this.listener.say(`${button} cannot be pressed.`);
      this.#play(pressed(this.game, effects, button), button);
    }, button);
  }

  /** @param {number} steps negative to undo */
  move(steps) {
    this.queue.clear();
    const history = move(this.game.history, steps);
    if (history !== this.game.history) this.#play({ ...this.game, history });
  }

  restart() {
    this.queue.clear();
    this.#go(restarted(this.game), { showing: undefined }, false);
  }

  /** A fresh attempt after a win, with no help counted against it. */
  again() {
    const { kind, start, par, number, unproven } = this.game;
    this.begin({ ...newGame(kind, start, par, number), unproven });
  }

  /** @param {boolean} notes */
  setNotes(notes) {
    this.#go(this.game, { notes }, false);
  }

  /** Asking again puts it away. @param {NonNullable<State["showing"]>} wanted */
  toggle(wanted) {
    const showing = this.store.value.showing === wanted ? undefined : wanted;
    this.store.patch({ showing });
    if (wanted !== "shortcut" && !this.store.value.advice) this.#advise();
    else if (wanted !== "shortcut") this.#noteHelp();
  }

  /**
   * @param {Order} order
   * @param {{onDone?: () => void, onError?: (problem: Problem) => void}} [handlers]
   */
  deal(order, { onDone, onError = this.#complain } = {}) {
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    const onResult = (/** @type {Puzzle} */ puzzle) => {
      this.order = order;
      this.begin(newGame("free", puzzle, order.par));
      onDone?.();
    };
    this.#dealer.send({ op: "deal", ...order, seed }, { onResult, onError });
  }

  /** @param {() => void} onDone */
  daily(onDone) {
    const day = today();
    if (this.game.kind === "daily" && this.game.number === day) return onDone();
    const onResult = (/** @type {[Puzzle, number]} */ [puzzle, par]) => {
      this.begin(newGame("daily", puzzle, par, day));
      onDone();
    };
    this.#dealer.send({ op: "daily", day }, { onResult, onError: this.#complain });
  }

  stopDealing() {
    this.#dealer.cancel();
  }

  /** @param {Game} game @param {string} [button] */
  #play(game, button) {
    const { showing } = this.store.value;
    if (isWon(game)) recordWin(game);
    this.#go(game, { showing: showing === "solution" && !isWon(game) ? showing : undefined }, true);
    if (button) this.listener.onPress(button);
    if (isWon(game)) this.listener.onWin(button);
  }

  /** @param {Game} game @param {Partial<State>} fields @param {boolean} isMove */
  #go(game, fields, isMove) {
    const before = isMove ? this.store.value.advice : undefined;
    this.#adviser.cancel();
    this.store.patch({ game, advice: undefined, trend: undefined, shortcut: undefined, ...fields });
    const { notes, showing } = this.store.value;
    saveGame(game, notes);
    if (isWon(game)) this.#review();
    else if (notes || showing) this.#advise(before);
  }

  /** @param {Partial<Game>} changes @param {Partial<State>} [fields] */
  #amend(changes, fields) {
    this.store.patch({ game: { ...this.game, ...changes }, ...fields });
    saveGame(this.game, this.store.value.notes);
  }

  /** @param {Answer} [before] the advice for the position before this one */
  #advise(before) {
    const onResult = (/** @type {Answer} */ advice) => {
      const comparable = before?.status === "shortest" && advice.status === "shortest";
      this.store.patch({
        advice,
        trend: comparable ? advice.presses.length - before.presses.length : undefined,
      });
      this.#noteHelp();
    };
    this.#adviser.send(
      { op: "solve", puzzle: position(this.game).puzzle },
      { onResult, onError: this.#complain },
    );
  }

  /** A note on the opening board only repeats the par, so it is not yet help. */
  #noteHelp() {
    const { notes, showing } = this.store.value;
    if (!this.game.helped && (showing || (notes && score(this.game) > 0)))
      this.#amend({ helped: true });
  }

  #grade() {
    const onResult = (/** @type {Answer} */ { status, presses }) => {
      if (status === "impossible") return this.#amend({ impossible: true });
      this.#amend({ par: presses.length, unproven: status === "unproven" });
      if (isWon(this.game)) this.#review();
    };
    this.#grader.send(
      { op: "solve", puzzle: this.game.start },
      { onResult, onError: this.#complain },
    );
  }

  #review() {
    const { start, par } = this.game;
    if (par === undefined || score(this.game) <= par) return;
    const presses = expand(position(this.game).net);
    const onResult = (/** @type {string[]} */ shortcut) =>
      shortcut.length && this.store.patch({ shortcut, showing: "shortcut" });
    this.#adviser.send(
      { op: "shortcut", puzzle: start, presses },
      { onResult, onError: this.#complain },
    );
  }
}
