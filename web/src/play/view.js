// The Play view: a board that fills the stage, and a few controls around it.
/** @import { View } from "#types" */
/** @import { Scene } from "../board/looks.js" */
/** @import { Game } from "./game.js" */
/** @import { State } from "./session.js" */
import { Board } from "../board/board.js";
import { thumbnail } from "../board/thumbnail.js";
import {
  enable,
  fill,
  onActions,
  onChanges,
  onUndoKeys,
  part,
  setFields,
  show,
  write,
} from "../dom.js";
import { attempt, need } from "../model/check.js";
import { canMove } from "../model/history.js";
import { fragmentOf, puzzleFields, puzzleIn } from "../model/link.js";
import { expand, goalLights, netCounts, samePuzzle, withLights } from "../model/puzzle.js";
import { openDialog } from "../shell/dialog.js";
import { reportSolved, setAddress } from "../shell/embed.js";
import { toast, warnOfLink } from "../shell/notices.js";
import { openFreePlay } from "./free.js";
import { isWon, levelGame, newGame, position, score } from "./game.js";
import { LEVELS } from "./levels.js";
import more from "./more.html";
import { openLevels } from "./picker.js";
import { firstUnsolved, loadGame } from "./saved.js";
import { Session } from "./session.js";
import markup from "./view.html";
import * as words from "./words.js";

/** @param {HTMLElement} host @returns {View} */
export function mount(host) {
  fill(host, markup);
  const saved = loadGame();
  const session = new Session(saved.game ?? levelGame(firstUnsolved()), saved.notes, {
    say: toast,
    onPress: (button) => board.ripple(button),
    onWin(button) {
      board.celebrate(button);
      reportSolved();
      if (host.contains(document.activeElement)) part(host, "next").focus({ preventScroll: true });
    },
  });
  const board = new Board(part(host, "board"), {
    label: "Board",
    onTap: (name, kind) =>
      kind === "light" ? toast("Press one of the numbered buttons.") : session.press(name),
  });
  listen(host, session, board);
  let linked = session.game.start;
  session.store.subscribe((state) => {
    const { game, advice, showing } = state;
    board.update(sceneOf(state, session.queue.buttons));
    if (advice && showing === "hint") board.reveal(words.hint(advice.presses, game));
    update(host, state, session);
    if (game.start !== linked && !host.hidden)
      setAddress(game.kind === "level" || game.kind === "shared" ? linkTo(game) : { view: "play" });
    linked = game.start;
  });
  return {
    open: (fields) =>
      session.begin(attempt(() => gameIn(fields, session.game), warnOfLink) ?? session.game),
    link: () => linkTo(session.game),
  };
}

/**
 * It carries the opening board, and so nothing of the answer.
 * @param {Game} game @returns {Record<string, string>}
 */
const linkTo = ({ kind, number, start }) => ({
  view: "play",
  ...(kind === "level" ? { level: String(number) } : puzzleFields(start)),
});

/**
 * The game that a link asks for. The one in hand is kept if it is the same.
 * @param {URLSearchParams} fields @param {Game} current
 */
function gameIn(fields, current) {
  const [level, puzzle] = [fields.get("level"), puzzleIn(fields)];
  if (puzzle) return samePuzzle(puzzle, current.start) ? current : newGame("shared", puzzle);
  if (level === null) return current;
  need(LEVELS[Number(level) - 1], `The level must be from 1 to ${LEVELS.length}.`);
  return current.kind === "level" && current.number === Number(level)
    ? current
    : levelGame(Number(level));
}

/** @param {State} state @param {string[]} waiting @returns {Scene} */
function sceneOf({ game, advice, showing, shortcut }, waiting) {
  const { puzzle, net } = position(game);
  const solution = advice?.presses ?? [];
  const hint = solution.length ? [words.hint(solution, game)] : [];
  const ringed = (showing && { hint, solution, shortcut }[showing]) ?? [];
  const dots = netCounts([...expand(net), ...waiting], puzzle.states);
  return { puzzle, dots, marks: netCounts(ringed, puzzle.states), bare: true };
}

/** @param {HTMLElement} host @param {State} state @param {Session} session */
function update(host, state, session) {
  const { game, notes, showing } = state;
  const { history, start } = game;
  const won = isWon(game);
  const pattern = Array.isArray(start.goal);
  show(host, { won, playing: !won, pattern });
  write(host, {
    ...words.title(game),
    score: score(game),
    par: words.parName(game),
    ...(won
      ? { ...words.result(state), next: nextStep(session).label }
      : { note: words.note(state) }),
  });
  enable(host, { undo: canMove(history, -1), redo: canMove(history, 1), restart: score(game) > 0 });
  setFields(host, { notes });
  part(host, "hint").ariaPressed = String(showing === "hint");
  if (!pattern) return;
  part(host, "target").replaceChildren(thumbnail(withLights(start, goalLights(start))));
  part(host, "target").ariaLabel = `Goal: ${goalLights(start).join(" ")}`;
}

/** @param {Session} session */
function nextStep(session) {
  const { game, order } = session;
  if (game.kind === "level" && LEVELS[game.number])
    return { label: "Next level", take: () => session.begin(levelGame(game.number + 1)) };
  if (game.kind === "free")
    return {
      label: "Another board",
      take: () => (order ? session.deal(order) : openFreePlay(session)),
    };
  return { label: "More puzzles", take: () => openLevels(session) };
}

/** @param {HTMLElement} host @param {Session} session @param {Board} board */
function listen(host, session, board) {
  // The button that was pressed is about to be hidden, so the keyboard goes back to the board.
  const thenBoard = (/** @type {() => void} */ action) => () => {
    board.focus();
    action();
  };
  onActions(host, {
    levels: () => openLevels(session),
    undo: () => session.move(-1),
    redo: () => session.move(1),
    restart: () => session.restart(),
    hint: () => session.toggle("hint"),
    more: () => openMore(session),
    again: thenBoard(() => session.again()),
    next: thenBoard(() => nextStep(session).take()),
  });
  onChanges(host, { notes: (on) => session.setNotes(Boolean(on)) });
  onUndoKeys(host, (steps) => session.move(steps));
}

/** @param {Session} session */
function openMore(session) {
  const dialog = openDialog("This puzzle", more);
  write(dialog, {
    solution: `${session.store.value.showing === "solution" ? "Hide" : "Show"} the solution`,
  });
  part(dialog, "solve", HTMLAnchorElement).setAttribute(
    "href",
    fragmentOf({ view: "solve", ...puzzleFields(position(session.game).puzzle) }),
  );
  dialog.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("a, button") && dialog.close(),
  );
  onActions(dialog, {
    solution: () => session.toggle("solution"),
    free: () => openFreePlay(session),
  });
}
