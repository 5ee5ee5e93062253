// The answer panel: the verdict first, then the presses, then why it is so.
/** @import { Answer, Diagnosis, NamedGoal, Puzzle } from "#types" */
/** @import { Session } from "./session.js" */
/** @import { Entry, State } from "./state.js" */
import { actionButton, element, enable, fill, onActions, part, show, write } from "../dom.js";
import { status } from "../engine/engine.js";
import { unwired } from "../model/edits.js";
import { filled, isGrid, isSolved, lightsOf, netCounts, withLights } from "../model/puzzle.js";
import { GOAL_NAMES } from "../model/words.js";
import markup from "./answer.html";
import * as explain from "./explain.js";
import { EXAMPLE, isIncomplete, remaining, tapMode } from "./state.js";

/** Past this many cells the presses are listed row by row. */
const LONG_LIST = 30;

/** @type {Record<string, Puzzle>} */
const CASES = {
  example: EXAMPLE,
  lit: filled(EXAMPLE, 1),
  corner: withLights(EXAMPLE, lightsOf(filled(EXAMPLE, 0)).with(0, 1)),
  dark: filled(EXAMPLE, 0),
};

/** @param {HTMLElement} root @param {Session} session @param {() => void} showBoard */
export function mountAnswer(root, session, showBoard) {
  fill(root, markup);
  listen(root, session, showBoard);
  const updateList = pressList(part(root, "presses"));
  const update = (/** @type {State} */ state) => {
    const { entry } = session;
    const { answer, diagnosis } = entry;
    const { search, problem, editor } = state;
    const explained = answer && !isIncomplete(entry);
    root.dataset.status = explained ? answer.status : "";
    root.hidden = Boolean(editor) && !answer;
    show(root, {
      idle: !answer && !search && !problem,
      problem,
      presses: answer?.presses.length && !editor,
      advice: explained && diagnosis && !editor,
      facts: explained && !editor && unwired(entry.puzzle).length === 0,
      cases: isGrid(entry.puzzle) && !entry.puzzle.wiring,
    });
    write(root, {
      guidance: explain.guidance(entry.puzzle, state.mode),
      ...heading(answer, state),
    });
    updateList(entry);
    if (!answer) return;
    updateFacts(root, answer, state);
    if (answer.presses.length) updateReplay(root, entry, state);
    if (diagnosis) updateAdvice(root, answer, diagnosis);
  };
  status.subscribe(() => write(root, heading(session.entry.answer, session.store.value)));
  return update;
}

/** @param {HTMLElement} root @param {Session} session @param {() => void} showBoard */
function listen(root, session, showBoard) {
  const { store } = session;
  const solveAs = (/** @type {Puzzle} */ puzzle) => {
    if (session.replace(puzzle)) session.solve();
    // The button that was pressed has gone, so the keyboard moves to the answer.
    part(root, "verdict").focus({ preventScroll: true });
  };
  const paused = (/** @type {() => void} */ action) => () => {
    session.pause();
    action();
  };
  onActions(root, {
    case: (name) => solveAs(CASES[name]),
    again: () => session.solve(),
    restart: paused(() => session.restart()),
    back: paused(() => session.back()),
    forward: paused(() => session.forward()),
    play() {
      if (store.value.playing) return session.pause();
      session.play();
      showBoard();
    },
    follow: paused(() => {
      store.patch(
        tapMode(store.value) === "press" ? { mode: "set", following: false } : { following: true },
      );
      showBoard();
    }),
    search: () => (store.value.search ? session.stop() : session.keepSearching()),
    "other-goal": (goal) => solveAs({ ...session.puzzle, goal: /** @type {NamedGoal} */ (goal) }),
    "other-edges": () =>
      isGrid(session.puzzle) && solveAs({ ...session.puzzle, wrap: !session.puzzle.wrap }),
  });
}

/** @param {Answer | undefined} answer @param {State} state */
function heading(answer, { search, problem }) {
  if (answer) return { ...explain.verdict(answer), ...(problem && { lead: problem }) };
  if (problem) return { headline: "No answer", standing: "", lead: problem };
  if (!search) return { headline: "", standing: "", lead: "" };
  const { phase } = status.value;
  if (phase === "failed")
    return {
      headline: "Waiting",
      standing: "",
      lead: "The solver is not running. Choose Try again, above.",
    };
  return {
    headline: "Solving…",
    standing: "",
    lead: phase === "ready" ? "" : "The answer will appear as soon as the solver has loaded.",
  };
}

/** @param {HTMLElement} root @param {Answer} answer @param {State} state */
function updateFacts(root, answer, { search }) {
  show(root, {
    algebra: answer.rank !== undefined,
    searchable: answer.within_reach,
    searching: search?.extended,
  });
  write(root, {
    reason: explain.reason(answer),
    rank: answer.rank ?? "",
    nullity: answer.nullity ?? "",
    share: explain.share(answer),
    search: search ? "Stop" : "Keep searching",
    outlook: search ? explain.outlook(search, answer) : "",
  });
  part(root, "progress", HTMLProgressElement).value = search?.done ?? 0;
}

/** @param {HTMLElement} root @param {Entry} entry @param {State} state */
function updateReplay(root, entry, state) {
  const { playing } = state;
  enable(root, {
    restart: entry.steps.length,
    back: entry.steps.length,
    forward: !isSolved(entry.puzzle),
  });
  write(root, { position: explain.position(entry) });
  part(root, "play").ariaLabel = playing ? "Pause" : "Play";
  part(root, "play-icon").setAttribute("href", playing ? "#pause" : "#play");
  part(root, "follow").ariaPressed = String(tapMode(state) === "press");
}

/** @param {HTMLElement} root @param {Answer} answer @param {Diagnosis} diagnosis */
function updateAdvice(root, { puzzle }, diagnosis) {
  const offers = diagnosis.goals.map((goal) =>
    actionButton("other-goal", goal, `Solvable with the goal ${GOAL_NAMES[goal]}`),
  );
  if (diagnosis.other_edges && isGrid(puzzle)) {
    offers.push(
      actionButton("other-edges", "", `Solvable if the edges ${puzzle.wrap ? "stop" : "wrap"}`),
    );
  }
  write(root, { suspects: explain.suspects(diagnosis) });
  part(root, "remedies").replaceChildren(...offers);
}

/** The list is built once for an answer, then only ticked off. @param {HTMLElement} list */
function pressList(list) {
  /** @type {Answer | undefined} */
  let listed;
  /** @type {Map<string, HTMLElement>} */
  let chips = new Map();
  return (/** @type {Entry} */ entry) => {
    if (entry.answer !== listed) {
      listed = entry.answer;
      const counts = Object.entries(netCounts(listed?.presses ?? [], entry.puzzle.states));
      chips = new Map(
        counts.map(([name, n]) => [name, element("span", {}, n > 1 ? `${name} ×${n}` : name)]),
      );
      const byRow = chips.size > LONG_LIST && isGrid(entry.puzzle);
      list.classList.toggle("by-row", byRow);
      list.replaceChildren(
        ...(byRow
          ? rowItems(chips)
          : [...chips.values()].map((chip) => element("li", {}, chip, " "))),
      );
    }
    const left = remaining(entry);
    for (const [name, chip] of chips) chip.classList.toggle("done", !left[name]);
  };
}

/** @param {Map<string, HTMLElement>} chips */
function rowItems(chips) {
  /** @type {Map<string, (HTMLElement | string)[]>} */
  const rows = new Map();
  for (const [name, chip] of chips) {
    const row = name.replace(/\D+/, "");
    rows.set(row, [...(rows.get(row) ?? []), chip, " "]);
  }
  return [...rows].map(([row, cells]) =>
    element("li", {}, element("b", {}, `Row ${row} `), element("div", {}, ...cells)),
  );
}
