// The Solve view: a board, its answer, and options that unfold.
/** @import { Arrival, View } from "#model" */
/** @import { SolveStore } from "./actions/index.js" */
/** @import { State } from "./state.js" */
import site from "build:site";
import { Board } from "../board/board.js";
import { addRuleFields } from "../board/rule-fields.js";
import { fill, onActions, part, render } from "../dom.js";
import { python, status } from "../engine/engine.js";
import { translateInSight } from "../messages/language.js";
import { works } from "../model/answer.js";
import { attempt } from "../model/check.js";
import { fieldsOf, puzzleFields, puzzleIn } from "../model/link.js";
import { isSolved, lastMove, puzzleId } from "../model/position.js";
import { createStore } from "../model/store.js";
import { dialogsOf } from "../shell/dialog.js";
import { bringIntoView, reportSolved } from "../shell/embed.js";
import { clearToast, toast, toastNotice, warnOfLink } from "../shell/notices.js";
import { setPlace } from "../shell/places.js";
import { addSteppers } from "../shell/stepper.js";
import { records } from "../shell/storage.js";
import { actions } from "./actions/index.js";
import answer from "./answer.html";
import { Boards } from "./boards.js";
import choices from "./choices.html";
import { connectControls } from "./controls.js";
import editor from "./editor.html";
import facts from "./facts.html";
import gallery from "./gallery.html";
import help from "./help.html";
import lock from "./lock.html";
import picker from "./picker.html";
import { connectPictures } from "./pictures.js";
import reading from "./reading.html";
import { makeRequests } from "./requests.js";
import { screenOf } from "./screens/index.js";
import { pasteParts } from "./screens/text.js";
import settings from "./settings.html";
import source from "./source.html";
import { EXAMPLE, entered, entryOf, pickedSpot, startingAt } from "./state.js";
import text from "./text.html";
import markup from "./view.html";

const { MAX_SIDE, MAX_LIGHTS, MAX_BUTTONS, MAX_STATES, MAX_PLATES } = site.limits;
const REPLAY_MS = 750;
/** A longer answer is replayed five times as fast. */
const SLOW_REPLAY = 60;

/** @param {HTMLElement} host @returns {View} */
export function mount(host) {
  addMarkup(host);
  const store = createStore(startingAt(EXAMPLE), actions);
  const { act } = store;
  const board = new Board(part(host, "board"), {
    onTap: act.tap,
    onDrag: act.drag,
    onPlace: act.place,
    onWay: act.switchWay,
    onLook: act.look,
  });
  const drawDialog = dialogsOf(
    host,
    { gallery: { markup: gallery }, choices: { markup: choices }, source: { markup: source } },
    () => act.showDialog(undefined),
  );
  const drawPicture = connectPictures(host, store);
  const update = (/** @type {State} */ state) => {
    const { layout, scene, panels, overlay, dialog } = screenOf(state, status.state.phase);
    board.draw(layout, scene);
    for (const panel of panels) render(host, panel);
    drawPicture(overlay, layout, scene);
    drawDialog(dialog);
  };
  connectControls(host, store);
  store.subscribe(update);
  status.subscribe((now, before) => now.phase !== before.phase && update(store.state));
  store.subscribe(toastNotice);
  store.subscribe((state, before) => react(host, board, state, before));
  replayWhilePlaying(store);
  makeRequests(store, python);
  return {
    open: keepBoards(host, store, board),
    close: () => act.leave(),
    link: () => puzzleFields(entered(store.state)),
  };
}

/** @param {HTMLElement} host */
function addMarkup(host) {
  fill(host, markup);
  for (const [name, html] of Object.entries({
    reading,
    lock,
    editor,
    answer,
    facts,
    settings,
    text,
    picker,
    help,
  })) {
    fill(part(host, name), html);
  }
  translateInSight(part(host, "help"), "help");
  addRuleFields(host);
  addSteppers(host, {
    rows: MAX_SIDE,
    columns: MAX_SIDE,
    "hex-side": MAX_SIDE / 2,
    lights: MAX_LIGHTS,
    "graph-lights": MAX_LIGHTS,
    buttons: MAX_BUTTONS,
    "per-row": MAX_LIGHTS,
    states: MAX_STATES,
    plates: MAX_PLATES,
  });
}

/**
 * What happens once, as the state changes: motion, scrolling, and telling an embedding page.
 * @param {HTMLElement} host @param {Board} board @param {State} state @param {State} before
 */
function react(host, board, state, before) {
  const { position, answer } = entryOf(state);
  const pressed = lastMove(entryOf(before).position, position);
  if (pressed) {
    board.reveal(pressed);
    board.ripple(pressed);
    clearToast();
    keepCurrentInView(part(host, "presses"));
    if (!answer && isSolved(position)) reportSolved();
  }
  if (state.editor !== before.editor && state.notice === before.notice) clearToast();
  if (state.picked !== before.picked) board.reveal(pickedSpot(state).name);
  if (state.verdicts !== before.verdicts) {
    // On a phone it would cover the answer's controls.
    clearToast();
    if (works(answer)) reportSolved();
    const shown = answer?.presses.length ? ["board", "verdict"] : ["verdict"];
    if (!host.hidden && !state.editor) for (const name of shown) bringIntoView(part(host, name));
  }
  if (
    state.paste?.kind === "read" &&
    state.paste.taken &&
    state.draft === before.draft &&
    state.paste !== before.paste
  ) {
    // Where there is another way to read the text, that offer stays in view.
    const { outcome, fixes } = pasteParts(state);
    if (fixes.length) return bringIntoView(part(host, "fixes"));
    toast(outcome);
    bringIntoView(part(host, "board"));
  }
}

/** The list scrolls, and the page does not. @param {HTMLElement} list */
function keepCurrentInView(list) {
  const current = list.querySelector("[aria-current]");
  if (current instanceof HTMLElement) list.scrollTop = current.offsetTop - list.clientHeight / 2;
}

/** @param {SolveStore} store */
function replayWhilePlaying(store) {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  store.subscribe((state, before) => {
    if (state.playing === before.playing) return;
    clearInterval(timer);
    const long = (entryOf(state).answer?.presses.length ?? 0) > SLOW_REPLAY;
    if (state.playing)
      timer = setInterval(() => store.act.tick(), long ? REPLAY_MS / 5 : REPLAY_MS);
  });
}

/**
 * Save every change, and keep the address true. Gives the function that opens the view.
 * @param {HTMLElement} host @param {SolveStore} store @param {Board} board
 */
function keepBoards(host, store, board) {
  const boards = new Boards(records);
  /** What the browser's history has been told. The place is empty until the view has opened. */
  let [place, addressed] = ["", ""];
  const listEarlier = () => store.act.listEarlier(boards.earlier(store.state));

  store.subscribe((state) => {
    if (!place) return;
    boards.save(state);
    const outdated = addressed && addressed !== puzzleId(entryOf(state).position);
    if (boards.place === place && !outdated) return;
    [place, addressed] = [boards.place, outdated ? "" : addressed];
    setPlace("solve", place, { fields: outdated && !host.hidden ? { view: "solve" } : undefined });
    listEarlier();
  });

  /** @param {Arrival} arrival @param {boolean} [newEntry] */
  function open({ fields, ...arrival }, newEntry = false) {
    const linked = attempt(() => puzzleIn(fields), warnOfLink);
    const state = boards.open({ ...arrival, linked }, place ? store.state : undefined);
    [place, addressed] = [boards.place, linked ? puzzleId(linked) : ""];
    setPlace("solve", place, newEntry ? { fields: { view: "solve" }, newEntry } : {});
    store.act.open({ ...state, earlier: boards.earlier(state) });
    board.look(state.camera);
  }

  addEventListener("storage", ({ key }) => place && key?.includes(":board/") && listEarlier());
  onActions(host, {
    earlier(id) {
      open({ fields: fieldsOf(""), place: `board/${id}`, returning: false }, true);
      bringIntoView(part(host, "board"));
    },
  });
  return open;
}
