// The messages in markup. The build runs this to extract them, and the page to replace them.
//
// An element with words of its own is one message. The elements inside it are named tags, as in
// `<b>Lemma.</b> There are <sets/> sets.` A translation can move them, but never add one.

const ATTRIBUTES = ["aria-label", "placeholder", "title", "alt"];
const DESCRIPTION = 'meta[name="description"]';
/** These are values in a message. Any words in them are not part of it. */
const OPAQUE = "[data-part], [translate=no], code, input, select, svg, textarea";
const UNSPOKEN = "[translate=no], code, script, style, svg, textarea";
const TEXT_NODE = 3;

/** @typedef {{english: string, replace: (translation: string) => void}} Unit */

/** @param {Element} element @returns {Generator<Unit>} */
export function* messagesIn(element) {
  for (const name of element.matches(DESCRIPTION) ? ["content"] : ATTRIBUTES) {
    const english = element.getAttribute(name);
    if (english) yield { english, replace: (text) => element.setAttribute(name, text) };
  }
  if (element.matches(UNSPOKEN)) return;
  const speaks = [...element.childNodes].some(
    (node) => node.nodeType === TEXT_NODE && /\p{L}/u.test(node.textContent ?? ""),
  );
  if (!speaks) {
    for (const child of [...element.children]) yield* messagesIn(child);
    return;
  }
  /** @type {Map<string, Element>} */
  const tags = new Map();
  const english = serialise(element, tags).replace(/\s+/g, " ").trim();
  yield { english, replace: (text) => rebuild(element, text, tags) };
  for (const inner of tags.values()) if (inner.matches(OPAQUE)) yield* messagesIn(inner);
}

/** @param {Element} element @param {Map<string, Element>} tags @returns {string} */
function serialise(element, tags) {
  const pieces = [...element.childNodes].map((node) => {
    if (node.nodeType === TEXT_NODE) return node.textContent;
    const inner = /** @type {Element} */ (node);
    const stem = inner.getAttribute("data-part") ?? inner.localName;
    const name = tags.has(stem) ? `${stem}${tags.size}` : stem;
    tags.set(name, inner);
    return inner.matches(OPAQUE) ? `<${name}/>` : `<${name}>${serialise(inner, tags)}</${name}>`;
  });
  return pieces.join("");
}

/** @param {Element} element @param {string} text @param {Map<string, Element>} tags */
function rebuild(element, text, tags) {
  const open = [element];
  element.replaceChildren();
  for (const piece of text.split(/(<\/?[\w-]+\/?>)/)) {
    const inner = piece.startsWith("<") && tags.get(piece.replace(/[</>]/g, ""));
    if (!inner) open[0].append(piece);
    else if (piece.startsWith("</")) open.splice(0, Number(open[0] === inner));
    else if (!open.includes(inner)) {
      open[0].append(inner);
      if (piece.endsWith("/>")) continue;
      inner.replaceChildren();
      open.unshift(inner);
    }
  }
}
