/** The start of a SHA-256, as the build writes it. @param {BufferSource} content */
export async function digestOf(content) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, 5);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
