// The Solve view: a board, its answer, and options that unfold.
/** @import { NamedGoal, View } from "#types" */
/** @import { State } from "./state.js" */
import { Board } from "../board/board.js";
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
import { knownEffects } from "../engine/effects.js";
import { canMove } from "../model/history.js";
import { fragmentOf, puzzleFields } from "../model/link.js";
import { filled, isSolved, litCount, netCounts } from "../model/puzzle.js";
import { bringIntoView, reportSolved } from "../shell/embed.js";
import { toast } from "../shell/notices.js";
import { mountAnswer } from "./answer.js";
import { mountEditor } from "./editor.js";
import { kindName, openGallery } from "./gallery.js";
import help from "./help.html";
import { mountPicker } from "./picker.js";
import { Saved } from "./saved.js";
import { Session } from "./session.js";
import { mountSettings } from "./settings.js";
import { asked, hasUnsavedCopy, sceneOf, tapMode } from "./state.js";
import { mountText } from "./text.js";
import { Tools } from "./tools.js";
import markup from "./view.html";

/** @param {HTMLElement} host @returns {View} */
export function mount(host) {
  fill(host, markup);
  fill(part(host, "help"), help);
  const saved = new Saved();
  const session = new Session(saved.initial, {
    say: toast,
    onCleared: reportSolved,
    onPress(button) {
      board.reveal(button);
      board.ripple(button);
    },
    onAnswer({ proof }) {
      if (!proof) reportSolved();
      if (!proof && session.store.value.editor?.seen) session.closeEditor();
      if (!host.hidden && !session.store.value.editor) bringIntoView(part(host, "verdict"));
    },
  });
  const tools = new Tools(session);
  const board = new Board(part(host, "board"), {
    label: "Board",
    onTap: (name, kind) => tools.tap(name, kind),
    onDrag: (name) => tools.drag(name),
  });
  const showBoard = () => bringIntoView(part(host, "bench"));
  const panels = [
    mountBench(part(host, "bench"), session, tools, board),
    mountEditor(part(host, "editor"), session, tools),
    mountAnswer(part(host, "answer"), session, () => bringIntoView(part(host, "board"))),
    mountSettings(part(host, "settings"), session, tools, showBoard),
    mountText(part(host, "text"), session, showBoard),
    mountPicker(part(host, "picker"), session, tools, board),
  ];
  onUndoKeys(host, (steps) => session.move(steps));
  saved.follow(session);
  session.store.subscribe((state) => {
    session.queue.prepare();
    for (const update of panels) update(state);
    const [link, puzzle] = [part(host, "play-link"), asked(state)];
    link.setAttribute("href", fragmentOf({ view: "play", ...puzzleFields(puzzle) }));
    link.hidden = isSolved(puzzle) || Boolean(session.entry.answer?.proof);
  });
  return {
    open: (fields) => saved.open(session, fields),
    close: () => session.pause(),
    link: () => puzzleFields(asked(session.store.value)),
  };
}

/**
 * The board and the controls around it.
 * @param {HTMLElement} root @param {Session} session @param {Tools} tools @param {Board} board
 */
function mountBench(root, session, tools, board) {
  onActions(root, {
    gallery: () => openGallery(session),
    undo: () => session.move(-1),
    redo: () => session.move(1),
    solve() {
      tools.open(undefined);
      session.solve();
    },
    scramble: () => session.scramble(),
    clear: () => session.replace(filled(session.puzzle, 0)),
    "all-on": () => session.replace(filled(session.puzzle, session.puzzle.states - 1)),
  });
  onChanges(root, {
    mode: (mode) =>
      session.store.patch({ mode: mode === "press" ? "press" : "set", following: false }),
    goal(goal) {
      if (goal === "pattern") tools.open({ tool: "goal" });
      else session.replace({ ...session.puzzle, goal: /** @type {NamedGoal} */ (goal) });
    },
  });
  return (/** @type {State} */ state) => {
    const { puzzle, queue } = session;
    const { history, editor } = state;
    board.update({
      ...sceneOf(state, knownEffects(puzzle)),
      dots: netCounts(queue.buttons, puzzle.states),
    });
    const drawn = Array.isArray(puzzle.goal) || editor?.tool === "goal";
    setFields(root, { mode: tapMode(state), goal: drawn ? "pattern" : String(puzzle.goal) });
    write(root, { kind: kindName(puzzle), lit: `${litCount(puzzle)} lit` });
    enable(root, {
      undo: canMove(history, -1) || !queue.isEmpty || hasUnsavedCopy(state),
      redo: canMove(history, 1),
    });
    show(root, { entering: !editor });
  };
}
