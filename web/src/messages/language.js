// Loads the visitor's language. English needs no download.
import languages from "build:languages";
import { i18n, translated } from "./t.js";

/** @type {typeof import("./markup.js") | undefined} */
let markup;

/** Put the visitor's language into markup that has just been parsed. @param {Element} root */
export function translateMarkup(root) {
  for (const { english, replace } of [...(markup?.messagesIn(root) ?? [])]) {
    replace(translated(english));
  }
}

/** If it is unknown or cannot be downloaded, the page stays in English. @param {string} locale */
export async function loadLanguage(locale) {
  if (!Object.hasOwn(languages, locale)) return;
  try {
    const [response, module] = await Promise.all([fetch(languages[locale]), import("./markup.js")]);
    i18n.loadAndActivate({ locale, messages: await response.json() });
    markup = module;
  } catch {
    return;
  }
  document.documentElement.lang = locale;
  translateMarkup(document.documentElement);
}
