// Finds the calls of `t` in a module, and compiles the messages that hold values.
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import { fingerprint } from "../src/model/fingerprint.js";

/** @param {string} source @param {string} path */
export function callsIn(source, path) {
  /** @type {{english: string, start: number, end: number}[]} */
  const calls = [];
  simple(parse(source, { ecmaVersion: "latest", sourceType: "module" }), {
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type !== "Identifier" || callee.name !== "t") return;
      if (first.type !== "Literal" || typeof first.value !== "string") {
        throw new Error(`${path}: t() takes a string literal, so that it can be extracted.`);
      }
      calls.push({ english: first.value, start: first.start, end: first.end });
    },
  });
  return calls.sort((a, b) => a.start - b.start);
}

/** @param {string} english */
export const hasValues = (english) => english.includes("{");

/** @param {string} source @param {string} path */
export function compileCalls(source, path) {
  return callsIn(source, path).reduceRight((code, { english, start, end }) => {
    if (!hasValues(english)) return code;
    const compiled = { id: fingerprint(english), message: compileMessageOrThrow(english) };
    return code.slice(0, start) + JSON.stringify(compiled) + code.slice(end);
  }, source);
}
