// The service worker keeps one whole release, and serves it with or without a network.
import release from "build:release";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// The scope is in the name so that two copies of the site on one origin keep apart.
const family = `lightsout ${scope} `;
const cacheName = family + release.version;
const addresses = new Set(release.files.map((path) => scope + path));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", ({ data }) => data === "activate" && worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const bare = event.request.url.replace(/[?#].*/, "");
  const address = bare === scope ? `${scope}index.html` : bare;
  if (event.request.method !== "GET" || !addresses.has(address)) return;
  const kept = caches.match(address, { cacheName, ignoreVary: true });
  const found = kept.then((response) => response ?? fetch(event.request));
  event.respondWith(address === scope + release.worker ? found.then(withPolicy) : found);
});

/**
 * A worker that is loaded by its address obeys only its own response's policy.
 * @param {Response} response
 */
function withPolicy({ body, status, headers }) {
  const bound = new Headers(headers);
  bound.set("Content-Security-Policy", release.policy);
  return new Response(body, { status, headers: bound });
}

async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all(release.files.map(async (path) => cache.put(scope + path, await obtain(path))));
}

/** An asset is named by its content, so an earlier release's copy will do. @param {string} path */
async function obtain(path) {
  const kept =
    path.startsWith("assets/") && (await caches.match(scope + path, { ignoreVary: true }));
  if (kept) return kept;
  const isPage = path === "index.html";
  const response = await fetch(isPage ? await pageAddress() : scope + path, { cache: "no-cache" });
  const isHtml = response.headers.get("Content-Type")?.includes("text/html");
  if (!response.ok || (isHtml && !isPage)) throw new Error(`${path} is missing.`);
  return isPage ? ownPage(response) : response;
}

/** The address that the visitor used: it is in their cache, and not every host has both. */
async function pageAddress() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const byName = `${scope}index.html`;
  return pages.some((page) => page.url.startsWith(byName)) ? byName : scope;
}

/**
 * Refuse a page from another release, as a host can serve in the middle of an upload. The copy
 * also sheds any redirect, which a navigation may not be answered with.
 * @param {Response} response
 */
async function ownPage(response) {
  const text = await response.text();
  if (!release.marks.every((mark) => text.includes(mark))) throw new Error("Mixed releases.");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}
