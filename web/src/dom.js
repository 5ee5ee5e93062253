// Small helpers for markup that is written in HTML files. Users' text only ever goes in as text.

/** @param {HTMLElement} host @param {string} markup one of the site's own HTML files */
export function fill(host, markup) {
  host.innerHTML = markup;
  return host;
}

/**
 * The element marked `data-part`.
 * @template {Element} [E=HTMLElement]
 * @param {ParentNode} root @param {string} name @param {new () => E} [type]
 * @returns {E}
 */
export function part(root, name, type) {
  const found = root.querySelector(`[data-part="${name}"], [name="${name}"]`);
  if (!found || (type && !(found instanceof type))) throw new Error(`No part named ${name}.`);
  return /** @type {E} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Record<string, string>} [attributes] @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/**
 * A button for `onActions`.
 * @param {string} action @param {string | number} value @param {(Node | string)[]} children
 */
export const actionButton = (action, value, ...children) =>
  element("button", { type: "button", "data-action": action, value: String(value) }, ...children);

/**
 * Set the text of parts. Unchanged text is left, so that it is not announced again.
 * @param {ParentNode} root @param {Record<string, string | number>} texts
 */
export function write(root, texts) {
  for (const [name, text] of Object.entries(texts)) {
    const node = part(root, name);
    if (node.textContent !== String(text)) node.textContent = String(text);
  }
}

/**
 * Show or hide everything marked `data-when` with each name.
 * @param {ParentNode} root @param {Record<string, unknown>} conditions
 */
export function show(root, conditions) {
  for (const [name, visible] of Object.entries(conditions)) {
    for (const node of root.querySelectorAll(`[data-when="${name}"]`))
      node.toggleAttribute("hidden", !visible);
  }
}

/**
 * Unlike `disabled`, this keeps the keyboard's focus where it is.
 * @param {ParentNode} root @param {Record<string, unknown>} actions
 */
export function enable(root, actions) {
  for (const [name, enabled] of Object.entries(actions)) {
    for (const node of root.querySelectorAll(`[data-action="${name}"]`))
      node.ariaDisabled = String(!enabled);
  }
}

/**
 * Handle clicks on `data-action`. A handler gets the button's value.
 * @param {HTMLElement} root @param {Record<string, (value: string) => unknown>} handlers
 */
export function onActions(root, handlers) {
  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button[data-action]");
    if (!(button instanceof HTMLButtonElement) || button.ariaDisabled === "true") return;
    handlers[button.dataset.action ?? ""]?.(button.value);
  });
}

/**
 * Handle changes to named fields.
 * @param {HTMLElement} root @param {Record<string, (value: string) => unknown>} handlers
 */
export function onChanges(root, handlers) {
  root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const isSwitch = target instanceof HTMLInputElement && target.type === "checkbox";
    handlers[target.name]?.(isSwitch && !target.checked ? "" : target.value);
  });
}

/**
 * Set named fields, leaving alone one that is being typed in.
 * @param {ParentNode} root @param {Record<string, string | number | boolean>} values
 */
export function setFields(root, values) {
  for (const [name, value] of Object.entries(values)) {
    /** @type {NodeListOf<HTMLInputElement>} */
    const fields = root.querySelectorAll(`[name="${name}"]`);
    for (const field of fields) {
      if (field.type === "radio") field.checked = field.value === String(value);
      else if (field.type === "checkbox") field.checked = Boolean(value);
      else if (field.type !== "number") field.value = String(value);
      else if (field.defaultValue !== String(value))
        field.value = field.defaultValue = String(value);
    }
  }
}

/**
 * Ctrl+Z and its redo, except while typing.
 * @param {HTMLElement} view @param {(steps: number) => void} move
 */
export function onUndoKeys(view, move) {
  document.addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches("textarea, [type=number], [type=text], dialog *");
    const key = event.key?.toLowerCase();
    if (view.hidden || typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y"))
      return;
    event.preventDefault();
    move(key === "y" || event.shiftKey ? 1 : -1);
  });
}
