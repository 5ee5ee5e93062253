// What a long download says of itself.
import { labels, t } from "../messages/t.js";

/** @typedef {{time: number, left: number}} Sample Milliseconds, and the bytes still to come. */

/** A wait shorter than this needs no figures, and its pace is not yet known. */
const LONG_MS = 2000;
/** The pace is taken over this long, so that it follows a connection that changes. */
const RECENT_MS = 8000;

/** @param {Sample[]} samples @param {number} total */
export function describeWait(samples, total) {
  const now = samples[samples.length - 1];
  if (now.time - samples[0].time < LONG_MS || now.left === 0) return "";
  const megabytes = (/** @type {number} */ bytes) => Math.round(bytes / 1e5) / 10;
  const amount = { done: megabytes(total - now.left), total: megabytes(total) };
  const then = samples.find(({ time }) => time >= now.time - RECENT_MS) ?? now;
  const seconds = (now.left * (now.time - then.time)) / (then.left - now.left) / 1000;
  return labels(
    t("{done, number} of {total, number} MB", amount),
    then.left > now.left && timeLeft(seconds),
  );
}

/** @param {number} seconds */
export function timeLeft(seconds) {
  if (seconds < 90) {
    return t("about {count, plural, one {# second} other {# seconds}} left", {
      count: Math.ceil(seconds),
    });
  }
  return seconds < 5400
    ? t("about {count, plural, other {# minutes}} left", { count: Math.round(seconds / 60) })
    : t("about {count, plural, other {# hours}} left", { count: Math.round(seconds / 3600) });
}
