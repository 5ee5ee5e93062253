import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { callsIn } from "../../web/builder/calls.js";
import { messagesIn } from "../../web/src/messages/markup.js";

const SOURCE = new URL("../../web/src/", import.meta.url);
const require = createRequire(SOURCE);
const [{ tokenizer }, { parseHTML }] = ["acorn", "linkedom"].map(require);

test("the page's code holds no sentence outside a message", () => {
  const paths = readdirSync(SOURCE, { recursive: true }).filter((path) => path.endsWith(".js"));
  const strays = paths.flatMap((path) => {
    const code = readFileSync(new URL(path.replaceAll("\\", "/"), SOURCE), "utf8").replace(
      /new Error\(.*\)/g,
      "0",
    );
    const messages = new Set(callsIn(code, path).map(({ start }) => start));
    return [...tokenizer(code, { ecmaVersion: "latest" })]
      .filter(
        ({ type, start }) => ["string", "template"].includes(type.label) && !messages.has(start),
      )
      .map(({ value }) => value)
      .filter((text) => /\b[A-Z][a-z]+[ .…]|[a-z]{2} [a-z]+[.!?]/.test(text));
  });
  assert.deepEqual(strays, []);
});

function translated(markup, translation) {
  const { document } = parseHTML(`<!doctype html><html><body>${markup}</body></html>`);
  const [{ english, replace }] = messagesIn(document.body);
  replace(translation);
  return [english, document.body.innerHTML];
}

test("a translation moves the elements of a sentence, and adds none", () => {
  const markup = '<p><b>Note.</b> It has <span data-part="sets">…</span> sets.</p>';
  assert.deepEqual(translated(markup, "<sets/> <img/> <b>Nota</b>!"), [
    "<b>Note.</b> It has <sets/> sets.",
    '<p><span data-part="sets">…</span> &lt;img/&gt; <b>Nota</b>!</p>',
  ]);
});
