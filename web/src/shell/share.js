// The Share dialog: a link to what is on screen, and the HTML that embeds it.
import { element, onActions, part, setFields, write } from "../dom.js";
import { fragmentOf } from "../model/link.js";
import { copyField } from "./clipboard.js";
import { openDialog } from "./dialog.js";
import { toast } from "./notices.js";
import markup from "./share.html";

/** @param {Record<string, string>} fields */
const addressOf = (fields) => location.origin + location.pathname + fragmentOf(fields);

/** @param {Record<string, string>} fields */
export function openShare(fields) {
  const dialog = openDialog("Share", markup);
  const frame = element("iframe", {
    src: addressOf({ ...fields, embed: "1" }),
    title: "Lights Out",
    width: "360",
    height: "560",
    loading: "lazy",
    allow: "clipboard-write",
  });
  const snippet = frame.outerHTML.replace("></", ' style="border: 0; max-width: 100%"></');
  setFields(dialog, { link: addressOf(fields), snippet });
  part(dialog, "preview").append(frame);
  onActions(dialog, {
    async copy(name) {
      const field = /** @type {HTMLInputElement} */ (part(dialog, name));
      write(dialog, { [`${name}-copied`]: await copyField(field) });
    },
  });
}

/**
 * Copy a link at once, or show it where the clipboard is denied.
 * @param {Record<string, string>} fields
 */
export async function copyLink(fields) {
  try {
    await navigator.clipboard.writeText(addressOf(fields));
    toast("Link copied.");
  } catch {
    openShare(fields);
  }
}
