// The switch between languages. Everything on screen is saved, so the page simply opens again.
import languages from "build:languages";
import { onChanges, part, render } from "../dom.js";
import { locale } from "../messages/language.js";
import { t } from "../messages/t.js";
import { option, withAttributes } from "../model/content.js";
import { fieldsOf } from "../model/link.js";
import { warn } from "./notices.js";
import { records } from "./storage.js";

const ENGLISH = "English";

/** @param {boolean} isLoaded whether the chosen one could be downloaded */
export function offerLanguages(isLoaded) {
  const choices = Object.entries({ en: { name: ENGLISH }, ...languages }).map(([code, { name }]) =>
    withAttributes(option(code, name), { lang: code, translate: "no" }),
  );
  render(document, {
    parts: { languages: choices },
    fields: { language: isLoaded ? locale : "en" },
  });
  onChanges(part(document, "languages"), { language: switchTo });
  if (!isLoaded)
    warn(
      t("{file} could not be downloaded. Check the connection.", { file: languages[locale].name }),
    );
}

/** Where storage is denied, the history still keeps it for this tab. @param {string} lang */
function switchTo(lang) {
  records.write("language", { version: 1, locale: lang });
  const fields = fieldsOf(location.hash);
  fields.delete("lang");
  history.replaceState({ ...history.state, lang }, "", `#${fields}`);
  location.reload();
}
