// Undo is a list and an index.

/**
 * @template T
 * @typedef {{entries: T[], index: number}} History
 */

const DEPTH = 500;

/** @template T @param {T} entry @returns {History<T>} */
export const begin = (entry) => ({ entries: [entry], index: 0 });

/** @template T @param {History<T>} history */
export const present = ({ entries, index }) => entries[index];

/** @template T @param {History<T>} history @param {T} entry @returns {History<T>} */
export function push({ entries, index }, entry) {
  const kept = [...entries.slice(Math.max(0, index + 1 - DEPTH), index + 1), entry];
  return { entries: kept, index: kept.length - 1 };
}

/**
 * Change the present without a new step.
 * @template T @param {History<T>} history @param {T} entry
 */
export const amend = ({ entries, index }, entry) => ({
  entries: entries.with(index, entry),
  index,
});

/** @param {History<unknown>} history @param {number} steps negative to undo */
export const canMove = ({ entries, index }, steps) => index + steps in entries;

/** @template T @param {History<T>} history @param {number} steps */
export const move = (history, steps) =>
  canMove(history, steps) ? { ...history, index: history.index + steps } : history;
