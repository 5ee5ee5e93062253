// Every way in which a picture reaches Solve. What draws and decodes one is downloaded then.
/** @import { Layout, Overlay, Scene } from "#model" */
/** @import { Photo } from "../picture/photo.js" */
/** @import { SolveStore } from "./actions/index.js" */
import site from "build:site";
import { onActions, onChanges, part } from "../dom.js";
import { python } from "../engine/engine.js";
import { t } from "../messages/t.js";
import { Refusal } from "../model/check.js";
import { times } from "../model/panels.js";
import { bringIntoView } from "../shell/embed.js";
import { clearWarning, warn } from "../shell/notices.js";
import { addSteppers } from "../shell/stepper.js";
import { entryOf } from "./state.js";

const { MAX_PICTURE_CELLS, MAX_STATES } = site.limits;

/** Gives the function that draws the picture. @param {HTMLElement} host @param {SolveStore} store */
export function connectPictures(host, store) {
  const { act } = store;
  /** @type {Photo | undefined} */
  let photo;
  /** Only the last file counts, however long the others take to decode. @type {Blob | undefined} */
  let latest;

  /** @param {Blob} file */
  async function take(file) {
    latest = file;
    prepare();
    clearWarning();
    act.showDialog(undefined);
    const module = await import("../picture/photo.js").catch(() => undefined);
    if (!module)
      return warn(
        t("The picture reader could not be downloaded. Check the connection, then reload."),
      );
    const onTap = (/** @type {string} */ name) =>
      act.tap(name, entryOf(store.state).position.layout.keys ? "light" : "cell");
    photo ??= new module.Photo(part(host, "photo"), { onTap, onCorner: act.moveCorner });
    try {
      const picture = await module.decodePicture(file);
      if (file === latest) act.takePicture(picture);
      bringIntoView(part(host, "photo"));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warn(error.message);
    }
  }

  onFiles(host, take);
  connectControls(host, store);
  return (
    /** @type {Overlay | undefined} */ overlay,
    /** @type {Layout} */ layout,
    /** @type {Scene} */ scene,
  ) => {
    if (!overlay) return;
    photo?.draw(overlay, layout, scene);
    for (const canvas of part(host, "looks").querySelectorAll("canvas"))
      photo?.sample(canvas, Number(canvas.dataset.cell));
  };
}

/** Start on numpy. If that fails, it is tried again for the picture, and said then. */
function prepare() {
  python(new AbortController().signal)("prepare_pictures", {}).catch(() => {});
}

/** Chosen, pasted or dropped. @param {HTMLElement} host @param {(file: File) => void} take */
function onFiles(host, take) {
  host.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.files?.[0]) take(target.files[0]);
  });
  document.addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData ?? {};
    // Spreadsheets copy a picture of their cells beside the text.
    const typing = event.target instanceof HTMLTextAreaElement && types?.includes("text/plain");
    if (host.hidden || typing || !files?.[0]) return;
    event.preventDefault();
    take(files[0]);
  });
  for (const type of /** @type {const} */ (["dragenter", "dragover", "drop"])) {
    document.addEventListener(type, (event) => {
      if (host.hidden || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "dragenter") prepare();
      if (type === "drop" && event.dataTransfer.files[0]) take(event.dataTransfer.files[0]);
    });
  }
}

/** @param {HTMLElement} host @param {SolveStore} store */
function connectControls(host, { act }) {
  addSteppers(host, { "picture-rows": MAX_PICTURE_CELLS, "picture-columns": MAX_PICTURE_CELLS });
  const thenPicture = (/** @type {() => void} */ action) => () => {
    action();
    bringIntoView(part(host, "photo"));
  };
  onActions(host, {
    source: () => act.showDialog({ kind: "source" }),
    swap: () => act.swap(),
    review: thenPicture(act.review),
    adjust: thenPicture(() => {
      act.adjust();
      part(host, "photo").querySelector("button")?.focus({ preventScroll: true });
    }),
    adjusted: thenPicture(act.finishAdjusting),
    "cancel-scan": () => act.cancelScan(),
  });
  const looks = times(MAX_STATES, (look) => [
    `look-${look}`,
    (/** @type {string} */ value) => act.setMeaning(look, value ? Number(value) : null),
  ]);
  onChanges(host, {
    ...Object.fromEntries(looks),
    side(side) {
      act.showSide(side === "board" ? "board" : "picture");
      bringIntoView(part(host, side === "board" ? "board" : "photo"));
    },
    "picture-rows": (rows) => act.resizeFrame(0, Number(rows)),
    "picture-columns": (columns) => act.resizeFrame(1, Number(columns)),
    "picture-looks": (looks) => act.countLooks(Number(looks)),
  });
}
