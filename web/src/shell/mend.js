/**
 * A script that arrived damaged stays in the browser's cache, and a reload only confirms it there.
 * This downloads again every script and style that the page has asked for.
 * @param {string[]} [addresses]
 */
export function fetchAfresh(
  addresses = performance.getEntriesByType("resource").map(({ name }) => name),
) {
  const code = addresses.filter((address) => /\.(js|css)$/.test(address));
  const again = (/** @type {string} */ address) =>
    fetch(address, { cache: "reload" }).then((response) => response.blob());
  return Promise.all(code.map((address) => again(address).catch(() => {})));
}
