import { t } from "../messages/t.js";

/**
 * Copy a field's text. Where the clipboard is denied, select it for the visitor to copy.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<string>} what to tell them
 */
export async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return t("Copied.");
  } catch {
    field.focus();
    field.select();
    return t("The text is selected. Copy it with Ctrl+C or a long press.");
  }
}
