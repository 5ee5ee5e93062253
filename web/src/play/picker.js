// The level picker.
/** @import { Session } from "./session.js" */
/** @import { Best } from "./saved.js" */
import { thumbnail } from "../board/thumbnail.js";
import { actionButton, element, onActions, part, write } from "../dom.js";
import { presses } from "../model/words.js";
import { openDialog } from "../shell/dialog.js";
import { embedded } from "../shell/embed.js";
import { openFreePlay } from "./free.js";
import { dateName, levelGame, today } from "./game.js";
import { LEVELS, PACKS } from "./levels.js";
import markup from "./picker.html";
import { bestScores, scoreKey } from "./saved.js";

/** @param {Session} session */
export function openLevels(session) {
  const dialog = openDialog("Choose a puzzle", markup, "wide");
  const scores = bestScores();
  const { kind, number: current } = session.game;
  const daily = scores[scoreKey({ kind: "daily", number: today() })];
  write(dialog, { daily: daily ? `Solved in ${presses(daily.presses)}` : dateName(today()) });
  for (const pack of PACKS) {
    const numbers = LEVELS.flatMap((level, i) => (level.pack === pack ? [i + 1] : []));
    const bests = numbers.map((number) => scores[scoreKey({ kind: "level", number })]);
    const tally = element(
      "span",
      { class: "note" },
      ` ${bests.filter(Boolean).length} of ${numbers.length} solved`,
    );
    const tiles = numbers.map((number, i) =>
      tile(number, bests[i], kind === "level" && number === current),
    );
    part(dialog, "packs").append(
      element("h3", {}, pack.name, tally),
      element("div", { class: "levels" }, ...tiles),
    );
  }
  if (!embedded)
    /** @type {HTMLElement | null} */ (dialog.querySelector('[aria-current="true"]'))?.focus();
  dialog.addEventListener("close", () => session.stopDealing());
  onActions(dialog, {
    level(number) {
      session.begin(levelGame(Number(number)));
      dialog.close();
    },
    daily() {
      write(dialog, { daily: "Waiting for the solver…" });
      session.daily(() => dialog.close());
    },
    free() {
      dialog.close();
      openFreePlay(session);
    },
  });
}

/** @param {number} number @param {Best | undefined} best @param {boolean} current */
function tile(number, best, current) {
  const { puzzle, par } = LEVELS[number - 1];
  const perfect = best?.presses === par && !best.helped;
  const standing = best ? `, best ${best.presses}${best.helped ? " with help" : ""}` : "";
  const button = actionButton(
    "level",
    number,
    thumbnail(puzzle),
    element(
      "span",
      {},
      element("span", { class: "unseen" }, "Level "),
      element("b", {}, String(number)),
      element("i", { "aria-hidden": "true" }, best ? (perfect ? " ★" : " ✓") : ""),
    ),
    element(
      "small",
      { "aria-hidden": "true" },
      best && best.presses > par ? `${best.presses} / ${par}` : `par ${par}`,
    ),
    element("span", { class: "unseen" }, `, par ${par}${standing}`),
  );
  button.ariaCurrent = String(current);
  button.classList.toggle("solved", Boolean(best));
  return button;
}
