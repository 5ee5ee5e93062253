// Shows the view that the link names. Every view but Solve is loaded when it is first opened.
/** @import { View } from "#types" */
import { element, onActions, part } from "./dom.js";
import { start } from "./engine/engine.js";
import { fieldsOf } from "./model/link.js";
import { awaitContent, embedded } from "./shell/embed.js";
import { clearWarning, showEngineStatus, warn, warnOfLink } from "./shell/notices.js";
import { keepOffline } from "./shell/offline.js";
import { openShare } from "./shell/share.js";
import * as solve from "./solve/view.js";

/** @typedef {{title: string, load: () => Promise<{mount: (host: HTMLElement) => View}>}} Page */

const PAGES = new Map(
  /** @type {[string, Page][]} */ ([
    ["solve", { title: "Lights Out solver", load: async () => solve }],
    ["play", { title: "Play Lights Out", load: () => import("./play/view.js") }],
    ["learn", { title: "Learn Lights Out", load: () => import("./learn/view.js") }],
  ]),
);

/** @type {Map<string, {host: HTMLElement, view: View}>} */
const mounted = new Map();
/** @type {View | undefined} */
let current;
let visits = 0;

async function route() {
  const visit = ++visits;
  const fields = fieldsOf(location.hash);
  if ((fields.get("embed") === "1") !== embedded) return location.reload();
  const name = fields.get("view") ?? "solve";
  const page = PAGES.get(name);
  clearWarning();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (!page) {
    warnOfLink(`Its view must be one of ${[...PAGES.keys()].join(", ")}.`);
    return current ?? reveal("solve", solve.mount, fieldsOf(""));
  }
  const module = await awaitContent(page.load());
  if (visit !== visits) return;
  if (!module) return warn("This view could not be downloaded. Check the connection, then reload.");
  document.title = page.title;
  reveal(name, module.mount, fields);
}

/**
 * @param {string} name @param {(host: HTMLElement) => View} mount @param {URLSearchParams} fields
 */
function reveal(name, mount, fields) {
  if (!mounted.has(name)) {
    const host = element("div", { class: `view ${name}` });
    part(document, "views").append(host);
    mounted.set(name, { host, view: mount(host) });
  }
  for (const [other, { host }] of mounted) host.hidden = other !== name;
  for (const tab of document.querySelectorAll(".masthead nav a")) {
    tab.ariaCurrent = tab.getAttribute("data-view") === name ? "page" : null;
  }
  if (current && !embedded) scrollTo(0, 0);
  current?.close?.();
  document.documentElement.dataset.view = name;
  current = mounted.get(name)?.view;
  current?.open(fields);
}

document.documentElement.dataset.started = "";
showEngineStatus();
onActions(document.body, { share: () => current && openShare(current.link()) });
addEventListener("hashchange", route);

if (embedded) {
  // A reader who scrolls past a frame should not have to download the runtime.
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, start, { once: true });
} else {
  start();
  keepOffline();
}
route();
