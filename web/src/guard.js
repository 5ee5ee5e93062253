// A classic script, inlined in the page. It runs where modules cannot, and says what to do.
/** @param {string} reason */
function explain(reason) {
  document.querySelector(`[data-blocked="${reason}"]`)?.removeAttribute("hidden");
  document.documentElement.dataset.stopped = "";
}

if (new URLSearchParams(location.hash.slice(1)).get("embed") === "1")
  document.documentElement.classList.add("embedded");

document.addEventListener("DOMContentLoaded", () => {
  if (location.protocol === "file:") explain("file");
  else if (self.origin === "null") explain("sandbox");
  else if (!("started" in document.documentElement.dataset)) explain("script");
  document
    .querySelector("[data-blocked] button")
    ?.addEventListener("click", () => location.reload());
});
