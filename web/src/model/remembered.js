/**
 * A function of one immutable value, worked out once for each.
 * @template {object} K @template V @param {(value: K) => V} derive @returns {(value: K) => V}
 */
export function remembered(derive) {
  const results = new WeakMap();
  return (value) => {
    if (!results.has(value)) results.set(value, derive(value));
    return results.get(value);
  };
}
