// Markup as data, for the lists and pictures that a screen holds.
/** @import { Attributes, Content, Tag } from "#model" */

/** @param {string} name @param {Attributes} [attributes] @param {Content[]} children @returns {Tag} */
export const tag = (name, attributes = {}, ...children) => ({ tag: name, attributes, children });

/** A button for `onActions`. @param {string} action @param {string | number} value @param {Content[]} children */
export const button = (action, value, ...children) =>
  tag("button", { type: "button", "data-action": action, value: String(value) }, ...children);

/** @param {Tag} node @param {Attributes} more @returns {Tag} */
export const withAttributes = (node, more) => ({
  ...node,
  attributes: { ...node.attributes, ...more },
});

/** @param {string} value @param {string} label */
export const option = (value, label) => tag("option", { value }, label);

/** A radio button, drawn as its label. @param {string} name @param {string} value @param {Content[]} label */
export const radio = (name, value, ...label) =>
  tag("label", {}, tag("input", { type: "radio", name, value }), tag("span", {}, ...label));

/** The open folds, once one has been toggled. @param {string[]} folds @param {string} name @param {boolean} open */
export const folded = (folds, name, open) =>
  open ? [...new Set([...folds, name])] : folds.filter((other) => other !== name);
