// Actions are pure, so those that need chance are given a seed.

export const newSeed = () => Math.floor(Math.random() * 2 ** 32);

/** Numbers from 0 up to 1, by a Weyl sequence and a 32-bit mixer. @param {number} seed */
export function dice(seed) {
  let counter = seed;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
