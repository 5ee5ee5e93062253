// What can be wrong with a translation, short of its meaning.
import { createRequire } from "node:module";

const require = createRequire(new URL("../../web/src/", import.meta.url));
const { compileMessageOrThrow } = require("@lingui/message-utils/compileMessage");

export const PO = require("pofile");

/** Each use of a value, with a plural's or a select's branches. */
const usesIn = (tokens) =>
  [tokens].flat().flatMap((token) => {
    if (!Array.isArray(token)) return [];
    const [name, type = "text", detail] = token;
    const { offset: _, ...branches } = typeof detail === "object" ? detail : {};
    return [{ name, type, branches }, ...Object.values(branches).flatMap(usesIn)];
  });

const isNumber = ({ type }) => type === "plural" || type === "number";
const sorted = (items) => [...new Set(items)].sort().join(" ");
const kinds = (uses) => sorted(uses.map(({ name }) => name));
const choices = (uses) =>
  sorted(
    uses.flatMap(({ name, type, branches }) =>
      type === "select" ? Object.keys(branches).map((key) => `${name}:${key}`) : [],
    ),
  );
const showsNumber = (name, tokens) =>
  [tokens].flat().some((token) => token === "#" || (token[0] === name && Array.isArray(token)));

function pluralFaults(locale, { name, branches }, english) {
  const rules = new Intl.PluralRules(locale);
  const [keys, known] = [Object.keys(branches), rules.resolvedOptions().pluralCategories];
  const needed = new Set([...Array(120).keys()].map((count) => rules.select(count))).add("other");
  const model = english.find((use) => use.name === name && use.type === "plural")?.branches ?? {};
  const dropsNumber = (key) =>
    known.includes(key) &&
    key !== "one" &&
    model.other &&
    showsNumber(name, model.other) &&
    !showsNumber(name, branches[key]);
  return [
    ...[...needed]
      .filter((key) => !keys.includes(key))
      .map((key) => `{${name}} lacks the form "${key}"`),
    ...keys
      .filter((key) => !known.includes(key) && !/^\d+$/.test(key))
      .map((key) => `{${name}} has the unknown form "${key}"`),
    ...keys.filter(dropsNumber).map((key) => `{${name}} drops its number in "${key}"`),
  ];
}

function valueFaults(locale, english, translation) {
  const [theirs, ours] = [english, translation].map((text) => usesIn(compileMessageOrThrow(text)));
  const numbers = theirs.filter(isNumber).map(({ name }) => name);
  return [
    kinds(ours) !== kinds(theirs) && `the values must be: ${kinds(theirs)}`,
    choices(ours) !== choices(theirs) && `the choices must be: ${choices(theirs)}`,
    ...ours
      .filter((use) => isNumber(use) && !numbers.includes(use.name))
      .map(({ name }) => `{${name}} is not a number`),
    ...ours
      .filter(({ type }) => type === "plural")
      .flatMap((use) => pluralFaults(locale, use, theirs)),
  ];
}

const tagsIn = (text) => text.match(/<\/?[\w-][^<>]*>/g) ?? [];

function isNested(tags) {
  const open = [];
  return tags.every(
    (tag) =>
      tag.endsWith("/>") || (tag[1] === "/" ? open.pop() === tag.replace("/", "") : open.push(tag)),
  );
}

/** `isFormatted` is whether the English is an ICU message. */
export function faultsIn(locale, english, translation, isFormatted) {
  const [theirs, ours] = [english, translation].map(tagsIn);
  const markup = [
    String(ours.toSorted()) !== String(theirs.toSorted()) &&
      `the tags must be: ${theirs.join(" ")}`,
    !isNested(ours) && "the tags are not nested",
    !isFormatted && translation.includes("{") && !english.includes("{") && "it can have no values",
  ];
  try {
    return [...markup, ...(isFormatted ? valueFaults(locale, english, translation) : [])].filter(
      Boolean,
    );
  } catch (error) {
    return [error.message.split("\n")[0]];
  }
}
