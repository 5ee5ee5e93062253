// All that the Solve view shows, as plain data that follows from its state.
/** @import { Phase } from "../../engine/engine.js" */
/** @import { State } from "../state.js" */
import { answerScreens } from "./answer.js";
import { benchScreen, boardOf } from "./bench.js";
import { compassScreen } from "./compass.js";
import { dialogScreen } from "./dialogs.js";
import { editorScreen, guessScreen } from "./editor.js";
import { lockScreen } from "./lock.js";
import { earlierScreen, pickerScreen, settingsScreen } from "./options.js";
import { overlayOf, pictureScreen } from "./picture.js";
import { textScreen } from "./text.js";

const PANELS = [
  benchScreen,
  compassScreen,
  lockScreen,
  editorScreen,
  guessScreen,
  settingsScreen,
  textScreen,
  pickerScreen,
  earlierScreen,
];

/** @param {State} state @param {Phase["phase"]} engine */
export const screenOf = (state, engine) => ({
  ...boardOf(state),
  panels: [
    ...PANELS.map((panel) => panel(state)),
    pictureScreen(state, engine),
    ...answerScreens(state, engine),
  ],
  overlay: overlayOf(state),
  dialog: dialogScreen(state),
});
