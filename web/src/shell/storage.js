import { Records } from "../model/shelf.js";
import { embedded } from "./embed.js";

/** The site's folder is in each key, so that two copies on one origin keep apart. */
const prefix = `lightsout:${new URL(".", document.baseURI).pathname}:`;

/** An embed reads and writes nothing. */
export const records = new Records(prefix, () => (embedded ? undefined : localStorage));

let asked = false;

/** Ask the browser not to clear the site's data when it is short of room, or after a long absence. */
export function keepStorage() {
  if (embedded || asked) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
}
