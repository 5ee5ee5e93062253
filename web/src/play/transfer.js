// Progress as a file, to keep or to take to another device.
/** @import { Scores } from "./progress.js" */
import { element } from "../dom.js";
import { exported, imported, MAX_FILE_BYTES } from "./progress.js";

/** @param {Scores} scores */
export function exportProgress(scores) {
  const href = URL.createObjectURL(new Blob([exported(scores)], { type: "application/json" }));
  element("a", { href, download: "lights-out-progress.json" }).click();
}

/** The scores in the file that a field holds. Rejects with a Refusal. @param {HTMLInputElement} field */
export async function importProgress(field) {
  const [file] = field.files ?? [];
  const text = await file?.slice(0, MAX_FILE_BYTES).text();
  // The same file can then be chosen again.
  field.value = "";
  return imported(text ?? "");
}
