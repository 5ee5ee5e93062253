// A classic script, inlined before the page's first address. It runs where modules cannot, and
// says what to do.
import locales from "build:locales";
import { chosenLocale } from "./messages/choice.js";
import { fetchAfresh } from "./shell/mend.js";

const root = document.documentElement;

// Some hosts serve the site at /lights without the slash that its relative addresses need.
if (/^http/.test(self.origin) && !/(\/|\/index|\.html?)$/.test(location.pathname)) {
  history.replaceState(
    history.state,
    "",
    `${location.pathname}/${location.search}${location.hash}`,
  );
}

// This is done again by the page's script, but by then the masthead would have been seen.
if (/[#&]embed=1(&|$)/.test(location.hash)) root.classList.add("embedded");

/** The last features that the site needs to have come to Safari, Chrome and Firefox. */
const isRecent = () =>
  "DecompressionStream" in window &&
  CSS.supports("color", "color-mix(in srgb, red, red)") &&
  CSS.supports("selector(:has(a))");

function obstacle() {
  if (location.protocol === "file:") return "file";
  if (self.origin === "null") return "sandbox";
  return isRecent() ? "" : "old";
}

if (obstacle()) root.dataset.stopped = "";
else if (chosenLocale(locales) !== "en") {
  root.lang = chosenLocale(locales);
  root.dataset.translating = "";
}

document.addEventListener("DOMContentLoaded", () => {
  if (!obstacle() && "started" in root.dataset) return;
  root.dataset.stopped = "";
  document.querySelector(`[data-blocked="${obstacle() || "script"}"]`)?.removeAttribute("hidden");
  document
    .querySelector("[data-blocked] button")
    ?.addEventListener("click", () => fetchAfresh().then(() => location.reload()));
});
