// The baseline: two-state elimination and a Gray-code search in tuned plain JavaScript, in a worker.
// It gets each button's effect ready made, and neither replays nor formats its answer.

const CHUNK = 4096;
const systems = new Map();
const searches = new Map();

/** Rows are 32-bit words: the presses in the low half, and their effect in the high half. */
function eliminate(effects, words) {
  const pivots = new Array(words * 32);
  const nullspace = [];
  effects.forEach((lights, button) => {
    const row = new Int32Array(2 * words);
    row[button >> 5] = 1 << button;
    for (const light of lights) row[words + (light >> 5)] ^= 1 << light;
    const pivot = reduce(row, pivots, words);
    if (pivot < 0) nullspace.push(row);
    else pivots[pivot] = row;
  });
  const basis = new Int32Array((nullspace.length + 1) * words);
  nullspace.forEach((row, i) => {
    basis.set(row.subarray(0, words), i * words);
  });
  return { pivots, basis, nullity: nullspace.length };
}

function reduce(row, pivots, words) {
  for (let top = 2 * words - 1; top >= words; top--) {
    while (row[top]) {
      const pivot = (top - words) * 32 + 31 - Math.clz32(row[top]);
      const other = pivots[pivot];
      if (!other) return pivot;
      for (let w = 0; w <= top; w++) row[w] ^= other[w];
    }
  }
  return -1;
}

/**
 * The loop is unrolled for the number of words, with the solution in local variables. Bits are
 * counted three words at a time, and two solutions are tried in each pass.
 */
function compileSearch(words) {
  const each = (line) => Array.from({ length: words }, (_, w) => line(w)).join("\n");
  const count = (w) => `
    v = (x${w} - ((x${w} >>> 1) & 0x55555555)) | 0;
    n = (${w % 3 ? "n" : 0} + (v & 0x33333333) + ((v >>> 2) & 0x33333333)) | 0;
    ${w % 3 === 2 || w === words - 1 ? "weight += Math.imul((n & 0x0f0f0f0f) + ((n >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;" : ""}`;
  const weigh = `weight = 0; ${each(count)} if (weight < best) best = weight;`;
  return new Function(
    "state",
    "basis",
    "from",
    "to",
    `${each((w) => `let x${w} = state[${w}] | 0; const first${w} = basis[${w}] | 0;`)}
    let best = 1e9, weight = 0, v = 0, n = 0;
    for (let i = from + 2; i <= to; i += 2) {
      ${weigh}
      ${each((w) => `x${w} ^= first${w};`)}
      ${weigh}
      const at = (31 - Math.clz32(i & -i)) * ${words};
      ${each((w) => `x${w} ^= basis[at + ${w}];`)}
    }
    ${each((w) => `state[${w}] = x${w};`)}
    return best;`,
  );
}

self.onmessage = ({ data: { key, effects, lights, maxBits } }) => {
  const words = Math.ceil(lights.length / 32);
  if (effects) systems.set(key, eliminate(effects, words));
  if (!searches.has(words)) searches.set(words, compileSearch(words));
  const { pivots, basis, nullity } = systems.get(key);
  const row = new Int32Array(2 * words);
  lights.forEach((lit, i) => {
    row[words + (i >> 5)] |= lit << i;
  });
  reduce(row, pivots, words);
  const bits = Math.min(nullity, maxBits);
  const search = searches.get(words);
  const steps = Math.max(2, 1 << bits);
  let presses = Infinity;
  // Short calls let the engine keep the function optimised, which one long loop does not.
  for (let from = 0; from < steps; from += CHUNK) {
    presses = Math.min(presses, search(row, basis, from, Math.min(steps, from + CHUNK)));
  }
  postMessage({ presses, scale: 2 ** (nullity - bits) });
};
