// The Share dialog: a link to what is on screen, and the HTML that embeds it.
import { element, onActions, part, setFields, write } from "../dom.js";
import { fragmentOf } from "../model/link.js";
import { copyField } from "./clipboard.js";
import { createDialog } from "./dialog.js";
import { toast } from "./notices.js";
import markup from "./share.html";

/** @type {HTMLDialogElement | undefined} */
let dialog;

/** @param {Record<string, string>} fields */
const addressOf = (fields) => location.origin + location.pathname + fragmentOf(fields);

/** @param {Record<string, string>} fields */
export function openShare(fields) {
  dialog ??= create();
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
  write(dialog, { "link-copied": "", "snippet-copied": "" });
  part(dialog, "preview").replaceChildren(frame);
  dialog.showModal();
}

function create() {
  const created = createDialog("Share", markup);
  onActions(created, {
    async copy(name) {
      const field = /** @type {HTMLInputElement} */ (part(created, name));
      write(created, { [`${name}-copied`]: await copyField(field) });
    },
  });
  created.addEventListener("close", () => part(created, "preview").replaceChildren());
  return created;
}

/** Copy a link at once, or show it where the clipboard is denied. @param {Record<string, string>} fields */
export async function copyLink(fields) {
  try {
    await navigator.clipboard.writeText(addressOf(fields));
    toast("Link copied.");
  } catch {
    openShare(fields);
  }
}
