// The baseline for locks: a plain breadth-first search over typed arrays, in a worker. It stops at
// the goal and walks back for the presses, but does not look for ones that seldom change plate.

const STATES = 7;

self.onmessage = ({ data: { lights, buttons, goal } }) => {
  const strides = lights.map((_, pin) => STATES ** pin);
  const number = (pins) => pins.reduce((sum, value, pin) => sum + value * strides[pin], 0);
  const moves = buttons.flatMap((moved) =>
    [1, -1].map((way) => {
      const steps = lights.map(
        (_, pin) => way * (moved.includes(pin + 1) - moved.includes(-pin - 1)),
      );
      // Bit 2p says that pin p is at its lowest, and bit 2p + 1 that it is at its highest.
      const barred = steps.reduce(
        (bits, step, pin) => bits | (Math.abs(step) << (2 * pin + (step > 0))),
        0,
      );
      return { shift: number(steps), barred };
    }),
  );
  const shifts = Int32Array.from(moves, ({ shift }) => shift);
  const bars = Int32Array.from(moves, ({ barred }) => barred);
  postMessage({
    presses: search(number(lights), number(goal), lights.length, shifts, bars),
    scale: 1,
  });
};

function search(start, end, pins, shifts, bars) {
  const came = new Uint8Array(STATES ** pins);
  const queue = new Int32Array(came.length);
  came[start] = 255;
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail && !came[end]; head++) {
    const at = queue[head];
    let ends = 0;
    for (let pin = 0, rest = at; pin < pins; pin++, rest = (rest / STATES) | 0) {
      const value = rest % STATES;
      if (value === 0) ends |= 1 << (2 * pin);
      if (value === STATES - 1) ends |= 2 << (2 * pin);
    }
    for (let move = 0; move < shifts.length; move++) {
      const next = at + shifts[move];
      if (ends & bars[move] || came[next]) continue;
      came[next] = move + 1;
      queue[tail++] = next;
    }
  }
  let presses = 0;
  for (let at = end; came[at] && at !== start; at -= shifts[came[at] - 1]) presses++;
  return presses;
}
