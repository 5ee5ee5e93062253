// Extracts every message into a PO template, and compiles each language's PO file.
// Reads {python, data, languages} as JSON on standard input, and prints {template, compiled}.
// `python` and `data` list [path, English] pairs. `languages` maps each locale to its PO text.
import { readdirSync, readFileSync } from "node:fs";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { parseHTML } from "linkedom";
import PO from "pofile";
import { messagesIn } from "../src/messages/markup.js";
import { fingerprint } from "../src/model/fingerprint.js";
import { callsIn, hasValues } from "./calls.js";

/** @typedef {[path: string, english: string]} Use */

/** @type {{python: Use[], data: Use[], languages: Record<string, string>}} */
const { python, data, languages } = JSON.parse(readFileSync(0, "utf8"));

/** @param {string} extension */
const sources = (extension) =>
  readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(extension))
    .map((path) => `src/${path.replaceAll("\\", "/")}`)
    .sort();

/** @param {string} path @returns {Use[]} */
const inCode = (path) =>
  callsIn(readFileSync(path, "utf8"), path).map(({ english }) => [`web/${path}`, english]);

/** @param {string} path @returns {Use[]} */
function inMarkup(path) {
  // The build fills in `$name`, so that is no text.
  const markup = readFileSync(path, "utf8").replace(/<!--.*?-->|\$\w+/g, "");
  const page = markup.startsWith("<!")
    ? markup
    : `<!doctype html><html><body>${markup}</body></html>`;
  const units = messagesIn(parseHTML(page).document.documentElement);
  return Array.from(units, ({ english }) => [`web/${path}`, english]);
}

/** Messages in code are ICU MessageFormat. The others are only text, and tags in markup. */
const formatted = [...sources(".js").flatMap(inCode), ...python];
const uses = [...formatted, ...["index.html", ...sources(".html")].flatMap(inMarkup), ...data];
const icu = new Set(formatted.map(([, english]) => english).filter(hasValues));

/** @type {Map<string, InstanceType<typeof PO.Item>>} */
const items = new Map();
for (const [path, english] of uses) {
  const item = items.get(fingerprint(english)) ?? Object.assign(new PO.Item(), { msgid: english });
  if (item.msgid !== english)
    throw new Error(`Two messages share an id. Reword this one: ${english}`);
  item.references = [...new Set([...item.references, path])];
  if (icu.has(english)) item.flags["icu-format"] = true;
  items.set(fingerprint(english), item);
}

/** A translation of English that has since changed has no place, so that sentence stays English. */
function compile(/** @type {string} */ text) {
  const current = PO.parse(text).items.filter(
    ({ msgid, msgstr, flags, obsolete }) =>
      items.get(fingerprint(msgid))?.msgid === msgid && msgstr[0] && !flags.fuzzy && !obsolete,
  );
  return Object.fromEntries(
    current.map(({ msgid, msgstr: [own] }) => [
      fingerprint(msgid),
      icu.has(msgid) ? compileMessageOrThrow(own) : own,
    ]),
  );
}

const headers = { "Content-Type": "text/plain; charset=utf-8" };
const template = Object.assign(new PO(), { headers, items: [...items.values()] }).toString();
const compiled = Object.entries(languages).map(([locale, text]) => [locale, compile(text)]);
console.log(JSON.stringify({ template, compiled: Object.fromEntries(compiled) }));
