// Which language the visitor wants. The page's first, inlined script asks this too.

const key = () => `lightsout:${new URL(".", location.href).pathname}:language`;

/** A link's language lasts for as long as its tab does, in each entry of the history. @returns {string | undefined} */
export const linkedLocale = () =>
  new URLSearchParams(location.hash.slice(1)).get("lang") ?? history.state?.lang;

/** An embed reads nothing. */
function savedLocale() {
  try {
    return /[#&]embed=1(&|$)/.test(location.hash) ? "" : JSON.parse(localStorage[key()]).locale;
  } catch {
    return "";
  }
}

/** The link's, the saved one or the browser's, whichever the site has first. @param {string[]} translated */
export function chosenLocale(translated) {
  const wishes = [linkedLocale(), savedLocale(), ...navigator.languages];
  const plain = wishes.map((wish) => String(wish).toLowerCase().split(/[-_]/)[0]);
  return plain.find((locale) => locale === "en" || translated.includes(locale)) ?? "en";
}
