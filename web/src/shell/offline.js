// Registers the service worker, says when the site works offline, and offers a new release.
import { onActions, render } from "../dom.js";
import { status } from "../engine/engine.js";
import { t } from "../messages/t.js";

/** Waits for the runtime, so that its files are downloaded once and the solver comes first. */
export function keepOffline() {
  let begun = false;
  status.subscribe(({ phase }) => {
    if (begun || (phase !== "ready" && phase !== "failed")) return;
    begun = true;
    // Without service workers, as over plain HTTP, the site works online only.
    register().catch(() => {});
  });
}

async function register() {
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  const first = registration.active ?? registration.installing;
  let accepted = false;

  const update = () => {
    const { active, waiting, installing } = registration;
    // Another tab may have accepted a release, whose files this page's scripts do not match.
    const outdated = Boolean(active && first?.state === "redundant");
    if (accepted && outdated) location.reload();
    const saving = installing || active ? t("Saving for offline use…") : "";
    render(document, {
      shown: { update: outdated || Boolean(active && waiting) },
      parts: { offline: active?.state === "activated" ? t("Ready for offline use.") : saving },
    });
    for (const worker of [active, waiting, installing])
      worker?.addEventListener("statechange", update);
  };
  registration.addEventListener("updatefound", update);
  update();

  onActions(document.body, {
    update() {
      accepted = true;
      if (registration.waiting) registration.waiting.postMessage("activate");
      else location.reload();
    },
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
